// For a fault that names no node: a lowering that raises, or a file that is wrong. Lowering a whole
// model at each step of a reduction would take hours, but its layers repeat.
#pragma once

#include "engine/trial/cut.h"

namespace fxsmith {

// Runs of a few calls, in order, that together hold each kind of call with its neighbours.
std::vector<Positions> windows_of(const Program& program);
// As a program, on the values that reach it. Throws Unsupported.
Program program_of_window(const Positions& window, const Runnable& whole);

}  // namespace fxsmith
