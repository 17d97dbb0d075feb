#include <fmt/core.h>

#include "cli/commands.h"
#include "conformance/suite.h"

namespace fxsmith::cli {
namespace {

struct ConformOptions {
  std::vector<std::filesystem::path> paths;
  std::string implementation = "native";
  Selection selection;
  std::string subject;
  std::filesystem::path expectations;
  std::filesystem::path out;
  SubjectOptions subject_options;
};

ExitStatus conform(ConformOptions options) {
  if (options.paths.empty()) options.paths = {conformance_folder() / "cases"};
  if (options.expectations.empty()) {
    options.expectations =
        conformance_folder() / "expectations" / (options.implementation + ".yaml");
  }
  std::vector<Case> suite = find_cases(options.paths);
  std::erase_if(suite, [&](const Case& each) { return !is_selected(each, options.selection); });
  if (!options.subject.empty()) use_subject(suite, options.subject);
  const KnownDifferences known = read_known_differences(options.expectations);
  const auto implementation = options.implementation == "torch"
                                  ? torch_implementation(options.subject_options)
                                  : native_implementation(options.subject_options);
  const Report report = run_suite(suite, *implementation, known);
  fmt::print("{}", suite_text(report));
  if (!options.out.empty()) write_reports(report, options.out);
  return report.exit_status();
}

}  // namespace

Action declare_conform(CLI::App& command) {
  const auto options = std::make_shared<ConformOptions>();
  Selection& selection = options->selection;
  command.add_option("PATH", options->paths, "Files or folders (default: the project's cases)");
  command
      .add_option("--impl", options->implementation, "native (default), or torch for upstream's")
      ->transform(CLI::IsMember({"native", "torch"}, CLI::ignore_case));
  command.add_option("--name", selection.names, "Only cases with this text in their name")
      ->allow_extra_args(false);
  command.add_option("--tag", selection.tags, "Only cases with this tag, or of this system")
      ->allow_extra_args(false);
  command.add_option("--without-tag", selection.without_tags, "No cases with this tag or system")
      ->allow_extra_args(false);
  command.add_option("--subject", options->subject, "Run this in place of each case's passes");
  command.add_option("--expectations", options->expectations, "A YAML file of known differences");
  command.add_option("--out", options->out, "The folder for the reports");
  add_subject_options(command, options->subject_options);
  return [options] { return conform(*options); };
}

}  // namespace fxsmith::cli
