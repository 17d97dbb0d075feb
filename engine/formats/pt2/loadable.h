#pragma once

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

// The same computation in a form that PyTorch's loader and verifier take: every node has a `val`
// and a name that generated Python can use, and no two mutations share a node.
// Throws InputError for a program that no archive can hold.
Program loadable_form(Program program);

}  // namespace fxsmith::pt2
