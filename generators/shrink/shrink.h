// Makes a program smaller and plainer for as long as a test still accepts it.
#pragma once

#include <functional>

#include "engine/ir/program.h"

namespace fxsmith {

// It must also turn down what is not valid: a step only aims at validity.
using Acceptance = std::function<bool(const Program&)>;

// Gives the values of these nodes on the example inputs, for a program that is too large for the
// reference interpreter. Those that it leaves out are seeded.
using Tracer = std::function<NameMap<Value>(const Program&, const std::vector<std::string>&)>;

// `program` is one that `accepts` accepts. Operators need not be known to the engine.
// Ends when no step is accepted any more, or when `gives_up` says so.
Program shrink(Program program, const Acceptance& accepts,
               const std::function<bool()>& gives_up = nullptr, const Tracer& tracer = nullptr);
// For a test that takes a second. It leaves as few calls, but tries the lesser steps all at once.
Program shrink_sparingly(Program program, const Acceptance& accepts,
                         const std::function<bool()>& gives_up, const Tracer& tracer);

}  // namespace fxsmith
