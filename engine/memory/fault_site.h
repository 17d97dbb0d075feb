// Tells the faults of one planner apart, for which the same lines of it run on every program.
#pragma once

#include "engine/ir/diagnostic.h"
#include "engine/memory/plan.h"

namespace fxsmith {

// The kind of fault in the plans that `diagnostic` is about, in words that name no value and no
// step. Empty for one of another family, unless state that is never written explains it.
std::string fault_site(const std::vector<Plan>& plans, const Diagnostic& diagnostic);

}  // namespace fxsmith
