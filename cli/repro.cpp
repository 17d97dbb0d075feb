#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/runner.h"
#include "engine/formats/program_file.h"
#include "engine/ir/errors.h"
#include "fuzz/replay/replay.h"
#include "reports/text.h"

namespace fxsmith::cli {
namespace {

// A case with expectations fails as it would under `conform`.
ExitStatus report_case(const Case& stored, const SubjectOptions& options) {
  const CaseReport result = run_case(stored, options);
  fmt::print("{}\n",
             printable(fmt::format("{}:{}: {}: {}\n{}", result.file, result.line, result.name,
                                   status_name(result.status), result.detail)));
  if (result.status == CaseReport::Status::Skipped) return kNothingShown;
  return result.status == CaseReport::Status::Failed ? kFailed : kHeld;
}

}  // namespace

Action declare_repro(CLI::App& command) {
  struct Options {
    std::vector<std::string> files;
    ReplayOptions replay;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files, "Cases or libFuzzer artifacts")->required();
  command.add_option("--subject", options->replay.subject,
                     "Run this in place of the case's passes");
  add_dialect_option(command, options->replay.dialect);
  add_subject_options(command, options->replay.subject_options);
  return [options] {
    std::set<ExitStatus> statuses;
    for (const std::string& file : options->files) {
      const std::vector<Case> cases = load_cases(file);
      if (cases.empty()) throw InputError(fmt::format("{}: it holds no case", file));
      for (const Case& stored : cases) {
        statuses.insert(stored.scenario ? report_case(stored, options->replay.subject_options)
                                        : report_replay(stored, file, options->replay));
      }
    }
    return statuses.contains(kFailed) ? kFailed : *statuses.rbegin();
  };
}

}  // namespace fxsmith::cli
