// Values that a name determines, for the tensors that a case or a model leaves open. Stored cases
// depend on them, so they never change.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/ir/program.h"

namespace fxsmith {

// SplitMix64: the same numbers on every platform, unlike the standard distributions.
class NumberStream {
 public:
  explicit NumberStream(uint64_t seed) : state_(seed) {}
  uint64_t next();
  double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }  // In [0, 1).

 private:
  uint64_t state_;
};

// FNV-1a, which is stable across releases.
uint64_t stable_hash(std::string_view bytes);

// Floats are non-zero multiples of 1/16 within [-2, 2], which every dtype holds exactly. Integers
// are 0 or 1, so that they can serve as indices and masks.
Tensor seeded_tensor(const TensorType& type, std::string_view name);

// One value for each user input: its example, its literal, or a seeded value of its type.
std::vector<Value> example_arguments(const Program& program);
// The same, as copies that a call may write to.
std::vector<Value> writable_arguments(const Program& program);

}  // namespace fxsmith
