// What export does to the inputs of a program and of its subgraphs.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// One tensor under several names is read by one: a constant's first, and a weight's last.
void merge_tied_tensors(Program& program);
// A `cond`, `map` or `while_loop` is given only those of its extra operands that a body reads.
void drop_unread_operands(Graph& graph);
// As `named_buffers` goes: a module's own, and then those of its children.
void order_buffer_mutations(Program& program);

}  // namespace fxsmith
