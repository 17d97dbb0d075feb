#pragma once

#include "generators/triggers/build.h"
#include "generators/triggers/resizing.h"

namespace fxsmith {

// Gives one variable of the condition a value with which it is met, and which breaks the fewest of
// the trigger's others. `build` is of the trigger, and whole. Tells of a size that it has changed.
std::optional<Resize> move_towards(const Condition& condition, Trigger& trigger,
                                   TriggerBuild& build, const Workshop& shop);

}  // namespace fxsmith
