// Kernels that move values work out places, and leave the rest to these. A place is an element's
// number in row-major order, whatever the tensor's strides.
#pragma once

#include <functional>

#include "engine/ops/operator.h"

namespace fxsmith::structure {

inline constexpr int64_t kNowhere = -1;

// How far apart neighbours along each dimension are.
Shape place_steps(const Shape& shape);
// `start + i * step` for each i below `count`.
Shape progression(int64_t count, int64_t step = 1, int64_t start = 0);
// Every sum of one entry from each table, the last table varying fastest. A sum that takes in
// kNowhere is kNowhere.
Shape outer_sums(const std::vector<Shape>& tables);
// The places of a tensor of shape `to`, whose index i along `dim` is `source_index(dim, i)` in a
// tensor of shape `from` and the same rank.
Shape mapped_places(const Shape& from, const Shape& to,
                    const std::function<int64_t(size_t, int64_t)>& source_index);
// Throws InvalidCall unless it is in [0, size).
int64_t checked_index(int64_t index, int64_t size);

// Element i of `result` becomes that at `places[i]` of `source`, and stays for kNowhere.
void take_places(const Tensor& source, const Shape& places, const Tensor& result);

enum class Combine : uint8_t { Replace, Sum, Product, Mean, Max, Min };
// Combines element i of `values` into that at `places[i]` of `result`, in order. Without
// `include_self` the first value to reach a place replaces what is there.
void put_places(const Tensor& values, const Shape& places, const Tensor& result,
                Combine combine = Combine::Replace, bool include_self = true);

// `value` is a Python number or a 0-d tensor.
void fill_with(const Tensor& result, const Value& value);
// The kernel of an operator whose result holds its first argument's values.
void copy_self(const Arguments& args, Results results);

}  // namespace fxsmith::structure
