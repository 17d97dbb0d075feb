#include "engine/ops/math/layers/spatial.h"

#include <fmt/core.h>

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

TensorType resized_type(const TensorType& input, const Sizes& spatial, bool keeps_format) {
  Sizes sizes = input.sizes;
  std::ranges::copy(spatial, sizes.end() - std::ssize(spatial));
  const bool follows = keeps_format && input.rank() == spatial.size() + 2;
  return TensorType::dense(input.dtype, std::move(sizes),
                           follows ? suggested_format(input) : MemoryFormat::Contiguous);
}

}  // namespace fxsmith::math
