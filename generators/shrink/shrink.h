// Makes a program smaller and plainer for as long as a test still accepts it.
#pragma once

#include <functional>

#include "engine/ir/program.h"

namespace fxsmith {

// It must also turn down what is not valid: a step only aims at validity.
using Acceptance = std::function<bool(const Program&)>;

// `program` is one that `accepts` accepts. Operators need not be known to the engine.
// Ends when no step is accepted any more, or when `gives_up` says so.
Program shrink(Program program, const Acceptance& accepts,
               const std::function<bool()>& gives_up = nullptr);

}  // namespace fxsmith
