#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

// A program that is a change or two away from a trigger. It mostly still meets the conditions, so
// what differs is what the pass did not look at.
std::optional<Program> vary(Trigger trigger, const Workshop& shop);

}  // namespace fxsmith
