// Pipelines of built-in passes, in any order.
#include "fuzz/targets/pass_entry_points.h"

fxsmith::PassTarget fxsmith::pass_target() { return {2, 4}; }
