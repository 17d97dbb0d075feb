#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Autograd refuses running statistics that require a gradient, in eager mode and in export alike.
// This turns `requires_grad` off for the parameters from which any are computed.
void freeze_statistics(Program& program);

}  // namespace fxsmith
