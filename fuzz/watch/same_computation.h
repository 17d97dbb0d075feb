#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Whether `after` makes no call that `before` does not make on the same values, and gives the same
// ones. The edge form of an operator, and the copying form of a view, count as that operator. It is
// a proof, so nothing need be run. False for a program that writes in place or draws.
bool is_same_computation(const Program& before, const Program& after);

}  // namespace fxsmith
