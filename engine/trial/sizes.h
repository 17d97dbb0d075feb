// Other sizes than the example's at which to call a program with dynamic sizes.
#pragma once

#include <map>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

using InputShapes = std::map<size_t, Shape>;  // By the number of the user input.

struct OtherSizes {
  NameMap<int64_t> symbols;
  InputShapes shapes;

  // Nothing if it depends on data.
  std::optional<Shape> shape_of(const TensorType& type) const;
};

// A step from the example, the lower bounds, and the upper bounds or as near to them as keeps the
// results of its calls within `affordable_elements` on average.
std::vector<OtherSizes> other_sizes(const Program& program, int64_t affordable_elements);

// Cut or repeated to fit, in their own dim order. So does a script's `resized`.
std::vector<Value> resized(std::vector<Value> inputs, const InputShapes& shapes);

}  // namespace fxsmith
