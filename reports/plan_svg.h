// Memory plans for people: as a listing, and as a picture of address against time.
#pragma once

#include <string>
#include <vector>

#include "engine/memory/plan.h"

namespace fxsmith {

// Both give each arena's peak beside its lower bound, and throw Unsupported as trace_plan does.
std::string plan_text(const std::vector<Plan>& plans);
// One panel for each arena of each plan, with the conflicts marked.
std::string plan_svg(const std::vector<Plan>& plans);

}  // namespace fxsmith
