#pragma once

namespace fxsmith {

// The whole `fxsmith` command. An embedder calls it from main, after register_pass.
int run_command_line(int argc, const char* const* argv);

}  // namespace fxsmith
