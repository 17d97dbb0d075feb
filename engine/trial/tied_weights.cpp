#include "engine/trial/tied_weights.h"

#include <algorithm>

#include "engine/ir/name_scope.h"
#include "engine/ops/inference.h"
#include "engine/passes/edits.h"

namespace fxsmith {

std::optional<Program> with_tied_twin(Program program, std::string_view target) {
  const auto original = std::ranges::find(program.signature.inputs, target, &InputSpec::target);
  const Value* stored = program.stored(target);
  if (original == program.signature.inputs.end() || stored == nullptr || !stored->is<Tensor>() ||
      program.dialect == Dialect::Edge || program.stored("twin") != nullptr) {
    return std::nullopt;
  }
  NameScope names(program.graph);
  InputSpec twin = *original;
  twin.target = "twin";
  twin.name = names.fresh(original->name.substr(0, original->name.find('_') + 1) + twin.target);
  const Tensor tensor = stored->as<Tensor>().view(stored->type());
  program.table_for(twin).emplace(twin.target, tensor);
  add_lifted_inputs(program, {{twin, tensor.type()}});

  Node copy{
      .name = names.fresh("clone"), .target = "aten.clone.default", .args = {NodeRef{twin.name}}};
  copy.meta.val = infer_node(program.graph, copy, NodeIndex(program.graph));
  program.signature.outputs.push_back({.value = copy.ref()});
  program.graph.output().args.push_back(copy.ref());
  program.graph.nodes.insert(program.graph.nodes.end() - 1, std::move(copy));
  program.call_spec.outputs = CallSpec::flat(0, program.signature.user_outputs().size()).outputs;
  return program;
}

}  // namespace fxsmith
