#include "engine/ops/math/layers/spatial.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/math/lanes.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {

Shape per_axis(const Arguments& args, std::string_view name, size_t axes, int64_t least) {
  Shape values = args.integers(name);
  if (values.size() == 1) values.resize(axes, int64_t{values.front()});
  if (values.size() != axes) {
    throw InvalidCall(fmt::format("{} has {} values for {} axes", name, values.size(), axes));
  }
  for (const int64_t value : values) require_at_least(value, least, name);
  return values;
}

Shape last_sizes(const Tensor& tensor, size_t axes) {
  return {tensor.shape().end() - static_cast<std::ptrdiff_t>(axes), tensor.shape().end()};
}

bool suggests_channels_last(const TensorType& type) {
  if (type.rank() != 3) return suggested_format(type) != MemoryFormat::Contiguous;
  TensorType lifted = type;
  lifted.sizes.insert(lifted.sizes.begin() + 2, 1);
  lifted.strides.insert(lifted.strides.begin() + 2, type.sizes[2] * type.strides[2]);
  return suggests_channels_last(lifted);
}

TensorType batch_of_channels(DType dtype, Sizes sizes, bool channels_last) {
  DimOrder order = dims_from(0, sizes.size());
  if (channels_last) std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  return TensorType::dense(dtype, std::move(sizes), order);
}

TensorType resized_type(const TensorType& input, const Sizes& spatial, bool keeps_format) {
  Sizes sizes = input.sizes;
  std::ranges::copy(spatial, sizes.end() - std::ssize(spatial));
  const bool follows = keeps_format && input.rank() == spatial.size() + 2;
  return batch_of_channels(input.dtype, std::move(sizes), follows && suggests_channels_last(input));
}

}  // namespace fxsmith::math
