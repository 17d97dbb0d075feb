// Follows which value each byte of the arenas holds, using no lifetime that a planner computed.
//
// The state says of each tensor that it is unwritten, that it holds its value, or that a write to
// another tensor has destroyed that value; and whose bytes it stands for, because a branch's result
// is bound to that of the arm that ran. Where two arms join, a tensor holds its value only if it
// does after both. A loop's body is followed until the state at its head is steady. The caller
// writes the inputs before the first step, and reads the outputs and the state after the last, so
// a plan that is sound for one call is sound for the next.
//
// No conflict proves that on every path, and at all sizes up to the bounds, each read finds the
// value that was meant for it. It cannot prove:
// - that the steps compute the right thing, or that a write which should be there is there;
// - that a kernel or a delegate stays within its arguments.
// It errs towards a conflict in that every arm is taken to be possible, and every call to read all
// of its operands and write all of its results, in any order.
#pragma once

#include <vector>

#include "engine/memory/plan.h"

namespace fxsmith {

// Step N runs at time N + 1. At time 0 the caller writes, and after the last step the next call
// begins.
using PlanTime = size_t;

struct Conflict {
  enum class Kind : uint8_t {
    Overwritten,  // `culprit` was written on `lost`, which is read later.
    Overlap,      // The call that writes `culprit` also reads or writes `lost`.
    Unwritten,    // `lost` is read before it is written. There is no culprit.
  };
  Kind kind;
  TensorId lost;
  TensorId culprit;
  PlanTime written;
  PlanTime read;
};

// From a tensor's first write to its last read.
struct Span {
  PlanTime first;
  PlanTime last;
};

struct Trace {
  std::vector<Conflict> conflicts;         // One for each pair of tensors.
  std::vector<std::optional<Span>> spans;  // By tensor; nothing for one that is never touched.
};

// Takes time n log n for each level of nesting. Throws Unsupported where nesting would make it
// far more than that.
Trace trace_plan(const Plan& plan);

}  // namespace fxsmith
