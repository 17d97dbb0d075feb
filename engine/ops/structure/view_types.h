// The types of the basic views, from which the others are made. Dimensions are in range already.
#pragma once

#include <optional>

#include "engine/ops/structure/layouts.h"

namespace fxsmith::structure {

TensorType aliased(const TensorType& self);
TensorType permuted(const TensorType& self, const DimOrder& dims);
TensorType unsqueezed(const TensorType& self, size_t dim);
TensorType without_dim(const TensorType& self, size_t dim);
TensorType narrowed(const TensorType& self, size_t dim, const SymInt& start, const SymInt& length);
TensorType expanded(const TensorType& self, const Sizes& sizes);
// Nothing where the elements would have to move. `sizes` hold as many elements as `self`.
std::optional<TensorType> viewed(const TensorType& self, const Sizes& sizes);

// These read the parameters of `slice`, `select`, `diagonal` and `as_strided`, which their
// `_scatter` forms share.
TensorType slice_of(const TensorType& self, const Arguments& args);
TensorType select_of(const TensorType& self, const Arguments& args);
TensorType diagonal_of(const TensorType& self, const Arguments& args);
TensorType as_strided_of(const TensorType& self, const Arguments& args);

}  // namespace fxsmith::structure
