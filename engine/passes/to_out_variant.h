// `to-out-variant`: each functional call becomes its out overload, with an alloc for each result.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

// Throws Refusal, and then changes nothing: for all operators without an out variant together, for
// an unbounded size, for a view that a copy cannot stand in for, and once memory is planned.
bool to_out_variant(Program& program);
Pass to_out_variant_pass();

}  // namespace fxsmith
