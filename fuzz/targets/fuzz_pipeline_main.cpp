// Pipelines of built-in passes, in any order.
#include "fuzz/targets/pass_entry_points.h"
#include "fuzz/targets/short_stacks.h"

fxsmith::PassTarget fxsmith::pass_target() { return {2, 4}; }
