#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/flow_suite.h"
#include "engine/formats/files.h"
#include "engine/ir/errors.h"

namespace fxsmith::cli {
namespace {

struct ConformOptions {
  std::vector<std::filesystem::path> paths;
  std::string implementation = "native";
  Selection selection;
  std::string subject;
  std::filesystem::path expectations;
  std::filesystem::path new_expectations;
  std::filesystem::path out;
  SubjectOptions subject_options;
};

std::filesystem::path own_expectations(const std::string& implementation) {
  return conformance_folder() / "expectations" / (implementation + ".yaml");
}

Report run_on_flow(const std::vector<Case>& suite, const ConformOptions& options) {
  std::optional<ExpectedGrades> expected;
  if (!options.expectations.empty()) expected = read_expected_grades(options.expectations);
  const std::string name =
      (options.subject.empty() ? "" : options.subject + ",") + options.implementation;
  SubjectOptions settings = options.subject_options;
  settings.shortens_scripts = false;
  const auto flow = open_subject(name, settings);
  if (!flow->facts().emits)
    throw InputError(
        fmt::format("--impl: {} is not native, torch or a flow", options.implementation));
  Report report = run_flow_suite(suite, *flow, options.subject_options, expected);
  if (!options.new_expectations.empty())
    write_file(options.new_expectations, expected_grades_text(report));
  return report;
}

Report run_on_systems(std::vector<Case> suite, const ConformOptions& options) {
  if (!options.new_expectations.empty()) throw InputError("--write-expectations is for a flow");
  if (!options.subject.empty()) use_subject(suite, options.subject);
  const KnownDifferences known =
      read_known_differences(options.expectations.empty() ? own_expectations(options.implementation)
                                                          : options.expectations);
  const auto implementation = options.implementation == "torch"
                                  ? torch_implementation(options.subject_options)
                                  : native_implementation(options.subject_options);
  return run_suite(suite, *implementation, known);
}

ExitStatus conform(ConformOptions options) {
  const std::string lower_case = CLI::detail::to_lower(options.implementation);
  const bool is_flow = lower_case != "native" && lower_case != "torch";
  if (!is_flow) options.implementation = lower_case;
  if (options.paths.empty()) {
    const bool wants_operators =
        is_flow || std::ranges::count(options.selection.tags, "operators") > 0;
    if (!is_flow || !options.selection.tags.empty())
      options.paths = {conformance_folder() / "cases"};
    if (wants_operators) options.paths.push_back(conformance_folder() / "operators");
  }
  std::vector<Case> suite = find_cases(options.paths);
  std::erase_if(suite, [&](const Case& each) { return !is_selected(each, options.selection); });
  const Report report = is_flow ? run_on_flow(suite, options) : run_on_systems(suite, options);
  fmt::print("{}", suite_text(report));
  if (!options.out.empty()) write_reports(report, options.out);
  return report.exit_status();
}

}  // namespace

Action declare_conform(CLI::App& command) {
  const auto options = std::make_shared<ConformOptions>();
  Selection& selection = options->selection;
  command.add_option("PATH", options->paths, "Files or folders (default: the project's cases)");
  command.add_option("--impl", options->implementation,
                     "native (default), torch for upstream's, or a flow");
  command.add_option("--name", selection.names, "Only cases with this text in their name")
      ->allow_extra_args(false);
  command.add_option("--tag", selection.tags, "Only cases with this tag, or of this system")
      ->allow_extra_args(false);
  command.add_option("--without-tag", selection.without_tags, "No cases with this tag or system")
      ->allow_extra_args(false);
  command.add_option("--subject", options->subject, "Run this in place of each case's passes");
  command.add_option("--expectations", options->expectations, "A YAML file of known differences");
  command.add_option("--write-expectations", options->new_expectations,
                     "Where to write the grades that a flow gets, for --expectations");
  command.add_option("--out", options->out, "The folder for the reports");
  add_subject_options(command, options->subject_options);
  return [options] { return conform(*options); };
}

}  // namespace fxsmith::cli
