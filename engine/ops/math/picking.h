// What the picks of several families share.
#pragma once

#include "engine/ops/picker.h"

namespace fxsmith::math {

// A narrow domain keeps an operator away from random and mutated values, so it is asked for only
// where results would be undefined or badly conditioned. The generator itself guards against
// overflow.
inline constexpr Domain kAnywhere;
inline constexpr Domain kSmall{.low = -16, .high = 16};
inline constexpr Domain kPositive{.low = 0.05};
inline constexpr Domain kDivisor{.nonzero = true};

// A call's arguments as they are picked.
class Picked {
 public:
  explicit Picked(Picker& picker) : picker_(picker) {}

  void set(std::string name, Value value);
  // Asks for a tensor and passes it.
  Operand tensor(std::string name, const Want& want);
  // A parameter of a layer.
  Operand weight(std::string name, DType dtype, Sizes sizes, const Domain& domain = kAnywhere);
  // The same, or now and then None.
  void optional_weight(std::string name, DType dtype, Sizes sizes);
  // One dimension of a tensor of this rank, which it also returns.
  size_t dim(std::string name, size_t rank);
  // Now and then passes one of the options, and else leaves the default.
  void sometimes(std::string name, std::initializer_list<Value> options);
  // Passes `usual`, or now and then one of the options.
  void usually(std::string name, Value usual, std::initializer_list<Value> options);

  Picker& picker() const { return picker_; }
  Choices& choices() const { return picker_.choices(); }
  NamedValues take() { return std::move(named_); }

 private:
  Picker& picker_;
  NamedValues named_;
};

// Turns a function that fills in a call into a record's pick.
using Fill = std::function<void(Picked&)>;
std::function<NamedValues(Picker&)> picking(Fill fill);

}  // namespace fxsmith::math
