#include "fuzz/watch/whereabouts.h"

#include <algorithm>
#include <ranges>
#include "engine/formats/source_paths.h"

namespace fxsmith {
namespace {

Whereabouts whereabouts_of_node(const Node& node) {
  Whereabouts where{.node = node.name};
  if (!node.meta.module_stack.empty()) where.module = node.meta.module_stack.back().path;
  if (node.meta.annotations && node.meta.annotations->contains("stack_trace")) {
    const std::string& trace = node.meta.annotations->at("stack_trace");
    const std::string file = trace.substr(0, trace.find(':'));
    where.source = shown_path(file) + trace.substr(file.size());
  }
  return where;
}

}  // namespace

Whereabouts whereabouts_of(const Verdict& verdict, Executor& executor) try {
  if (!verdict.before || !verdict.after) return {};
  const Program& before = *verdict.before;
  const std::string& node = verdict.diagnostics.front().node;
  std::vector<Region> regions = verdict.suspects;
  if (regions.empty() && family_of(verdict.rule()) == "result")
    regions = judge_regions(before, *verdict.after, executor, {}).suspects;
  if (regions.empty()) regions = changed_regions(before, *verdict.after, node);
  if (regions.empty()) return {.node = node};
  Whereabouts where = whereabouts_of_node(before.graph.nodes.at(*regions.front().before.rbegin()));
  where.node = family_of(verdict.rule()) == "result" || node.empty() ? regions.front().node : node;
  return where;
} catch (const std::exception&) {  // A graph that breaks the rules cannot be matched.
  return {.node = verdict.diagnostics.front().node};
}

Whereabouts whereabouts_like(const Program& reduced, const Program& whole) {
  for (const Node& call : std::views::reverse(reduced.graph.nodes)) {
    if (!call.is_call() || call.calls(kGetItem)) continue;
    const Node* named = whole.graph.find(call.name);
    if (named != nullptr && named->target == call.target) return whereabouts_of_node(*named);
    const auto& nodes = whole.graph.nodes;
    if (std::ranges::count(nodes, call.target, &Node::target) == 1)
      return whereabouts_of_node(*std::ranges::find(nodes, call.target, &Node::target));
  }
  return {};
}

void forget_sources(Program& program) {
  for (Node& node : program.graph.nodes) node.meta.annotations = nullptr;
}

}  // namespace fxsmith
