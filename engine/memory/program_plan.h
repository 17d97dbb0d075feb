// A planned program carries its plan in its own calls, so that every format keeps it:
//
//   arenas = memory.arenas([64])
//   alloc = memory.alloc(([2, 3], f32), arena=0, offset=32)
//
// Inputs and state lie outside the arenas. A `cond` gives the very tensors that its arm gave, and a
// loop copies the results of each iteration out of the arenas.
#pragma once

#include "engine/ir/program.h"
#include "engine/memory/plan.h"

namespace fxsmith {

// Whether it declares arenas or places an alloc.
bool is_planned(const Program& program);
// Whether this higher-order call is one that repeats its subgraphs and copies their results.
bool is_loop(const Node& call);

// Takes a program that holds to the other rules. Throws Unsupported if it declares its arenas
// twice or late, or calls its subgraphs from very many places.
Plan plan_of(const Program& program);

}  // namespace fxsmith
