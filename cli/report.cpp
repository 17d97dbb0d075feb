#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/suite.h"
#include "fuzz/triage/merge.h"
#include "reports/matrix.h"
#include "reports/text.h"

namespace fxsmith::cli {

Action declare_report(CLI::App& command) {
  struct Options {
    std::vector<std::filesystem::path> runs;
    std::filesystem::path earlier;
    std::filesystem::path out;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("DIR", options->runs, "The --out folders of campaigns and conformance runs")
      ->required();
  command.add_option("--out", options->out, "The folder for the merged reports and findings")
      ->required();
  command.add_option("--against", options->earlier,
                     "An earlier run of flows. Only the cases that have become worse then fail");
  return [options] {
    std::optional<Report> earlier;
    if (!options->earlier.empty()) earlier = read_report(options->earlier / "report.json");
    Report report = merge_runs(options->runs, options->out);
    if (earlier) {
      compare_with(*earlier, report);
      write_reports(report, options->out);
    }
    if (!report.cases.empty() || report.subjects.empty()) fmt::print("{}", suite_text(report));
    if (!report.subjects.empty()) fmt::print("{}", campaign_text(report, options->out));
    return report.exit_status();
  };
}

}  // namespace fxsmith::cli
