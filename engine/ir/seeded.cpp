#include "engine/ir/seeded.h"

#include <fmt/core.h>

#include "engine/ir/errors.h"

namespace fxsmith {

uint64_t NumberStream::next() {
  uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

uint64_t stable_hash(std::string_view bytes) {
  uint64_t hash = 0xcbf29ce484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
  return hash;
}

Tensor seeded_tensor(const TensorType& type, std::string_view name) {
  Tensor tensor = Tensor::zeros(type);
  NumberStream stream(stable_hash(name));
  const auto sixteenths = [&] {
    const double magnitude = static_cast<double>(1 + (stream.next() % 32)) / 16;
    return stream.next() % 2 == 0 ? magnitude : -magnitude;
  };
  // The whole storage is filled, which also suits strides that skip or repeat elements.
  const auto count = static_cast<int64_t>(tensor.storage()->size() / element_size(type.dtype));
  const Tensor whole = tensor.view(TensorType::contiguous(type.dtype, {count}));
  if (is_complex(type.dtype)) {
    std::vector<Complex> values(static_cast<size_t>(count));
    for (Complex& value : values) value = Complex{sixteenths(), sixteenths()};
    whole.assign(values);
  } else {
    const bool discrete = is_discrete(type.dtype);
    std::vector<double> values(static_cast<size_t>(count));
    for (double& value : values) {
      value = discrete ? static_cast<double>(stream.next() % 2) : sixteenths();
    }
    whole.assign(values);
  }
  return tensor;
}

std::vector<Value> example_arguments(const Program& program) {
  const NodeIndex index(program.graph);
  std::vector<Value> arguments;
  for (const InputSpec* spec : program.signature.user_inputs()) {
    const auto given = program.example_inputs.find(spec->name);
    const Node* node = index.find(spec->name);
    if (given != program.example_inputs.end()) {
      arguments.push_back(given->second);
    } else if (const std::optional<Value>& literal = spec->literal) {
      arguments.push_back(*literal);
    } else if (node == nullptr || !node->meta.val) {
      throw Unsupported(fmt::format("the input '{}' has no recorded type", spec->name));
    } else if (const Value& recorded = *node->meta.val; recorded.is_tensor()) {
      arguments.emplace_back(seeded_tensor(recorded.type(), spec->name));
    } else {
      arguments.push_back(recorded.is<SymInt>() ? Value(recorded.size().value()) : recorded);
    }
  }
  return arguments;
}

std::vector<Value> writable_arguments(const Program& program) {
  Value arguments = Value::list(example_arguments(program));
  TensorCopier().copy_within(arguments);
  return arguments.items();
}

}  // namespace fxsmith
