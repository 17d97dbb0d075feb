#pragma once

#include "generators/workbench.h"

namespace fxsmith {

// Now and then adds inputs that nothing reads yet: literals, tensors and state.
void add_unusual_inputs(Workbench& bench);

// Ends a program: returns what nothing reads and what is `exposed`, now and then adds inputs and
// outputs of the unusual kinds, and nests both in pytrees.
Program finish_program(Workbench& bench, const std::vector<SlotId>& exposed);

}  // namespace fxsmith
