#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Autograd refuses running statistics that require a gradient, in eager mode and in export alike.
// And it gives a while_loop's results as views at an unknown offset, which export cannot pass to
// further control flow. This turns `requires_grad` off for the parameters that either reads.
void freeze_for_export(Program& program);

}  // namespace fxsmith
