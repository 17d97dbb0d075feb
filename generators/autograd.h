#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Autograd refuses running statistics that require a gradient, in eager mode and in export alike.
// And it gives a while_loop's results as views at an unknown offset, which export cannot pass to
// further control flow. It also refuses a sum or a product into integers. This turns
// `requires_grad` off for the parameters that any of these reads.
void freeze_for_export(Program& program);

}  // namespace fxsmith
