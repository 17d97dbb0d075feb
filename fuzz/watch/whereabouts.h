// Where in the user's model a finding shows.
#pragma once

#include "reports/report.h"

namespace fxsmith {

// Of the first node that differs, or that breaks the rule. Empty if the step gave no program.
Whereabouts whereabouts_of(const Verdict& verdict, Executor& executor);
Whereabouts whereabouts_of_last_call(const Program& program);
// They hold paths of this machine.
void forget_sources(Program& program);

}  // namespace fxsmith
