#pragma once

#include "engine/memory/plan.h"

namespace fxsmith {

// For each arena, the most bytes that its tensors need at one time: in this order of steps, no
// placement that keeps results apart from operands does with less. It looks at two paths, that
// through every first arm and that through every second one. Throws Unsupported as trace_plan does.
std::vector<uint64_t> arena_lower_bounds(const Plan& plan);

}  // namespace fxsmith
