// The layers of `torch.nn` that passes find by their class, as with `get_source_partitions`.
// A class is named as export records it: `torch.nn.modules.linear.Linear`.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Puts the calls that such a layer would make, on tensors that it would hold, in a module of its
// class. Calls that are in a layer already stay there.
void label_layers(Program& program, const std::vector<std::string>& classes);

// Patterns of each layer, of each after each other, and of all in this order. A get_attr in one
// stands for a parameter.
std::vector<GraphRef> layer_patterns(const std::vector<std::string>& classes, Dialect dialect);

}  // namespace fxsmith
