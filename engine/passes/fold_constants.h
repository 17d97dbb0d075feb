// `fold-constants`: computes the top-level calls that read only state which nothing mutates.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

// Results become constants named `folded_N`. State that only folded calls read is dropped.
bool fold_constants(Program& program);
Pass fold_constants_pass();

}  // namespace fxsmith
