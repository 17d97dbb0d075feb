#include "cli/command_line.h"
#include "fuzz/planted/planted_testing.h"

int main(int argc, char** argv) {
  fxsmith::register_planted_passes();
  return fxsmith::run_command_line(argc, argv);
}
