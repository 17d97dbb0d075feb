#include "engine/trial/interpreter_noise.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// In units of the last place. Kernels compute a 16-bit result in 32 bits, and round once.
constexpr double kUnitsOfWideFloats = 4;

bool is_inexact_tensor(const Value& value) {
  return value.is<Tensor>() && !is_discrete(value.type().dtype);
}

template <class Visit>
void for_each_inexact_tensor(Value& value, const Visit& visit) {
  for_each_leaf(value, [&](Value& leaf) {
    if (is_inexact_tensor(leaf)) visit(leaf);
  });
}

// Those that the call only reads.
template <class Visit>
void for_each_inexact_operand(Node& call, const Visit& visit) {
  const Schema& schema = find_operator(call.target)->schema;
  for (size_t i = 0; i < call.args.size(); ++i) {
    if (i >= schema.parameters.size() || !schema.parameters[i].written)
      for_each_inexact_tensor(call.args[i], visit);
  }
  for (NamedValue& keyword : call.kwargs) {
    const std::optional<size_t> position = schema.position(keyword.name);
    if (position && !schema.parameters[*position].written)
      for_each_inexact_tensor(keyword.value, visit);
  }
}

template <class Edit>
void edit_elements(const Tensor& tensor, const Edit& edit) {
  std::vector<Complex> numbers = tensor.elements<Complex>();
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = edit(numbers[i], i);
  tensor.assign(numbers);
}

bool is_infinite(Complex number) { return std::isinf(number.real()) || std::isinf(number.imag()); }

bool is_mask(const Value& tensor) {
  return std::ranges::all_of(numbers_in(tensor),
                             [](Complex z) { return z == 0.0 || z == 1.0 || z == -1.0; });
}

// In `integers // 0.6` it is the one operand that rounds.
void scale_number_beside_integers(Node& call, double factor) {
  const std::span pair(call.args.data(), std::min<size_t>(call.args.size(), 2));
  const auto holds_integers = [](const Value& each) {
    return each.is<Tensor>() && !is_inexact_tensor(each);
  };
  if (std::ranges::none_of(pair, holds_integers)) return;
  for (Value& each : pair) {
    if (each.is<double>() && round_to(DType::F32, each.real()) != each.real())
      each = each.real() * factor;
  }
}

class NoisyCalls {
 public:
  NoisyCalls(Interpreter& interpreter, const Noise& noise)
      : interpreter_(&interpreter),
        noise_(&noise),
        stream_(static_cast<uint64_t>(noise.run / 2)),
        is_second_(noise.run % 2 == 1),
        is_one_way_(noise.run < 2) {}

  Value operator()(const Node& node, Node call) {
    const auto found = noise_->calls.find(node.name);
    const Operator* op = find_operator(call.target);
    if (found == noise_->calls.end() || op == nullptr || op->has(Trait::View | Trait::HigherOrder))
      return interpreter_->evaluate(call);
    if (found->second == Rounding::OpenTies) return with_ties_broken(std::move(call));
    if (found->second == Rounding::Undefined) return filled(interpreter_->evaluate(call));
    return rounded(std::move(call), *op, found->second);
  }

 private:
  Value rounded(Node call, const Operator& op, Rounding rounding) {
    const bool repeatable = !op.writes_argument() && !op.has(Trait::Random);
    size_t operands = 0;
    bool only_masks = repeatable && rounding == Rounding::Relative;
    largest_operand_ = 1;
    for_each_inexact_operand(call, [&](const Value& operand) {
      ++operands;
      only_masks = only_masks && is_mask(operand);
      largest_operand_ = std::max(largest_operand_, operand.as<Tensor>().numel());
    });
    // A mask stays one however it is computed, and is about to be scaled by a huge number.
    if (only_masks && operands > 0) {
      Value exact = interpreter_->evaluate(call);
      if (exact.is<Tensor>() && is_mask(exact)) return exact;
    }
    const bool is_still = is_one_way_ || rounding == Rounding::Narrows;
    for_each_inexact_operand(call, [&](Value& operand) {
      operand = operand.as<Tensor>().clone();
      if (!is_still) move(operand.as<Tensor>(), std::nullopt);
    });
    // Terms can cancel in an in-place call too.
    if (!is_still && !call.args.empty() && op.schema.parameters.front().written &&
        is_inexact_tensor(call.args.front()))
      move(call.args.front().as<Tensor>(), std::nullopt);
    if (!is_still && operands == 0) {
      constexpr double kUnit = kUnitsOfWideFloats * FLT_EPSILON;
      scale_number_beside_integers(call, is_second_ ? 1 - kUnit : 1 + kUnit);
    }
    Value result = interpreter_->evaluate(call);
    size_t number = 0;
    for_each_inexact_tensor(result, [&](const Value& leaf) {
      const auto& tensor = leaf.as<Tensor>();
      move(tensor, rounding == Rounding::Absolute ? 1 : float_limits(tensor.dtype()).least_normal);
      if (is_second_) make_finite(tensor, repeatable ? &call : nullptr, number);
      ++number;
    });
    return result;
  }

  // A result has a `floor` under the size of its step. An operand that is 0 stays so.
  void move(const Tensor& tensor, std::optional<double> floor) {
    const DType dtype = tensor.dtype();
    // A long sum gathers more error than a short one.
    const double length = std::max(1.0, std::pow(static_cast<double>(largest_operand_), 0.25) / 4);
    const double unit =
        std::max({epsilon(dtype), noise_->least_error,
                  kUnitsOfWideFloats * length * std::min<double>(epsilon(dtype), FLT_EPSILON)});
    const double largest = float_limits(dtype).largest;
    edit_elements(tensor, [&](Complex number, size_t /*position*/) {
      const double step = unit * (std::abs(number) + floor.value_or(0));
      const auto moved = [&](double part) {
        const double share = is_one_way_ ? std::copysign(1, part) : random_share();
        if (!std::isfinite(step)) return part;
        return std::clamp(part + (step * (is_second_ ? -share : share)), -largest, largest);
      };
      const double real = moved(number.real());
      return Complex{real, is_complex(dtype) ? moved(number.imag()) : 0};
    });
  }

  double random_share() {
    const double draw = stream_.unit() - 0.5;
    return draw + std::copysign(0.5, draw);
  }

  // Rewriting arithmetic may turn NaN or an overflow into anything: `x * 0`, `x * 2 / 4`. But an
  // infinity that was an operand's, as a mask's is, stays.
  void make_finite(const Tensor& result, const Node* call, size_t number) {
    std::vector<Complex> own = result.elements<Complex>();
    if (call != nullptr && std::ranges::any_of(own, is_infinite))
      own = without_infinite_operands(*call, number);
    const double largest = float_limits(result.dtype()).largest;
    edit_elements(result, [&](Complex element, size_t position) {
      const auto finite = [&](double part) {
        if (std::isnan(part)) return (noise_->run % 4) - 1.0;
        const bool overflowed = position < own.size() && is_infinite(own[position]);
        return overflowed ? std::clamp(part, -largest, largest) : part;
      };
      return Complex{finite(element.real()), finite(element.imag())};
    });
  }

  std::vector<Complex> without_infinite_operands(Node call, size_t number) {
    for_each_inexact_operand(call, [](Value& operand) {
      operand = operand.as<Tensor>().clone();
      edit_elements(operand.as<Tensor>(),
                    [](Complex z, size_t /*position*/) { return is_infinite(z) ? NAN : z; });
    });
    Value again = interpreter_->evaluate(call);
    std::vector<Value> results;
    for_each_inexact_tensor(again, [&](const Value& leaf) { results.push_back(leaf); });
    return numbers_in(results.at(number));
  }

  Value filled(Value result) {
    const auto& tensor = result.as<Tensor>();
    const bool any_number = is_second_ || is_discrete(tensor.dtype());
    edit_elements(tensor, [&](Complex /*element*/, size_t /*position*/) {
      if (tensor.dtype() == DType::Bool) return Complex(is_second_ ? 1 : 0);
      return Complex(any_number ? static_cast<double>(stream_.next() % 201) - 100 : NAN);
    });
    return result;
  }

  Value with_ties_broken(Node call) {
    Value result = interpreter_->evaluate(call);
    if (call.args.empty() || find_operator(call.target)->writes_argument()) return result;
    const Tensor operand = call.args[0].as<Tensor>();
    std::vector<double> keys = operand.elements<double>();
    const auto before = [](double a, double b) {
      return a < b || (std::isnan(b) && !std::isnan(a));
    };
    std::vector<double> sorted = keys;
    std::ranges::sort(sorted, before);
    for (size_t i = 0; i < keys.size(); ++i) {
      const double jitter =
          is_one_way_ ? static_cast<double>(i) / static_cast<double>(keys.size()) : stream_.unit();
      const auto rank = std::ranges::lower_bound(sorted, keys[i], before) - sorted.begin();
      keys[i] = static_cast<double>(rank) + (jitter / (is_second_ ? -2 : 2));
    }
    call.args[0] = Tensor::of(DType::F64, operand.shape(), keys);
    Value other = interpreter_->evaluate(call);
    return result.is_sequence() ? Value::tuple({result.items().at(0), other.items().at(1)}) : other;
  }

  Interpreter* interpreter_;
  const Noise* noise_;
  NumberStream stream_;
  bool is_second_;
  bool is_one_way_;
  int64_t largest_operand_ = 1;
};

}  // namespace

void add_noise(Interpreter& interpreter, const Noise& noise) {
  interpreter.evaluate_with(NoisyCalls(interpreter, noise));
}

}  // namespace fxsmith
