// `plan-memory`: gives every alloc an offset in one arena, and reuses the bytes of dead tensors.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

// Runs `to-out-variant` and `write-back` first, and throws Refusal where they do, and for a
// subgraph that two calls share. A program keeps the plan that it has, unless those two change it.
bool plan_memory(Program& program);
Pass plan_memory_pass();

}  // namespace fxsmith
