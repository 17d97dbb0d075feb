#include "engine/passes/remove_dead_code.h"

#include <unordered_set>

#include "engine/checks/liveness.h"
#include "engine/passes/edits.h"

namespace fxsmith {
namespace {

bool drop_unread_subgraphs(Graph& graph) {
  if (graph.attributes.empty()) return false;
  std::unordered_set<std::string_view> read;
  for (const Node& node : graph.nodes) {
    if (node.kind == NodeKind::GetAttr || node.kind == NodeKind::CallModule) {
      read.insert(node.target);
    }
  }
  return std::erase_if(graph.attributes, [&](const auto& entry) {
           return entry.second.value.template is<GraphRef>() && !read.contains(entry.first);
         }) > 0;
}

bool remove_dead_nodes(const Program& program, Graph& graph) {
  bool modified = keep_nodes(graph, live_nodes(program, graph, &graph == &program.graph));
  modified = drop_unread_subgraphs(graph) || modified;
  edit_subgraphs(graph,
                 [&](Graph& inner) { modified = remove_dead_nodes(program, inner) || modified; });
  return modified;
}

}  // namespace

bool remove_dead_code(Program& program) { return remove_dead_nodes(program, program.graph); }

Pass remove_dead_code_pass() {
  return {.name = "remove-dead-code",
          .summary = "drops the nodes that no output and no effect needs",
          .contract = {.promises = {.no_dead_code = true, .idempotent = true}},
          .create = [] { return remove_dead_code; }};
}

}  // namespace fxsmith
