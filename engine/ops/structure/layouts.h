// Questions about sizes that may be unknown, and the strides that PyTorch gives to new tensors.
#pragma once

#include "engine/ops/arguments.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::structure {

using math::suggested_format;
using math::type_like;

// These go by the example, as PyTorch's guards do. They are false where data decides.
bool known_equal(const SymInt& left, const SymInt& right);
bool known_less(const SymInt& left, const SymInt& right);
bool known_empty(const TensorType& type);

// Both throw InvalidCall with the two values, unless they may be equal.
void require_sizes(const Sizes& found, const Sizes& wanted, std::string_view what);
void require_dtype(const TensorType& found, DType wanted, std::string_view what);
// Throws InvalidCall unless `from` expands to `to`.
void require_expandable(const Sizes& from, const Sizes& to, std::string_view what);
void require_index_dtype(const TensorType& index);

// The position that the parameter `name` gives among the dimensions of `self`.
size_t dim_of(const Arguments& args, std::string_view name = "dim");
// Throws InvalidCall if a dimension is named twice.
std::vector<size_t> distinct_dims(const Shape& dims, size_t rank);

// The sizes, with a 0-d tensor taken as one element in one dimension.
Sizes at_least_1d(const Sizes& sizes);
Sizes sizes_between(const Sizes& sizes, size_t first, size_t end);
Sizes joined(Sizes front, const Sizes& back);
SymInt product_of(const Sizes& sizes);

// A type with the same layout and no symbols, for asking about strides that data decides.
TensorType typical(const TensorType& type);
// torch.empty_like of `self`, with the call's `dtype` and `memory_format` where it has them.
TensorType type_like_self(const Arguments& args);
// A new tensor of these sizes with the call's `dtype` and `memory_format`.
TensorType new_type(const Arguments& args, DType default_dtype, Sizes sizes);

}  // namespace fxsmith::structure
