#include "engine/adapters/output_adapter.h"

#include "engine/adapters/step_parts.h"

namespace fxsmith {
namespace {

std::vector<PyTree> top_level_outputs(PyTree outputs) {
  if (outputs.is_leaf() || outputs.kind == PyTree::Kind::Dict) return {std::move(outputs)};
  return std::move(outputs.children);
}

}  // namespace

PyTree OutputAdapter::apply(PyTree outputs) {
  for (const OutputStep& step : steps_) outputs = step(std::move(outputs));
  return outputs;
}

namespace output_steps {

OutputStep flatten() {
  return [](const PyTree& outputs) {
    return PyTree::list(as_leaf_trees(fxsmith::flatten(outputs).leaves));
  };
}

OutputStep complex_to_real() {
  return [](PyTree outputs) {
    std::vector<PyTree> items = top_level_outputs(std::move(outputs));
    view_complex_as_real(items);
    return PyTree::list(std::move(items));
  };
}

OutputStep flatten_and_validate() {
  return [flattener = ValidatingFlattener()](const PyTree& outputs) mutable {
    return PyTree::list(flattener.leaves_of(outputs, "outputs"));
  };
}

OutputStep prepend_mutated_buffers(const Program& program) {
  std::vector<PyTree> buffers;
  for (const OutputSpec& spec : program.signature.outputs) {
    if (spec.kind == OutputKind::BufferMutation)
      buffers.push_back(stored_leaf(program, spec.target));
  }
  return [buffers = std::move(buffers)](PyTree outputs) {
    std::vector<PyTree> items = top_level_outputs(std::move(outputs));
    items.insert(items.begin(), buffers.begin(), buffers.end());
    return PyTree::list(std::move(items));
  };
}

}  // namespace output_steps
}  // namespace fxsmith
