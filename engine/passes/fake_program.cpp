#include "engine/passes/fake_program.h"

#include <algorithm>
#include <unordered_map>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

bool is_saved_attribute(const Attribute& attribute) {
  return attribute.role == AttributeRole::Parameter || attribute.role == AttributeRole::Buffer;
}

}  // namespace

Program get_fake_program(const Program& real) {
  if (std::ranges::none_of(real.graph.placeholders(),
                           [](const Node* node) { return node->tensor_type() != nullptr; })) {
    throw InvalidCall("no placeholder carries fake-tensor metadata");
  }
  Program fake = real;
  std::unordered_map<const void*, Tensor> fakes;
  const auto make_fake = [&](const std::string& name, Value& value) {
    if (const auto* tensor = value.get_if<Tensor>()) {
      value =
          fakes.try_emplace(tensor->identity(), Tensor::fake(tensor->type(), name)).first->second;
    }
  };
  for (auto& [name, value] : fake.state_dict) make_fake(name, value);
  for (auto& [path, attribute] : fake.graph.attributes) {
    if (is_saved_attribute(attribute)) make_fake(path, attribute.value);
  }
  TensorCopier copier;
  for (auto& [name, value] : fake.example_inputs) copier.copy_within(value);
  return fake;
}

void update_to_real_program(Program& fake, const Program& real) {
  for (const auto& [name, value] : real.state_dict) fake.state_dict.insert_or_assign(name, value);
  for (const auto& [path, attribute] : real.graph.attributes) {
    if (is_saved_attribute(attribute)) fake.graph.attributes.insert_or_assign(path, attribute);
  }
}

}  // namespace fxsmith
