#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/equality.h"
#include "fuzz/systems/properties.h"

namespace fxsmith {
namespace {

// Nothing for a program without a tensor input, which has no fake.
std::optional<Program> any_program_to_fake(Choices& choices) {
  Program program = any_program(choices, true);
  const auto is_tensor = [](const Node* node) { return node->tensor_type() != nullptr; };
  if (std::ranges::none_of(program.graph.placeholders(), is_tensor)) return std::nullopt;
  return program;
}

void overwrite_if_real(const Value& value) {
  const Tensor* tensor = value.get_if<Tensor>();
  if (tensor != nullptr && !tensor->is_fake()) {
    std::ranges::fill(tensor->storage()->bytes(), std::byte{1});
  }
}

// What a careless partitioner might do. It leaves the constants alone, which are shared.
void edit_at_random(Program& program, Choices& choices) {
  for (int64_t edits = choices.between(1, 4); edits > 0; --edits) {
    std::vector<Node>& nodes = program.graph.nodes;
    switch (choices.index(6)) {
      case 0:
        for (const auto& [name, value] : module_state_dict(program)) overwrite_if_real(value);
        break;
      case 1: nodes[choices.index(nodes.size())].target = "lowered"; break;
      case 2: nodes[choices.index(nodes.size())].meta.val.reset(); break;
      case 3: program.signature.inputs.clear(); break;
      case 4: program.symbols["s99"] = {.min = 2}; break;
      default: edit_subgraphs(program.graph, [](Graph& inner) { inner.nodes.clear(); });
    }
  }
}

Violation no_edit_reaches_the_real_program(Choices& choices, const Systems& systems) {
  const std::optional<Program> real = any_program_to_fake(choices);
  if (!real) return {};
  const Program kept = with_own_weights(*real);
  Program fake = systems.get_fake_program(*real);
  edit_at_random(fake, choices);
  return same_program(*real, kept) ? Violation() : "an edit of the fake changed the real program";
}

Violation no_weight_is_copied(Choices& choices, const Systems& systems) {
  const std::optional<Program> real = any_program_to_fake(choices);
  if (!real) return {};
  const Program fake = systems.get_fake_program(*real);
  const NameMap<Value> fakes = module_state_dict(fake);
  for (const auto& [name, value] : module_state_dict(*real)) {
    const auto& tensor = fakes.at(name).as<Tensor>();
    if (!tensor.is_fake()) return fmt::format("'{}' has data", name);
    if (tensor.type() != value.type()) return fmt::format("'{}' has another type", name);
  }
  if (fake.constants != real->constants) return "the constants are not the real program's own";
  return fake.dialect == real->dialect ? Violation() : "the dialect has changed";
}

Violation updating_restores_by_identity(Choices& choices, const Systems& systems) {
  const std::optional<Program> real = any_program_to_fake(choices);
  if (!real) return {};
  Program fake = systems.get_fake_program(*real);
  fake.graph.nodes.back().name = "edited";
  systems.update_to_real_program(fake, *real);
  if (fake.graph.nodes.back().name != "edited") return "an edit of the fake is lost";
  if (module_state_dict(fake) == module_state_dict(*real)) return {};
  return "the state dict does not hold the real program's own tensors";
}

}  // namespace

std::vector<SystemProperty> fake_program_properties() {
  return {{"no edit of a fake program reaches the real one", no_edit_reaches_the_real_program},
          {"a fake program copies no weight", no_weight_is_copied},
          {"updating restores the same tensors", updating_restores_by_identity}};
}

}  // namespace fxsmith
