#include "cli/commands.h"
#include "fuzz/replay/replay.h"

namespace fxsmith::cli {

Action declare_reduce(CLI::App& command) {
  struct Options {
    std::string file;
    std::string output;
    double seconds = 300;
    ReplayOptions replay;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->file, "A case, a libFuzzer artifact or a .pt2 model")
      ->required();
  command.add_option("SUBJECT", options->replay.subject, "Default: the passes that the file names");
  command.add_option("-o,--output", options->output, "The case to write")->required();
  command.add_option("--time", options->seconds, "Seconds to shrink for at most (default: 300)")
      ->check(CLI::PositiveNumber);
  add_reach_option(command, options->replay.grades);
  add_dialect_option(command, options->replay.dialect);
  add_subject_options(command, options->replay.subject_options);
  return [options] {
    return reduce_file(options->file, options->output, options->replay, options->seconds);
  };
}

}  // namespace fxsmith::cli
