#include "generators/steadiness.h"

#include <algorithm>
#include <cmath>

#include "engine/interpreter/interpreter.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

double rounding_error(const Tensor& tensor) {
  return std::max(1e-4, 4 * epsilon(tensor.dtype())) * std::max(1.0, largest_magnitude(tensor));
}

// Neighbours move in opposite directions, and any two elements by different amounts. With no
// direction, what is nearly zero becomes zero.
Tensor nudged(const Tensor& tensor, double error, double direction) {
  std::vector<double> values = tensor.elements<double>();
  for (size_t i = 0; i < values.size(); ++i) {
    const double share = 1 + (static_cast<double>(i) / static_cast<double>(values.size()));
    values[i] += (i % 2 == 0 ? error : -error) * share * direction;
    if (direction == 0 && std::abs(values[i]) < error) values[i] = 0;
  }
  return Tensor::of(tensor.dtype(), tensor.shape(), values);
}

std::vector<double> numbers_in(const Value& result) {
  std::vector<double> numbers;
  for_each_leaf(result, [&](const Value& leaf) {
    if (const auto* tensor = leaf.get_if<Tensor>()) {
      const std::vector<double> elements = tensor->elements<double>();
      numbers.insert(numbers.end(), elements.begin(), elements.end());
    }
  });
  return numbers;
}

}  // namespace

bool is_steady(const RoundedCall& call, const Value& result) {
  const std::vector<double> expected = numbers_in(result);
  for (const double direction : {1.0, -1.0, 0.0}) {
    Node moved{.args = call.args, .kwargs = call.kwargs};
    double largest_error = 0;
    double scale = direction;
    const auto nudge = [&](Value& leaf) {
      if (!leaf.is<Tensor>() || std::ranges::count(call.rounded, leaf.as<Tensor>()) == 0) return;
      const double error = rounding_error(leaf.as<Tensor>());
      largest_error = std::max(largest_error, error);
      leaf = nudged(leaf.as<Tensor>(), error, scale);
      scale = -scale;
    };
    for (Value& argument : moved.args) for_each_leaf(argument, nudge);
    for (NamedValue& keyword : moved.kwargs) for_each_leaf(keyword.value, nudge);
    Interpreter runtime;
    const std::vector<double> found =
        numbers_in(invoke(call.op, moved.args, moved.kwargs, &runtime));
    const auto near = [&](double left, double right) {
      return std::abs(left - right) <= std::min(0.4, 16 * largest_error);
    };
    if (!std::ranges::equal(expected, found, near)) return false;
  }
  return true;
}

}  // namespace fxsmith
