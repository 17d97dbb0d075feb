#pragma once

#include "generators/workbench.h"

namespace fxsmith {

// Gives an operator to try in a subgraph, or null.
using OperatorSupply = std::function<const Operator*()>;

// Adds a `cond`, a `map` or a `while_loop`. Throws as Workbench::add_call does.
void add_control_flow(Workbench& bench, const OperatorSupply& supply);

}  // namespace fxsmith
