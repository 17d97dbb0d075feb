#include "engine/trial/elements.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

#include "engine/ir/equality.h"
#include "engine/ir/quoting.h"
#include "engine/trial/rounding.h"

namespace fxsmith {
namespace {

// A few noisy runs only sample what rounding can do.
constexpr double kSpreadMargin = 3;
constexpr double kMarginalExcess = 16;
constexpr size_t kFewestForScale = 16;

DType dtype_of(const Value& value) {
  if (value.is_tensor()) return value.type().dtype;
  if (value.is<Complex>()) return DType::C128;
  return value.is<double>() ? DType::F64 : DType::I64;
}

// Doubles would merge integers past 2^53.
std::vector<int64_t> integers_in(const Value& value) {
  return value.is_tensor() ? value.as<Tensor>().elements<int64_t>() : std::vector{value.integer()};
}

std::vector<double> parts_in(const Value& value, size_t parts_in_element) {
  if (parts_in_element == 1)
    return value.is_tensor() ? value.as<Tensor>().elements<double>() : std::vector{value.real()};
  std::vector<double> parts;
  for (const Complex number : numbers_in(value)) {
    parts.push_back(number.real());
    parts.push_back(number.imag());
  }
  return parts;
}

std::vector<double> gaps_between(const Value& left, const std::vector<double>& left_parts,
                                 const Value& right, std::vector<double> right_parts) {
  std::ranges::transform(left_parts, right_parts, right_parts.begin(), gap_between);
  if (is_discrete(dtype_of(left)) && is_discrete(dtype_of(right))) {
    const std::vector<int64_t> was = integers_in(left);
    const std::vector<int64_t> is = integers_in(right);
    for (size_t i = 0; i < was.size(); ++i) {
      if (was[i] != is[i]) right_parts[i] = std::max(right_parts[i], 1.0);
    }
  }
  return right_parts;
}

bool has_same_shape(const Value& left, const Value& right) {
  return left.is_tensor() ? right.is_tensor() && left.type().sizes == right.type().sizes
                          : right.is_number();
}

std::string element_text(const Value& value, size_t element) {
  if (is_discrete(dtype_of(value))) return std::to_string(integers_in(value)[element]);
  const Complex number = numbers_in(value)[element];
  return number.imag() == 0 ? float_text(number.real()) : Value(number).str();
}

// To two digits, for a script, if that stays below `limit`.
double rounded_up(double number, double limit) {
  const double rounded = std::strtod(fmt::format("{:.2g}", number * 1.05).c_str(), nullptr);
  return rounded < limit ? rounded : number;
}

}  // namespace

ElementComparison::ElementComparison(const Value& expected, const Value& actual,
                                     const Leeway& leeway)
    : expected_(expected),
      actual_(actual),
      leeway_(leeway),
      parts_in_element_(is_complex(dtype_of(expected)) || is_complex(dtype_of(actual)) ? 2 : 1),
      was_(parts_in(expected, parts_in_element_)),
      is_(parts_in(actual, parts_in_element_)),
      gaps_(gaps_between(expected, was_, actual, is_)),
      moved_(was_.size()),
      overflow_(std::min(float_limits(dtype_of(expected)).largest,
                         float_limits(dtype_of(actual)).largest)) {
  for (const double part : was_) {
    // A mask's stand-in for infinity says nothing of the size of the rest.
    if (std::abs(part) < overflow_ / 2) largest_ = std::max(largest_, std::abs(part));
  }
  if (is_index(expected)) leeway_.tolerance = 0;
}

void ElementComparison::admit(const Value& noisy, bool is_one_way) {
  if (!has_same_shape(expected_, noisy)) {
    std::ranges::fill(moved_, HUGE_VAL);
    return;
  }
  std::vector<double> parts = parts_in(noisy, parts_in_element_);
  const double more_calls = static_cast<double>(std::max(leeway_.roundings_after, size_t{1})) /
                            static_cast<double>(std::max(leeway_.roundings_before, size_t{1}));
  const double weight = is_one_way ? std::max(more_calls, 1.0) / 2 : 1;
  explained_scale_ = std::max(explained_scale_, weight * std::abs(scale_against(parts)));
  widen(gaps_between(expected_, was_, noisy, std::move(parts)));
}

void ElementComparison::admit_beside_actual(const Value& noisy) {
  explained_scale_ = HUGE_VAL;
  widen(has_same_shape(actual_, noisy)
            ? gaps_between(actual_, is_, noisy, parts_in(noisy, parts_in_element_))
            : std::vector(moved_.size(), HUGE_VAL));
}

void ElementComparison::widen(const std::vector<double>& moves) {
  // An index or a flag has no small error.
  const bool jumps = is_discrete(dtype_of(expected_));
  for (size_t i = 0; i < moves.size(); ++i) {
    moved_[i] = std::max(moved_[i], jumps && moves[i] > 0 ? HUGE_VAL : moves[i]);
  }
}

void ElementComparison::admit_draws(const Value& expected, const Value& actual) {
  is_drawn_ = true;
  if (!has_same_shape(expected_, expected) || !has_same_shape(expected_, actual)) {
    std::ranges::fill(gaps_, 0);
    return;
  }
  const auto gaps_to = [&](const Value& other) {
    return gaps_between(expected_, was_, other, parts_in(other, parts_in_element_));
  };
  const std::vector<double> varies = gaps_to(expected);
  const std::vector<double> gaps = gaps_to(actual);
  // What only seldom depends on the draw looks fixed, so it must be wrong under every seed.
  for (size_t i = 0; i < gaps_.size(); ++i)
    gaps_[i] = varies[i] > 0 ? 0 : std::min(gaps_[i], gaps[i]);
}

double ElementComparison::allowed(size_t part) const {
  const double size = std::isfinite(was_[part]) ? std::max(largest_, std::abs(was_[part])) : 0;
  const double step = leeway_.tolerance > 0 && is_discrete(dtype_of(expected_)) ? 1 : 0;
  return std::max(leeway_.tolerance * size, step) + (kSpreadMargin * moved_[part]);
}

bool ElementComparison::may_overflow(size_t part) const {
  return std::isinf(is_[part]) && std::isfinite(was_[part]) && is_[part] * was_[part] > 0 &&
         allowed(part) > overflow_ - std::abs(was_[part]);
}

std::optional<WrongElements> ElementComparison::wrong() const {
  std::optional<size_t> first;
  size_t worst = 0;
  size_t last = SIZE_MAX;
  size_t count = 0;
  double most_allowed = 0;
  for (size_t i = 0; i < gaps_.size(); ++i) {
    most_allowed = std::max(most_allowed, may_overflow(i) ? HUGE_VAL : allowed(i));
    if (!is_wrong(i)) continue;
    if (!first || gaps_[i] > gaps_[worst]) worst = i;
    first = first.value_or(i);
    if (std::exchange(last, i / parts_in_element_) != i / parts_in_element_) ++count;
  }
  if (!first) return wrong_scale();
  const size_t shown = worst / parts_in_element_;
  WrongElements found{
      .text = fmt::format("to have {} at element {}, found {}; {} of {} elements differ",
                          element_text(expected_, shown), shown, element_text(actual_, shown),
                          count, gaps_.size() / parts_in_element_),
      .error = gaps_[worst]};
  if (most_allowed >= gaps_[worst] || is_drawn_) found.element = shown;
  found.allowed = rounded_up(found.element ? allowed(worst) : most_allowed, gaps_[worst]);
  return found;
}

// The share by which `others` are larger, by least squares.
double ElementComparison::scale_against(const std::vector<double>& others) const {
  if (epsilon(dtype_of(expected_)) <= FLT_EPSILON) return 0;
  double product = 0;
  double square = 0;
  for (size_t i = 0; i < was_.size(); ++i) {
    product += (others[i] - was_[i]) * was_[i];
    square += was_[i] * was_[i];
  }
  return std::isfinite(product) && square > 0 ? product / square : 0;
}

// In 16 bits, an error of one per cent is within the rounding of any single element. But rounding
// errors do not all point one way.
std::optional<WrongElements> ElementComparison::wrong_scale() const {
  if (gaps_.size() < kFewestForScale || is_drawn_ || leeway_.tolerance > 0 ||
      std::ranges::count(moved_, HUGE_VAL) > 0) {
    return std::nullopt;
  }
  const auto roundings = std::max({leeway_.roundings_before, leeway_.roundings_after, size_t{2}});
  const double most =
      std::max(explained_scale_, static_cast<double>(roundings) * epsilon(dtype_of(expected_)) / 2);
  const double scale = scale_against(is_);
  if (std::abs(scale) <= most) return std::nullopt;
  return WrongElements{.text = fmt::format("to keep its scale, found it {:.2g}% {}",
                                           100 * std::abs(scale), scale > 0 ? "larger" : "smaller"),
                       .error = std::ranges::max(gaps_),
                       .allowed = rounded_up(most, std::abs(scale)),
                       .drifts = true};
}

bool ElementComparison::is_marginal() const {
  size_t wrong = 0;
  bool all_near = true;
  for (size_t i = 0; i < gaps_.size(); ++i) {
    if (!is_wrong(i)) continue;
    ++wrong;
    all_near = all_near && gaps_[i] <= kMarginalExcess * allowed(i);
  }
  return all_near || wrong * 100 < gaps_.size();
}

ElementCount ElementComparison::count() const {
  ElementCount count{.all = gaps_.size() / parts_in_element_};
  for (size_t i = 0; i < gaps_.size(); i += parts_in_element_) {
    const size_t last = i + parts_in_element_ - 1;
    const auto is_open = [&](size_t part) {
      if (gaps_[part] == 0) return std::isnan(was_[part]);
      return std::isinf(allowed(part)) || may_overflow(part);
    };
    if (!is_open(i) && !is_open(last)) ++count.compared;
  }
  return count;
}

double ElementComparison::largest_gap() const {
  return gaps_.empty() ? 0 : std::ranges::max(gaps_);
}

bool is_index(const Value& value) {
  if (!value.is_tensor()) return value.is<int64_t>() || value.is<bool>();
  const DType dtype = value.type().dtype;
  return dtype == DType::Bool || (is_discrete(dtype) && element_size(dtype) > 2);
}

double gap_between(double left, double right) {
  if (left == right || (std::isnan(left) && std::isnan(right))) return 0;
  return std::isfinite(left) && std::isfinite(right) ? std::min(std::abs(left - right), DBL_MAX)
                                                     : HUGE_VAL;
}

bool has_same_bits(const Value& left, const Value& right) {
  if (left == right) return true;
  if (!left.is<Tensor>() || !right.is<Tensor>()) return same_content(left, right);
  const auto& was = left.as<Tensor>();
  const auto& is = right.as<Tensor>();
  if (was.dtype() != is.dtype() || was.shape() != is.shape()) return false;
  const std::span<const std::byte> bytes = was.storage()->bytes();
  const bool same_storage =
      was.type() == is.type() && !bytes.empty() && bytes.size() == is.storage()->size() &&
      std::memcmp(bytes.data(), is.storage()->bytes().data(), bytes.size()) == 0;
  return same_storage || was.packed_bytes() == is.packed_bytes();
}

ElementCount count_elements(const Value& value) {
  if (!value.is<Tensor>()) return {1, 1};
  const auto all = static_cast<size_t>(value.as<Tensor>().numel());
  if (is_discrete(dtype_of(value))) return {all, all};
  const auto numbers = std::ranges::count_if(value.as<Tensor>().elements<double>(),
                                             [](double part) { return !std::isnan(part); });
  return {static_cast<size_t>(numbers), all};
}

}  // namespace fxsmith
