// Where in the user's model a finding shows.
#pragma once

#include "reports/report.h"

namespace fxsmith {

// Of the first node that differs, or that breaks the rule. Empty if the step gave no program.
Whereabouts whereabouts_of(const Verdict& verdict, Executor& executor);
// Of the call in `whole` that is likeliest to have become the last one of the `reduced` program.
Whereabouts whereabouts_like(const Program& reduced, const Program& whole);
// They hold paths of this machine.
void forget_sources(Program& program);

}  // namespace fxsmith
