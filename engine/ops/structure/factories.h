// The three forms in which a factory is told its sizes, shared by filled and random tensors.
#pragma once

#include "engine/ops/operator.h"

namespace fxsmith::structure {

// `zeros(size)`, `self.new_zeros(size)` and `zeros_like(self)`.
enum class SizedBy : uint8_t { List, ListAndSelf, Self };

// Completes a record whose schema has only the parameters between the sizes and the options.
OperatorRecord factory(SizedBy sized_by, OperatorRecord record);
// Picks the sizes and the options, and gives the result's dtype.
DType pick_factory(Picker& picker, SizedBy sized_by, DTypeSet dtypes, NamedValues& args);

}  // namespace fxsmith::structure
