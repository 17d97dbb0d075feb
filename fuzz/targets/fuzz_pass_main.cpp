// Each built-in pass by itself.
#include "fuzz/targets/pass_entry_points.h"

fxsmith::PassTarget fxsmith::pass_target() { return {1, 1}; }
