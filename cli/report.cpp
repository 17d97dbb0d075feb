#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/suite.h"
#include "fuzz/triage/merge.h"
#include "reports/text.h"

namespace fxsmith::cli {

Action declare_report(CLI::App& command) {
  struct Options {
    std::vector<std::filesystem::path> runs;
    std::filesystem::path out;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("DIR", options->runs, "The --out folders of campaigns and conformance runs")
      ->required();
  command.add_option("--out", options->out, "The folder for the merged reports and findings")
      ->required();
  return [options] {
    const Report report = merge_runs(options->runs, options->out);
    if (!report.cases.empty() || report.subjects.empty()) fmt::print("{}", suite_text(report));
    if (!report.subjects.empty()) fmt::print("{}", campaign_text(report, options->out));
    return report.exit_status();
  };
}

}  // namespace fxsmith::cli
