#include "fuzz/planted/planted_testing.h"
#include "fuzz/targets/pass_entry_points.h"

fxsmith::PassTarget fxsmith::pass_target() {
  register_planted_passes();
  return {1, 1};
}
