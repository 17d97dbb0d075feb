#pragma once

#include <span>

#include "engine/ops/math/numbers.h"

namespace fxsmith::math {

// The p-norm. That of order 0 counts what is not zero, and the infinite ones take an extreme.
template <class T>
double vector_norm(std::span<T> values, double order) {
  double total = order == -kInfinity ? kInfinity : 0;
  for (const T value : values) {
    const double size = std::abs(value);
    if (std::isinf(order)) {
      total = order > 0 ? larger(total, size) : smaller(total, size);
    } else {
      total += order == 0 ? static_cast<double>(size != 0) : std::pow(size, order);
    }
  }
  return order == 0 || std::isinf(order) ? total : std::pow(total, 1 / order);
}

}  // namespace fxsmith::math
