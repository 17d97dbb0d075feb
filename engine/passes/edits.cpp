#include "engine/passes/edits.h"

#include <algorithm>

namespace fxsmith {
namespace {

// `to_edge` may leave buffers after constants, so the specs that are there are never sorted.
size_t place_for_new_input(const std::vector<InputSpec>& specs, InputKind kind) {
  size_t place = 0;
  for (size_t i = 0; i < specs.size() && specs[i].kind != InputKind::User; ++i) {
    const InputKind other = specs[i].kind;
    const bool precedes = kind == InputKind::Constant || other == kind ||
                          other == InputKind::Token || other == InputKind::Parameter;
    if (precedes) place = i + 1;
  }
  return place;
}

}  // namespace

UseCounts count_uses(const Program& program) {
  UseCounts counts;
  const auto count = [&](const Value& use) {
    if (const std::string* name = use.node_name()) ++counts[*name];
  };
  for (const Node& node : program.graph.nodes) for_each_use(node, count);
  for (const ModuleCall& call : program.module_calls) {
    std::ranges::for_each(call.inputs, count);
    std::ranges::for_each(call.outputs, count);
  }
  return counts;
}

bool keep_nodes(Graph& graph, const std::vector<bool>& kept) {
  const Node* first = graph.nodes.data();
  return std::erase_if(graph.nodes, [&](const Node& node) {
           return !kept[static_cast<size_t>(&node - first)];
         }) > 0;
}

void add_lifted_inputs(Program& program, const std::vector<NewInput>& inputs) {
  std::vector<Node> front;
  std::vector<Node> rest;
  for (Node& node : program.graph.nodes) {
    (node.kind == NodeKind::Placeholder ? front : rest).push_back(std::move(node));
  }
  std::vector<InputSpec>& specs = program.signature.inputs;
  for (const InputKind kind : {InputKind::Parameter, InputKind::Buffer, InputKind::Constant}) {
    std::vector<InputSpec> new_specs;
    std::vector<Node> new_nodes;
    for (const NewInput& input : inputs) {
      const bool is_object = input.spec.kind == InputKind::CustomObject;
      if ((is_object ? InputKind::Constant : input.spec.kind) != kind) continue;
      new_specs.push_back(input.spec);
      new_nodes.push_back(
          {.name = input.spec.name, .kind = NodeKind::Placeholder, .meta = {input.val}});
    }
    const auto place = static_cast<std::ptrdiff_t>(place_for_new_input(specs, kind));
    specs.insert(specs.begin() + place, new_specs.begin(), new_specs.end());
    front.insert(front.begin() + place, new_nodes.begin(), new_nodes.end());
  }
  std::ranges::move(rest, std::back_inserter(front));
  program.graph.nodes = std::move(front);
}

}  // namespace fxsmith
