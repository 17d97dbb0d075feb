#include "engine/ops/math/elementwise/formula.h"

#include <fmt/core.h>

#include <array>

#include "engine/ops/math/promotion.h"

namespace fxsmith::math {
namespace {

// One argument's elements, or the single one that stands for all of them.
template <Element T>
class Column {
 public:
  Column() = default;
  Column(const Value& argument, DType dtype, const Shape& shape) {
    if (const auto* given = argument.get_if<Tensor>()) {
      const Tensor tensor = given->dtype() == dtype ? *given : given->to(dtype);
      elements_ = tensor.broadcast_to(shape).elements<T>();
    } else if (argument.is_number()) {
      single_ = converted(argument, dtype);
    }
  }
  T operator[](size_t i) const { return elements_.empty() ? single_ : elements_[i]; }

 private:
  static T converted(const Value& number, DType dtype) {
    if constexpr (std::same_as<T, double>) {
      return round_to(dtype, number.real());
    } else {
      if (dtype == DType::Bool) return T(number.complex() != 0.0 ? 1 : 0);
      return Tensor::of<T>(dtype, {}, {number_as<T>(number)}).template elements<T>().front();
    }
  }

  std::vector<T> elements_;
  T single_{};
};

template <Element T>
void apply_function(T (*function)(const Point<T>&), std::span<const Value> arguments,
                    size_t narrowed, DType dtype, const Tensor& result) {
  if (function == nullptr) throw Unsupported(fmt::format("no kernel for {}", dtype_name(dtype)));
  std::array<Column<T>, 4> columns;
  for (size_t i = 0; i < std::min(arguments.size(), columns.size()); ++i) {
    const bool narrow =
        i < narrowed || (arguments[i].is_tensor() && arguments[i].type().rank() > 0);
    columns[i] = Column<T>(arguments[i], narrow ? dtype : working_dtype(dtype), result.shape());
  }
  std::vector<T> elements(static_cast<size_t>(result.numel()));
  for (size_t i = 0; i < elements.size(); ++i) {
    elements[i] = function({columns[0][i], columns[1][i], columns[2][i], columns[3][i]});
  }
  result.assign(elements);
}

}  // namespace

void Formula::require_takes(DType dtype) const {
  // PyTorch takes complex numbers in more places than there are kernels for here.
  const bool takes = dtype == DType::Bool ? boolean != nullptr
                     : is_integer(dtype)  ? integer != nullptr
                                          : real != nullptr || complex != nullptr;
  if (!takes) throw InvalidCall(fmt::format("it does not take {}", dtype_name(dtype)));
}

void apply_formula(const Formula& formula, std::span<const Value> arguments, size_t narrowed,
                   DType dtype, const Tensor& result) {
  if (is_complex(dtype)) {
    apply_function(formula.complex, arguments, narrowed, dtype, result);
  } else if (is_floating(dtype)) {
    apply_function(formula.real, arguments, narrowed, dtype, result);
  } else {
    apply_function(dtype == DType::Bool ? formula.boolean : formula.integer, arguments, narrowed,
                   dtype, result);
  }
}

}  // namespace fxsmith::math
