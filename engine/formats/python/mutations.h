// Turning a functional graph's mutation outputs back into writes, which aliases would see.
#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "engine/ir/program.h"

namespace fxsmith::python {

// For each node, the first that may have the same storage: itself, unless it is a view.
std::unordered_map<std::string, std::string> storage_owners(const Graph& graph);

// The placeholders that a call or a mutation output writes to.
std::set<std::string> written_inputs(const Program& program);

// Where an input's new value is computed from its old one, and nothing reads that later, uses
// in-place operators instead of the mutation output. Export would keep a `copy_` to an input as one
// more node, though not one to a buffer.
Program with_inputs_mutated_in_place(Program program);

}  // namespace fxsmith::python
