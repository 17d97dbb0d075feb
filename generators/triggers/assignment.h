#pragma once

#include "generators/triggers/resizing.h"

namespace fxsmith {

// Gives one variable of the condition a value with which it is met, and which breaks the fewest of
// the trigger's others. Tells of a size that it has changed.
std::optional<Resize> move_towards(const Condition& condition, Trigger& trigger,
                                   const Workshop& shop);

}  // namespace fxsmith
