// What convolutions, pools and resampling share: their trailing dimensions are axes in space.
#pragma once

#include "engine/ops/arguments.h"

namespace fxsmith::math {

// One value for each axis; a single one serves them all. Each must be at least `least`.
Shape per_axis(const Arguments& args, std::string_view name, size_t axes, int64_t least);

Shape last_sizes(const Tensor& tensor, size_t axes);

// Of a batch of channels. PyTorch computes over one axis as if over two, the first of size 1.
bool suggests_channels_last(const TensorType& type);
TensorType batch_of_channels(DType dtype, Sizes sizes, bool channels_last);

// `input`'s dtype and leading sizes, then `spatial`. It is channels-last if `input` suggests that
// and has a batch and a channel dimension.
TensorType resized_type(const TensorType& input, const Sizes& spatial, bool keeps_format = true);

}  // namespace fxsmith::math
