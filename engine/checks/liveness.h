// Which nodes a graph cannot do without.
#pragma once

#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// For each node of `graph`, which is the program's own or a subgraph: whether it is an input, has
// an effect, is named by a preserved module signature, or is read by the output or one of those.
std::vector<bool> live_nodes(const Program& program, const Graph& graph, bool is_top_level);

}  // namespace fxsmith
