#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/differential.h"
#include "conformance/suite.h"

namespace fxsmith::cli {

Action declare_differ(CLI::App& command) {
  const auto options = std::make_shared<DifferentialOptions>();
  command.add_option("PASS", options->passes, "Built-in passes (default: all that upstream has)");
  auto* time = command.add_option("--time", options->seconds, "Seconds in all (default: 10)");
  time->check(CLI::PositiveNumber);
  command.add_option("--runs", options->runs, "Programs for each pass")->excludes(time);
  command.add_option("--seed", options->seed, "The same seed gives the same programs (default: 0)");
  command.add_option("--out", options->out, "The folder for the reports and the reduced cases");
  command.add_option("--python", options->subject_options.python,
                     "The Python with upstream (default: FXSMITH_PYTHON, else python3)");
  return [options] {
    const Report report = run_differential(*options);
    fmt::print("{}", suite_text(report));
    if (!options->out.empty()) write_reports(report, options->out);
    return report.exit_status();
  };
}

}  // namespace fxsmith::cli
