// What an elementwise operator does to one element of each of its arguments.
#pragma once

#include <span>

#include "engine/ops/math/numbers.h"

namespace fxsmith::math {

// The call's numeric arguments at one position, in the order of the schema. None reads as 0.
template <class T>
struct Point {
  T a, b, c, d;
};
using Integers = const Point<int64_t>&;
using Reals = const Point<double>&;
using Complexes = const Point<Complex>&;

enum class Promotion : uint8_t {
  Common,
  ToFloat,    // Integers are computed, and given, as floats.
  ToBool,     // Computed in the common dtype.
  ToReal,     // Complex numbers give real ones.
  ToComplex,  // And the other way.
};

// One function for each category that the operator takes.
struct Formula {
  double (*real)(Reals) = nullptr;
  int64_t (*integer)(Integers) = nullptr;
  int64_t (*boolean)(Integers) = nullptr;
  Complex (*complex)(Complexes) = nullptr;
  Promotion promotion = Promotion::Common;

  Formula promoting(Promotion kind) const { return {real, integer, boolean, complex, kind}; }
  Formula without_bool() const { return {real, integer, nullptr, complex, promotion}; }
  // Throws InvalidCall if there is no function for it.
  void require_takes(DType dtype) const;
};

// These make a Formula of one generic lambda.

// For bool, integers and floats.
template <class F>
Formula on_reals(F /*function*/) {
  const auto integer = [](Integers x) { return static_cast<int64_t>(F{}(x)); };
  return {[](Reals x) { return static_cast<double>(F{}(x)); }, integer, integer};
}
template <class F>
Formula on_all(F function) {
  Formula formula = on_reals(function);
  formula.complex = [](Complexes x) { return Complex(F{}(x)); };
  return formula;
}
// For floats and complex numbers, with integers made floats.
template <class F>
Formula analytic(F /*function*/) {
  return {.real = [](Reals x) { return F{}(x); },
          .complex = [](Complexes x) { return F{}(x); },
          .promotion = Promotion::ToFloat};
}
// For sums and products of everything. Integers are computed unsigned, so that they wrap.
template <class F>
Formula wrapping(F function) {
  Formula formula = analytic(function).promoting(Promotion::Common);
  formula.integer = formula.boolean = [](Integers x) {
    const auto bits = [](int64_t value) { return static_cast<uint64_t>(value); };
    return static_cast<int64_t>(F{}(Point<uint64_t>{bits(x.a), bits(x.b), bits(x.c), bits(x.d)}));
  };
  return formula;
}

// Fills `result`, to which the arguments broadcast. The first `narrowed` of them are converted to
// `dtype`; the others keep the precision in which PyTorch computes.
void apply_formula(const Formula& formula, std::span<const Value> arguments, size_t narrowed,
                   DType dtype, const Tensor& result);

}  // namespace fxsmith::math
