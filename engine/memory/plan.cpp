#include "engine/memory/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fxsmith {

uint64_t PlannedTensor::bytes() const {
  uint64_t total = element_bytes;
  for (const int64_t size : sizes) {
    if (__builtin_mul_overflow(total, static_cast<uint64_t>(size), &total)) {
      total = std::numeric_limits<uint64_t>::max();
    }
  }
  return total;
}

uint64_t PlannedTensor::end() const {
  const uint64_t offset = address ? address->offset : 0;
  return offset + std::min(bytes(), std::numeric_limits<uint64_t>::max() - offset);
}

std::string PlannedTensor::str() const {
  return fmt::format("{} ({}{})", name, dtype, sizes_text(to_sizes(sizes)));
}

bool is_pointwise(std::string_view name) {
  static constexpr std::string_view kNames =
      " abs acos acosh add asin asinh atan atan2 atanh bitwise_and bitwise_not bitwise_or"
      " bitwise_xor ceil clamp cos cosh div elu eq erf exp expm1 floor floor_divide fmod ge gelu gt"
      " hardtanh le leaky_relu log log10 log1p log2 logical_and logical_not logical_or logical_xor"
      " logit lt masked_fill maximum minimum mul ne neg pow reciprocal relu remainder round rsqrt"
      " rsub sigmoid sign silu sin sinh sqrt sub tan tanh trunc where ";
  return name.find(' ') == std::string_view::npos &&
         kNames.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

}  // namespace fxsmith
