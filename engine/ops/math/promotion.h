// Which dtype a result has.
#pragma once

#include <span>

#include "engine/ir/value.h"

namespace fxsmith::math {

// torch.result_type. Tensors with dimensions outrank 0-d ones, and those outrank Python numbers,
// unless the lesser is of a higher category. None is passed over.
DType result_dtype(std::span<const Value> operands);

// Bool and integers become the default float.
inline DType at_least_float(DType dtype) { return is_discrete(dtype) ? DType::F32 : dtype; }
// Sums and products of bool and integers are 64 bits wide.
inline DType accumulated_dtype(DType dtype) { return is_discrete(dtype) ? DType::I64 : dtype; }
// What PyTorch computes in: never less than float32.
DType working_dtype(DType dtype);
// That of a complex number's parts, and the other way. Both leave alone what is that already.
DType real_dtype(DType dtype);
DType complex_dtype(DType dtype);

// These throw InvalidCall.
void require_inexact(DType dtype);  // Floating or complex.
void require_floating(DType dtype);
void require_same_dtype(const TensorType& left, const TensorType& right);

}  // namespace fxsmith::math
