#include "engine/checks/liveness.h"

#include "engine/ir/dataflow.h"
#include "engine/ops/inference.h"

namespace fxsmith {

std::vector<bool> live_nodes(const Program& program, const Graph& graph, bool is_top_level) {
  const NodeIndex index(graph);
  std::vector<size_t> roots;
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    const Node& node = graph.nodes[i];
    const bool is_boundary = node.kind == NodeKind::Placeholder || node.kind == NodeKind::Output;
    if (is_boundary || has_effect(graph, node, index)) roots.push_back(i);
  }
  if (is_top_level && !program.module_calls.empty()) {
    for (const ModuleCall& call : program.module_calls) {
      for (const std::vector<Value>* values : {&call.inputs, &call.outputs}) {
        for (const Value& value : *values) {
          const Node* node = index.resolve(value);
          if (node != nullptr) roots.push_back(static_cast<size_t>(node - graph.nodes.data()));
        }
      }
    }
  }
  return Dataflow(graph).needed_by(roots);
}

}  // namespace fxsmith
