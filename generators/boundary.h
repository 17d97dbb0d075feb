#pragma once

#include "generators/workbench.h"

namespace fxsmith {

// Ends a program: returns what nothing reads and what is `exposed`, now and then adds inputs and
// outputs of the unusual kinds, and nests both in pytrees.
Program finish_program(Workbench& bench, const std::vector<SlotId>& exposed);

}  // namespace fxsmith
