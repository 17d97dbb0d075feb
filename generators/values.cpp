#include "generators/values.h"

#include <algorithm>
#include <cmath>

#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "generators/choice_sources.h"

namespace fxsmith {
namespace {

constexpr double kNearZero = 1.0 / 16;

bool allows(const Domain& domain, double value) {
  return value >= domain.low && value <= domain.high &&
         (!domain.nonzero || std::abs(value) >= kNearZero);
}

// The least and the greatest value that is drawn as a limit of the dtype. Those of 64 bits are
// where a detour through float32 or float64 starts to round.
std::pair<double, double> extremes(DType dtype) {
  switch (dtype) {
    case DType::Bool: return {0, 1};
    case DType::U8: return {0, 255};
    case DType::I8: return {-128, 127};
    case DType::I16: return {-32768, 32767};
    case DType::I32: return {-0x1p31, 0x1p31 - 1};
    case DType::I64: return {-0x1p53 + 1, 0x1p53 - 1};
    case DType::F16: return {-65504, 65504};
    default: return {-0x1p100, 0x1p100};
  }
}

// The part of the domain that ordinary values come from: near 0, or all of it if it is short.
std::pair<double, double> usual_range(DType dtype, const Domain& domain, double reach) {
  const auto [least, greatest] = extremes(dtype);
  double low = std::max(domain.low, least);
  double high = std::min(domain.high, greatest);
  if (is_discrete(dtype)) {
    low = std::ceil(low);
    high = std::floor(high);
    if (domain.high - domain.low <= 64) return {low, high};
  }
  const double middle = std::clamp(0.0, low, std::max(low, high));
  return {std::max(low, middle - reach), std::min(high, middle + reach)};
}

class ElementSource {
 public:
  // Elements are multiples of `step` where the domain has any.
  ElementSource(Choices& choices, DType dtype, const Domain& domain, double step)
      : choices_(choices), dtype_(dtype), domain_(domain), step_(is_discrete(dtype) ? 1 : step) {
    std::tie(low_, high_) = usual_range(dtype, domain, is_discrete(dtype) ? 5 : 2);
    if (!(low_ <= high_)) throw Unsupported("the domain holds no value of the dtype");
  }

  double next() {
    const auto first = static_cast<int64_t>(std::ceil(low_ / step_));
    const auto last = static_cast<int64_t>(std::floor(high_ / step_));
    // Dividing gives the double nearest to 0.137, which prints as that.
    const double drawn =
        static_cast<double>(choices_.between(first, std::max(first, last))) / (1 / step_);
    for (const double value : {drawn, drawn + 1, drawn - 1, (low_ + high_) / 2, high_, low_}) {
      const bool whole = !is_discrete(dtype_) || value == std::floor(value);
      if (whole && value >= low_ && value <= high_ && allows(domain_, round_to(dtype_, value))) {
        return value;
      }
    }
    throw Unsupported("the domain holds no value of the dtype");
  }

 private:
  Choices& choices_;
  DType dtype_;
  Domain domain_;
  double step_;
  double low_ = 0;
  double high_ = 0;
};

std::vector<double> distinct_elements(Choices& choices, DType dtype, const Domain& domain,
                                      size_t count) {
  const auto wanted = static_cast<double>(count + 2);
  const auto [low, high] = usual_range(dtype, domain, is_discrete(dtype) ? wanted : wanted / 8);
  const double step =
      is_discrete(dtype) ? 1 : std::exp2(std::floor(std::log2((high - low) / wanted)));
  std::vector<double> values;
  for (int i = 0; step > 0 && (std::ceil(low / step) + i) * step <= high; ++i) {
    const double value = (std::ceil(low / step) + i) * step;
    if (allows(domain, value)) values.push_back(value);
  }
  if (values.size() < count) throw Unsupported("the domain holds too few distinct values");
  choices.shuffle(values);
  values.resize(count);
  return values;
}

std::vector<double> draw_elements(Choices& choices, const Policy& policy, DType dtype,
                                  const Domain& domain, size_t count) {
  // One choice stands for all elements, so that the structure of a program takes most of them.
  SeededChoices stream(choices.below(uint64_t{1} << 16U));
  if (domain.distinct) return distinct_elements(stream, dtype, domain, count);
  enum class Style : uint8_t { Sixteenths, Decimals, Ties, Uniform, Limits, Logits };
  const Style style =
      choices.chance(policy.edge_values)
          ? choices.one_of({Style::Ties, Style::Uniform, Style::Limits, Style::Logits})
          : choices.one_of({Style::Sixteenths, Style::Decimals});
  const double step = style == Style::Sixteenths ? 0.0625 : style == Style::Decimals ? 0.001 : 0.5;
  ElementSource source(stream, dtype, domain, step);
  std::vector<double> values(count);
  for (double& value : values) value = source.next();
  if (style == Style::Uniform) {
    const double fill = choices.one_of({0.0, 1.0});
    if (allows(domain, fill)) std::ranges::fill(values, fill);
  } else if (style == Style::Limits && is_unconstrained(domain) && !is_complex(dtype)) {
    const auto [least, greatest] = extremes(dtype);
    for (double& value : values) value = stream.one_of({value, least, greatest});
  } else if (style == Style::Logits && is_unconstrained(domain) && is_floating(dtype)) {
    const bool is_masked = choices.chance(policy.infinite);
    for (double& value : values) {
      value =
          is_masked && stream.chance(0.25) ? -std::numeric_limits<double>::infinity() : value * 56;
    }
  }
  return values;
}

}  // namespace

bool is_unconstrained(const Domain& domain) {
  return std::isinf(domain.low) && std::isinf(domain.high) && !domain.nonzero && !domain.distinct;
}

bool lies_in(const Tensor& tensor, const Domain& domain) {
  if (is_unconstrained(domain)) return true;
  if (is_complex(tensor.dtype())) return false;
  std::vector<double> values = tensor.elements<double>();
  if (!std::ranges::all_of(values, [&](double value) { return allows(domain, value); })) {
    return false;
  }
  if (!domain.distinct) return true;
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) == values.end();
}

Domain domain_like(const Tensor* value, DType dtype) {
  if (value == nullptr || value->numel() == 0 || is_complex(dtype)) {
    return is_integer(dtype) ? Domain{.low = 0, .high = 1} : Domain{};
  }
  const std::vector<double> elements = value->elements<double>();
  const auto [low, high] = std::ranges::minmax(elements);
  if (is_integer(dtype)) return {.low = low, .high = high};
  return low > 0 && is_floating(dtype) ? Domain{.low = std::min(low, 0.25)} : Domain{};
}

double largest_magnitude(const Tensor& tensor) { return largest_magnitude(tensor, false); }

double largest_magnitude(const Tensor& tensor, bool but_masks) {
  double largest = 0;
  const auto take = [&](const auto& elements) {
    for (const auto& element : elements) {
      if (but_masks && element == -std::numeric_limits<double>::infinity()) continue;
      if (!std::isnan(largest) && !(std::abs(element) <= largest)) largest = std::abs(element);
    }
  };
  if (is_complex(tensor.dtype())) {
    take(tensor.elements<Complex>());
  } else {
    take(tensor.elements<double>());
  }
  return largest;
}

Tensor draw_tensor(Choices& choices, const Policy& policy, const TensorType& type,
                   const Domain& domain) {
  Tensor tensor = Tensor::zeros(type);
  // The whole storage is filled, which also suits strides that skip or repeat elements.
  const size_t count = tensor.storage()->size() / element_size(type.dtype);
  const Tensor whole =
      tensor.view(TensorType::contiguous(type.dtype, {static_cast<int64_t>(count)}));
  const std::vector<double> reals = draw_elements(choices, policy, type.dtype, domain, count);
  if (is_complex(type.dtype)) {
    const std::vector<double> imaginary = draw_elements(choices, policy, type.dtype, {}, count);
    std::vector<Complex> values(count);
    for (size_t i = 0; i < count; ++i) values[i] = {reals[i], imaginary[i]};
    whole.assign(values);
    return tensor;
  }
  whole.assign(reals);
  if (domain.distinct && !lies_in(tensor, domain)) throw Unsupported("rounding left ties");
  return tensor;
}

Value draw_scalar(Choices& choices, const Policy& policy, DType dtype, const Domain& domain) {
  const DType wide = is_discrete(dtype) ? dtype : DType::F64;
  double value = ElementSource(choices, wide, domain, choices.one_of({0.25, 0.1})).next();
  if (choices.chance(policy.special_scalar)) {
    const double special = choices.one_of(policy.special_scalars);
    if (allows(domain, special) && round_to(wide, special) == special) value = special;
  }
  if (dtype == DType::Bool) return value != 0;
  // Beside a float tensor people write 2 as often as 2.0.
  const bool as_integer =
      is_discrete(dtype) || (value == std::floor(value) && choices.chance(policy.integer_scalar));
  return as_integer ? Value(static_cast<int64_t>(value)) : Value(value);
}

}  // namespace fxsmith
