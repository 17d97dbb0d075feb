// A tensor's elements in lanes: the groups that a reduction, a scan or a sort treats as one.
#pragma once

#include <span>

#include "engine/ops/arguments.h"

namespace fxsmith::math {

// Ascending, and none for a 0-d tensor.
using Dims = std::vector<size_t>;

Dims dims_from(size_t first, size_t rank);
// Throws InvalidCall for one that is out of range or given twice.
Dims wrapped_dims(const Shape& dims, size_t rank);
// Those that the call's `dim` names in its first argument. None, `[]` or no such parameter is all.
Dims named_dims(const Arguments& args);

// Contiguous, and without `dims`, or with each of them of size 1.
TensorType reduced_type(DType dtype, const Sizes& sizes, const Dims& dims, bool keep);

// The view in which `dims` come last.
Tensor moved_last(const Tensor& tensor, const Dims& dims);

template <Element T>
class Lanes {
 public:
  Lanes(const Tensor& tensor, const Dims& dims) : dims_(dims) {
    const Tensor moved = moved_last(tensor, dims);
    const auto split = moved.shape().end() - static_cast<std::ptrdiff_t>(dims.size());
    count_ = static_cast<size_t>(element_count({moved.shape().begin(), split}));
    length_ = static_cast<size_t>(element_count({split, moved.shape().end()}));
    elements_ = moved.elements<T>();
  }

  size_t count() const { return count_; }
  size_t length() const { return length_; }
  std::span<T> operator[](size_t lane) {
    return std::span(elements_).subspan(lane * length_, length_);
  }

  // Fills `result`, which has an element for each lane.
  template <class Reduce>
  void reduce_into(const Tensor& result, Reduce reduce) {
    std::vector<decltype(reduce(std::span<T>()))> values(count_);
    for (size_t lane = 0; lane < count_; ++lane) values[lane] = reduce((*this)[lane]);
    result.assign(values);
  }
  // Visits those that have elements, with their numbers.
  template <class Visit>
  void for_each(Visit visit) {
    for (size_t lane = 0; length_ > 0 && lane < count_; ++lane) visit((*this)[lane], lane);
  }
  // Writes the lanes, as they are now, to a tensor of the original's shape.
  void store(const Tensor& result) const { moved_last(result, dims_).assign(elements_); }

 private:
  Dims dims_;
  size_t count_;
  size_t length_;
  std::vector<T> elements_;
};

// A tensor of full precision in which `dim` has `length`. `remap(from, to)` fills each of its
// lanes.
template <Element T, class Remap>
Tensor remap_lanes(const Tensor& tensor, size_t dim, int64_t length, Remap remap) {
  Shape shape = tensor.shape();
  shape.at(dim) = length;
  Tensor result = Tensor::zeros(std::same_as<T, Complex> ? DType::C128 : DType::F64, shape);
  Lanes<T> from(tensor, {dim});
  Lanes<T> to(result, {dim});
  to.for_each([&](std::span<T> lane, size_t number) { remap(from[number], lane); });
  to.store(result);
  return result;
}

template <class T>
struct Moments {
  T mean{};
  double squared_deviations = 0;  // Their sum.

  explicit Moments(std::span<T> lane) {
    for (const T value : lane) mean += value;
    mean /= static_cast<double>(lane.size());
    for (const T value : lane) squared_deviations += std::norm(value - mean);
  }
};

// `tensor` itself if it has that dtype.
Tensor converted(const Tensor& tensor, DType dtype);

// Turns each value into its share of the lane's summed exponentials, and gives the logarithm of
// that sum.
double softmax_in_place(std::span<double> lane);

}  // namespace fxsmith::math
