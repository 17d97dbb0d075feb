// The `mutation` family: each mutation output must be something that `copy_` can write back.
#include <fmt/core.h>

#include <map>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

InputKind mutated_kind(OutputKind kind) {
  if (kind == OutputKind::InputMutation) return InputKind::User;
  return kind == OutputKind::BufferMutation ? InputKind::Buffer : InputKind::Parameter;
}

bool broadcasts_to(const Sizes& from, const Sizes& to) {
  if (from.size() > to.size()) return false;
  for (size_t i = 0; i < from.size(); ++i) {
    if (from[i].hint() != 1 && !may_equal(from[i], to[to.size() - from.size() + i])) return false;
  }
  return true;
}

// Export drops the cast of `buffer.copy_(value)` and leaves it to the write-back, so state may be
// given any real value. The cast of a user input stays in the graph.
bool casts_on_write_back(DType from, DType to, OutputKind kind) {
  return can_cast(from, to) || (kind != OutputKind::InputMutation && !is_complex(from));
}

void check_written_value(GraphCheck& top, const OutputSpec& spec, const Value& target) {
  const Node* node = top.index.resolve(spec.value);
  const Value* value = node != nullptr ? recorded_metadata(*node) : &spec.value;
  if (value == nullptr || (node != nullptr && top.is_faulty(*node))) return;
  const auto report = [&](std::string_view rule, std::string_view verb) {
    top.report(rule, node,
               fmt::format("expected a tensor that {} to '{}', which is {}, found {}", verb,
                           spec.target, target.str(), value->str()));
  };
  if (!value->is_tensor() || !target.is_tensor() ||
      !broadcasts_to(value->type().sizes, target.type().sizes)) {
    report("mutation/shape", "broadcasts");
  } else if (!casts_on_write_back(value->type().dtype, target.type().dtype, spec.kind)) {
    report("mutation/dtype", "casts");
  }
}

}  // namespace

void check_mutations(GraphCheck& top) {
  const Signature& signature = top.program.signature;
  std::map<std::pair<InputKind, std::string_view>, const Node*> inputs;
  for (const OutputSpec& spec : signature.outputs) {
    if (!spec.is_mutation()) continue;
    if (inputs.empty()) {
      for (const InputSpec& input : signature.inputs) {
        const std::string& key = input.kind == InputKind::User ? input.name : input.target;
        if (const Node* node = top.index.find(input.name)) inputs[{input.kind, key}] = node;
      }
    }
    const InputKind kind = mutated_kind(spec.kind);
    const Attribute* attribute =
        top.program.lifted || kind == InputKind::User ? nullptr : top.graph.attribute(spec.target);
    if (const auto input = inputs.find({kind, spec.target}); input != inputs.end()) {
      const Value* target = recorded_metadata(*input->second);
      if (target != nullptr && !top.is_faulty(*input->second)) {
        check_written_value(top, spec, *target);
      }
    } else if (attribute != nullptr && attribute->role != AttributeRole::Plain) {
      check_written_value(top, spec, attribute->value);
    } else {
      top.report("mutation/unknown-target", top.index.resolve(spec.value),
                 fmt::format("mutates '{}', and the program has no such {}", spec.target,
                             kind == InputKind::User ? "user input" : input_kind_name(kind)));
    }
  }
}

}  // namespace fxsmith
