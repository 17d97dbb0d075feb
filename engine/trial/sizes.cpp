#include "engine/trial/sizes.h"

#include <algorithm>

namespace fxsmith {
namespace {

// As far as an unbounded size is followed.
constexpr int64_t kUnboundedGrowth = 8;

double elements_made(const Program& program, const OtherSizes& sizes) {
  double elements = 0;
  for (const Node& node : program.graph.nodes) {
    for_each_leaf(node.meta.val ? *node.meta.val : Value(), [&](const Value& leaf) {
      if (!leaf.is_tensor() || leaf.type().is_static()) return;
      double count = 1;
      for (const int64_t size : sizes.shape_of(leaf.type()).value_or(Shape()))
        count *= static_cast<double>(size);
      elements += count;
    });
  }
  return elements;
}

Tensor resized_tensor(const Tensor& tensor, const Shape& shape) {
  Tensor result =
      Tensor::zeros(TensorType::dense(tensor.dtype(), to_sizes(shape), tensor.type().dim_order()));
  if (tensor.numel() == 0) return result;
  const size_t width = element_size(tensor.dtype());
  const std::vector<std::byte> from = tensor.packed_bytes();
  std::vector<std::byte> to(static_cast<size_t>(result.numel()) * width);
  for (int64_t element = 0; element < result.numel(); ++element) {
    int64_t source = 0;
    int64_t rest = element;
    int64_t stride = 1;
    for (size_t dim = shape.size(); dim-- > 0;) {
      source += rest % shape[dim] % tensor.shape()[dim] * stride;
      rest /= shape[dim];
      stride *= tensor.shape()[dim];
    }
    std::copy_n(&from[static_cast<size_t>(source) * width], width,
                &to[static_cast<size_t>(element) * width]);
  }
  result.assign_packed(to);
  return result;
}

}  // namespace

std::optional<Shape> OtherSizes::shape_of(const TensorType& type) const try {
  Shape shape;
  for (const SymInt& size : type.sizes) {
    const SymInt known = size.substitute([&](const std::string& name) -> std::optional<SymInt> {
      const auto found = symbols.find(name);
      return found != symbols.end() ? std::optional(found->second) : std::nullopt;
    });
    if (!known.is_static() || known.value() < 0) return std::nullopt;
    shape.push_back(known.value());
  }
  return shape;
} catch (const std::runtime_error&) {  // It overflows, or divides by zero.
  return std::nullopt;
}

std::vector<OtherSizes> other_sizes(const Program& program, int64_t affordable_elements) {
  if (program.symbols.empty()) return {};
  std::map<size_t, const TensorType*> inputs;
  std::set<std::string> names;
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  for (size_t number = 0; number < specs.size(); ++number) {
    const Node& node = *program.graph.find(specs[number]->name);
    if (node.meta.val && node.meta.val->is<SymInt>()) return {};
    const TensorType* type = node.tensor_type();
    if (type == nullptr || type->is_static()) continue;
    inputs.emplace(number, type);
    for (const SymInt& size : type->sizes) size.collect_symbols(names);
  }
  OtherSizes example;
  OtherSizes step;
  OtherSizes lower;
  OtherSizes upper;
  for (const std::string& name : names) {
    const auto found = program.symbols.find(name);
    if (found == program.symbols.end() || !found->second.hint) return {};
    const auto& [min, max, hint] = found->second;
    example.symbols[name] = *hint;
    // Export takes a size for granted that is not 0, whatever its range says.
    lower.symbols[name] = std::max<int64_t>(min.value_or(2), 1);
    upper.symbols[name] = max.value_or(*hint * kUnboundedGrowth);
    step.symbols[name] =
        *hint < upper.symbols[name]
            ? *hint + 1
            : std::min(*hint, std::max({*hint - 1, lower.symbols[name], int64_t{2}}));
  }
  const double affordable = std::max(
      2 * elements_made(program, example),
      static_cast<double>(affordable_elements) * static_cast<double>(program.graph.nodes.size()));
  while (upper.symbols != example.symbols && elements_made(program, upper) > affordable) {
    for (auto& [name, size] : upper.symbols) size = std::max(example.symbols[name], size / 2);
  }
  std::vector<OtherSizes> chosen;
  std::set<NameMap<int64_t>> tried{example.symbols};
  for (OtherSizes* sizes : {&step, &lower, &upper}) {
    for (const auto& [number, type] : inputs) {
      if (const std::optional<Shape> shape = sizes->shape_of(*type)) sizes->shapes[number] = *shape;
    }
    if (tried.insert(sizes->symbols).second && sizes->shapes.size() == inputs.size())
      chosen.push_back(std::move(*sizes));
  }
  return chosen;
}

std::vector<Value> resized(std::vector<Value> inputs, const InputShapes& shapes) {
  for (const auto& [number, shape] : shapes) {
    inputs.at(number) = resized_tensor(inputs.at(number).as<Tensor>(), shape);
  }
  return inputs;
}

}  // namespace fxsmith
