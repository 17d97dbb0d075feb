#include "engine/ir/program.h"

#include <algorithm>
#include <array>

namespace fxsmith {
namespace {

constexpr std::array<std::string_view, 3> kDialectNames{"aten", "core", "edge"};

template <class Spec>
std::vector<const Spec*> user_specs(const std::vector<Spec>& specs) {
  std::vector<const Spec*> found;
  for (const Spec& spec : specs) {
    if (spec.kind == decltype(spec.kind)::User) found.push_back(&spec);
  }
  return found;
}

}  // namespace

std::string_view dialect_name(Dialect dialect) {
  return kDialectNames.at(static_cast<size_t>(dialect));
}

std::optional<Dialect> parse_dialect(std::string_view name) {
  const auto* found = std::ranges::find(kDialectNames, name);
  if (found == kDialectNames.end()) return std::nullopt;
  return static_cast<Dialect>(found - kDialectNames.begin());
}

std::string_view input_kind_name(InputKind kind) {
  static constexpr std::array<std::string_view, 6> kNames{"user",     "parameter", "buffer",
                                                          "constant", "object",    "token"};
  return kNames.at(static_cast<size_t>(kind));
}

std::string_view output_kind_name(OutputKind kind) {
  static constexpr std::array<std::string_view, 8> kNames{
      "user", "buffer_mutation",    "parameter_mutation", "input_mutation", "token",
      "loss", "parameter_gradient", "input_gradient"};
  return kNames.at(static_cast<size_t>(kind));
}

std::vector<const InputSpec*> Signature::user_inputs() const { return user_specs(inputs); }
std::vector<const OutputSpec*> Signature::user_outputs() const { return user_specs(outputs); }

const InputSpec* Signature::input(std::string_view name) const {
  const auto found = std::ranges::find(inputs, name, &InputSpec::name);
  return found == inputs.end() ? nullptr : &*found;
}

CallSpec CallSpec::flat(size_t inputs, size_t outputs) {
  return {.inputs = TreeSpec::positional_call(inputs),
          .outputs = outputs == 1 ? TreeSpec{} : TreeSpec::tuple_of_leaves(outputs)};
}

const Value* Program::stored(std::string_view target) const {
  for (const NameMap<Value>* table : {&state_dict, &constants}) {
    if (const auto found = table->find(target); found != table->end()) return &found->second;
  }
  return nullptr;
}

void replace_uses(Program& program, const Replacements& replacements) {
  replace_uses(program.graph, replacements);
  const auto follow = [&](Value& value) {
    const std::string* name = value.node_name();
    const auto found = name != nullptr ? replacements.find(*name) : replacements.end();
    if (found != replacements.end()) value = found->second;
  };
  for (OutputSpec& spec : program.signature.outputs) follow(spec.value);
  for (ModuleCall& call : program.module_calls) {
    std::ranges::for_each(call.inputs, follow);
    std::ranges::for_each(call.outputs, follow);
  }
}

Tensor TensorCopier::copy(const Tensor& tensor) {
  if (tensor.is_fake()) return tensor;
  if (const auto found = tensors_.find(tensor.identity()); found != tensors_.end()) {
    return found->second;
  }
  std::shared_ptr<Storage>& storage = storages_[tensor.storage().get()];
  if (!storage) {
    const std::span<const std::byte> bytes = tensor.storage()->bytes();
    storage = std::make_shared<Storage>(std::vector<std::byte>(bytes.begin(), bytes.end()));
  }
  originals_.push_back(tensor);
  return tensors_.emplace(tensor.identity(), Tensor::over(storage, tensor.type())).first->second;
}

void TensorCopier::copy_within(Value& value) {
  for_each_leaf(value, [&](Value& leaf) {
    if (const auto* tensor = leaf.get_if<Tensor>()) {
      leaf = copy(*tensor);
    } else if (const auto* subgraph = leaf.get_if<GraphRef>()) {
      if ((*subgraph)->attributes.empty()) return;
      auto graph = std::make_shared<Graph>(**subgraph);
      for (auto& [path, attribute] : graph->attributes) copy_within(attribute.value);
      leaf = GraphRef(std::move(graph));
    }
  });
}

Program with_own_weights(Program program) {
  TensorCopier copier;
  for (NameMap<Value>* table : {&program.state_dict, &program.constants, &program.example_inputs}) {
    for (auto& [name, value] : *table) copier.copy_within(value);
  }
  for (auto& [path, attribute] : program.graph.attributes) copier.copy_within(attribute.value);
  return program;
}

}  // namespace fxsmith
