#include "bridge/front_end.h"

#include <algorithm>
#include <set>

#include "engine/checks/liveness.h"
#include "engine/ir/errors.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

template <class Edit>
void edit_every_graph(Graph& graph, const Edit& edit) {
  edit_subgraphs(graph, [&](Graph& inner) { edit_every_graph(inner, edit); });
  edit(graph);
}

// The dispatcher passes by position whatever it can, and leaves out what equals its default.
void arrange_as_dispatched(Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr || !node.target.starts_with("aten.") || op->has(Trait::Effect)) return;
  std::vector<Value> bound = op->schema.bind(node.args, node.kwargs);
  NamedValues named;
  for (size_t i = 0; i < bound.size(); ++i) {
    const Parameter& parameter = op->schema.parameters[i];
    if (parameter.default_value != bound[i]) named.push_back({parameter.name, std::move(bound[i])});
  }
  Schema::Call call = op->schema.arrange(std::move(named));
  node.args = std::move(call.args);
  node.kwargs = std::move(call.kwargs);
}

void require_exportable_outputs(const Graph& graph) {
  const NodeIndex index(graph);
  for (const Value& result : graph.output().args) {
    const Node* node = index.resolve(result);
    if (node == nullptr) continue;
    if (node->kind == NodeKind::GetAttr || (node->meta.val && node->meta.val->is_sequence())) {
      throw Refusal("export returns only single tensors and numbers");
    }
  }
}

}  // namespace

void drop_dead_nodes(Program& program) {
  edit_every_graph(program.graph, [&](Graph& graph) {
    const std::vector<bool> live = live_nodes(program, graph, &graph == &program.graph);
    std::vector<Node> kept;
    std::set<std::string> read;
    for (size_t i = 0; i < live.size(); ++i) {
      if (!live[i]) continue;
      if (graph.nodes[i].kind != NodeKind::CallFunction) read.insert(graph.nodes[i].target);
      kept.push_back(std::move(graph.nodes[i]));
    }
    graph.nodes = std::move(kept);
    std::erase_if(graph.attributes, [&](const auto& entry) {
      return entry.second.value.template is<GraphRef>() && !read.contains(entry.first);
    });
  });
}

void drop_unused_inputs(Program& program, InputKind kind) {
  std::set<std::string> used;
  for (const Node& node : program.graph.nodes) {
    for_each_use(node, [&](const Value& use) { used.insert(*use.node_name()); });
  }
  std::set<std::string> written;
  for (const OutputSpec& spec : program.signature.outputs) written.insert(spec.target);
  std::set<std::string> dropped;
  std::erase_if(program.signature.inputs, [&](const InputSpec& spec) {
    if (spec.kind != kind || used.contains(spec.name) || written.contains(spec.target))
      return false;
    program.table_for(spec).erase(spec.target);
    dropped.insert(spec.name);
    return true;
  });
  std::erase_if(program.graph.nodes, [&](const Node& node) { return dropped.contains(node.name); });
}

Program as_exported(Program source) {
  require_exportable_outputs(source.graph);
  drop_unused_inputs(source, InputKind::Constant);
  if (source.dialect != Dialect::Core) return source;
  drop_dead_nodes(source);
  edit_every_graph(source.graph,
                   [](Graph& graph) { std::ranges::for_each(graph.nodes, arrange_as_dispatched); });
  return source;
}

}  // namespace fxsmith
