#pragma once

#include "fuzz/watch/events.h"

namespace fxsmith {

// Makes the tensors that a script feeds to its file the example inputs of the lowering `step`.
// Says whether they are new. Throws Unsupported if the program is not meant for them.
bool take_fed_inputs(ObservedStep& step, const std::vector<Value>& tensors);

}  // namespace fxsmith
