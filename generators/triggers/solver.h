// A local search for sizes, dtypes, literals and values with which a trigger is a valid program
// that meets its conditions. It starts from what the trigger has and changes little, so what a pass
// tests out of the tracer's sight mostly stays as it was.
#pragma once

#include "generators/triggers/resizing.h"
#include "generators/triggers/trigger.h"

namespace fxsmith {

// Leaves `trigger` as the program has it. That meets `goal`, and as many conditions as could be.
std::optional<Program> solve(Trigger& trigger, const std::optional<Condition>& goal,
                             const Workshop& shop, std::optional<Resize> latest = std::nullopt);

}  // namespace fxsmith
