#include "fuzz/watch/fed_inputs.h"

#include <fmt/core.h>

#include "engine/interpreter/input_binding.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "fuzz/recorded.h"

namespace fxsmith {

bool take_fed_inputs(ObservedStep& step, const std::vector<Value>& tensors) {
  Program program = *step.before;
  const std::vector<Value> examples = example_arguments(program);
  NameMap<Tensor> numbered;
  for (size_t number = 0; number < examples.size(); ++number) {
    if (examples[number].is<Tensor>() && numbered.size() < tensors.size())
      numbered.emplace(fmt::format("input.{}", number), tensors[numbered.size()].as<Tensor>());
  }
  std::vector<Value> inputs;
  try {
    inputs = bind_numbered_inputs(program, numbered);
  } catch (const InvalidCall& error) {
    throw Unsupported(fmt::format("the program is not meant for these inputs: {}", error.what()));
  }
  bool is_new = false;
  for (size_t number = 0; number < examples.size(); ++number) {
    if (!examples[number].is<Tensor>()) continue;
    const Tensor& fed = numbered.at(fmt::format("input.{}", number));
    const std::string& name = program.signature.user_inputs()[number]->name;
    Node& placeholder = *program.graph.find(name);
    const TensorType& recorded = *placeholder.tensor_type();
    // Only a .pte file is given the bytes as they lie.
    if (step.application.artifact->format == kPteFormat && recorded.is_static() &&
        !same_dim_order(recorded, fed.type())) {
      step.input_format =
          recorded.is_contiguous() ? MemoryFormat::Contiguous : MemoryFormat::ChannelsLast;
      placeholder.meta.val = TensorType::dense(fed.dtype(), recorded.sizes, fed.type().dim_order());
      inputs[number] = fed;
    }
    is_new = is_new || !has_same_bits(examples[number], fed);
    program.example_inputs[name] = inputs[number];
  }
  const bool is_relaid = !step.input_format.is_none();
  step.before = std::make_shared<const Program>(
      is_relaid ? with_metadata_inferred(std::move(program)) : std::move(program));
  return is_new || is_relaid;
}

}  // namespace fxsmith
