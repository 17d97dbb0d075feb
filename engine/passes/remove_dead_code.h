// `remove-dead-code`: drops the nodes that no output and no effect needs, in subgraphs too.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

bool remove_dead_code(Program& program);
Pass remove_dead_code_pass();

}  // namespace fxsmith
