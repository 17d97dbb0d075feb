#include "engine/ops/math/lanes.h"

#include <algorithm>
#include <numeric>

#include "engine/ops/math/numbers.h"

namespace fxsmith::math {

Dims dims_from(size_t first, size_t rank) {
  Dims dims(rank - std::min(first, rank));
  std::iota(dims.begin(), dims.end(), first);
  return dims;
}

Dims wrapped_dims(const Shape& dims, size_t rank) {
  Dims wrapped;
  for (const int64_t dim : dims) wrapped.push_back(wrap_dim(dim, rank));
  std::ranges::sort(wrapped);
  require(std::ranges::adjacent_find(wrapped) == wrapped.end(), "a dimension is given twice");
  return rank == 0 ? Dims{} : wrapped;
}

Dims named_dims(const Arguments& args) {
  const size_t rank = args.at(0).type().rank();
  const Shape given = args.has("dim") ? args.integers("dim") : Shape{};
  return given.empty() ? dims_from(0, rank) : wrapped_dims(given, rank);
}

TensorType reduced_type(DType dtype, const Sizes& sizes, const Dims& dims, bool keep) {
  Sizes left;
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    const bool reduced = std::ranges::binary_search(dims, dim);
    if (!reduced || keep) left.push_back(reduced ? 1 : sizes[dim]);
  }
  return TensorType::contiguous(dtype, std::move(left));
}

Tensor moved_last(const Tensor& tensor, const Dims& dims) {
  if (dims.empty() || dims.front() + dims.size() == tensor.rank()) return tensor;
  const TensorType& type = tensor.type();
  TensorType moved{.dtype = type.dtype, .offset = type.offset};
  for (const bool last : {false, true}) {
    for (size_t dim = 0; dim < type.rank(); ++dim) {
      if (std::ranges::binary_search(dims, dim) != last) continue;
      moved.sizes.push_back(type.sizes[dim]);
      moved.strides.push_back(type.strides[dim]);
    }
  }
  return tensor.view(moved);
}

Tensor converted(const Tensor& tensor, DType dtype) {
  return tensor.dtype() == dtype ? tensor : tensor.to(dtype);
}

double softmax_in_place(std::span<double> lane) {
  double peak = -kInfinity;
  for (const double value : lane) peak = larger(peak, value);
  double total = 0;
  for (double& value : lane) total += value = std::exp(value - peak);
  for (double& value : lane) value /= total;
  return std::isinf(peak) ? peak : peak + std::log(total);
}

}  // namespace fxsmith::math
