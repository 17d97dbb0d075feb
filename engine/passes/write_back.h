// `write-back`: each mutation output becomes a `copy_` into its target, so that the graph itself
// does all that a call does.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

// The copies come last and in the order of the outputs, which is when a caller would make them.
bool write_back(Program& program);
Pass write_back_pass();

}  // namespace fxsmith
