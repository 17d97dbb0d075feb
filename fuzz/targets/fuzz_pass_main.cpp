// Each built-in pass by itself.
#include "fuzz/targets/pass_entry_points.h"
#include "fuzz/targets/short_stacks.h"

fxsmith::PassTarget fxsmith::pass_target() { return {1, 1}; }
