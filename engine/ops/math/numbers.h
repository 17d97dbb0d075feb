// Arithmetic on the three wide types in which kernels compute. Integers wrap, as PyTorch's do.
#pragma once

#include <cmath>
#include <limits>

#include "engine/ir/errors.h"
#include "engine/ir/value.h"

namespace fxsmith::math {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

template <Element T>
T plus(T left, T right) {
  if constexpr (std::same_as<T, int64_t>) {
    return static_cast<T>(static_cast<uint64_t>(left) + static_cast<uint64_t>(right));
  } else {
    return left + right;
  }
}

template <Element T>
T times(T left, T right) {
  if constexpr (std::same_as<T, int64_t>) {
    return static_cast<T>(static_cast<uint64_t>(left) * static_cast<uint64_t>(right));
  } else {
    return left * right;
  }
}

inline bool is_nan(int64_t /*value*/) { return false; }
inline bool is_nan(double value) { return std::isnan(value); }
inline bool is_nan(Complex value) { return std::isnan(value.real()) || std::isnan(value.imag()); }

// Unlike std::max and std::min, these pass on a NaN from either side.
template <class T>
T larger(T left, T right) {
  return is_nan(left) || left > right ? left : right;
}
template <class T>
T smaller(T left, T right) {
  return is_nan(left) || left < right ? left : right;
}

// Calls `action` with a zero of the wide type that holds `dtype`.
template <class Action>
void with_real_type(DType dtype, Action action) {
  if (is_complex(dtype)) throw InvalidCall("it does not take complex numbers");
  is_floating(dtype) ? action(double{}) : action(int64_t{});
}
template <class Action>
void with_element_type(DType dtype, Action action) {
  is_complex(dtype) ? action(Complex{}) : with_real_type(dtype, action);
}

// A Python number, or the element of a tensor that stands for one.
template <Element T>
T number_as(const Value& number) {
  if (const auto* tensor = number.get_if<Tensor>()) return tensor->elements<T>().at(0);
  if constexpr (std::same_as<T, Complex>) {
    return number.complex();
  } else if constexpr (std::same_as<T, double>) {
    return number.real();
  } else {
    if (!number.is<double>()) return number.integer();
    if (std::abs(number.real()) < 0x1p63) return static_cast<int64_t>(number.real());
    throw InvalidCall(number.str() + " does not fit an integer");
  }
}

// Steps through every index of `shape` in row-major order. False once it is back at zero.
inline bool next_index(Shape& index, const Shape& shape) {
  for (size_t dim = shape.size(); dim-- > 0;) {
    if (++index[dim] < shape[dim]) return true;
    index[dim] = 0;
  }
  return false;
}

}  // namespace fxsmith::math
