// Where `gather` and `index_select` read is where `scatter` and `index_add` write.
#pragma once

#include <optional>

#include "engine/ops/arguments.h"

namespace fxsmith::structure {

// Throws InvalidCall unless `index` has the rank of `tensor`, and is no larger but in `free_dim`.
void require_index_within(const TensorType& index, const TensorType& tensor,
                          std::optional<size_t> free_dim);
// Each element of `index` gives its own position along `dim`.
Shape places_by_element(const Tensor& self, size_t dim, const Tensor& index);

// The sizes of `self`, with one slice along `dim` for each element of `index`.
Sizes selected_sizes(const Arguments& args);
Shape places_by_slice(const Tensor& self, size_t dim, const Shape& positions);

}  // namespace fxsmith::structure
