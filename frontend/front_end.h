// A pass only ever sees what the real front end gives, so a program is brought into that form
// first. Otherwise it could fail on one that no user can make, and the finding would not be
// confirmed.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// What `export`, and for a core program `run_decompositions`, leave of `source`. Throws Refusal
// if no model gives such a program.
Program as_exported(Program source);

// With the nodes that export adds: assertions, and in the aten dialect a getitem for each result.
Program as_traced(Program exported);

// Whether only the real `run_decompositions` can tell what it makes of such a program.
bool needs_real_decompositions(const Program& exported);

// What `to_edge` makes of a core program. Throws Refusal where `to_edge` would raise.
Program as_edge(Program core);

// The operators of an edge program that decomposition removes. `to_edge` keeps such a one if it is
// asked to, as it is by a partitioner.
std::vector<std::string> preserved_operators(const Program& program);

// In every graph.
void drop_dead_nodes(Program& program);
// Removes each input of this kind that is neither read nor written, with what is stored for it.
void drop_unused_inputs(Program& program, InputKind kind);

}  // namespace fxsmith
