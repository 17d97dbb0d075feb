// Which pass inside a manager or a flow is guilty: by probes, and then by leaving out.
#pragma once

#include "engine/trial/trial.h"

namespace fxsmith {

// Sets the `inner_pass` of the finding that `subject` gives on `source`: the first pass that is
// wrong on its own input, else one without which the trial holds, else the runtime of a flow.
void blame_inner_pass(const Program& source, Verdict& verdict, Subject& subject);

}  // namespace fxsmith
