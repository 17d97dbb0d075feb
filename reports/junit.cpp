// One test case for each subject, each finding and each conformance case. Some test case has a
// failure or an error exactly when the exit status is not 0.
#include <fmt/core.h>

#include <sstream>

#include "reports/markup.h"
#include "reports/report.h"
#include "reports/steps.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kLongestJunitMessage = 1000;
constexpr size_t kLongestJunitBody = 100'000;

pugi::xml_node add_test_case(pugi::xml_node suite, const std::string& group,
                             const std::string& name, double seconds = 0) {
  return add_element(
      suite, "testcase",
      {{"classname", group}, {"name", name}, {"time", fmt::format("{:.3f}", seconds)}});
}

// `kind` is failure, error or skipped.
void mark_test_case(pugi::xml_node test, const char* kind, const std::string& message,
                    const std::string& body) {
  add_element(test, kind, {{"message", shortened(message, kLongestJunitMessage)}},
              shortened(body, kLongestJunitBody));
}

void add_campaign_tests(pugi::xml_node suite, const Report& report,
                        const std::filesystem::path& folder) {
  for (const SubjectReport& subject : report.subjects) {
    const pugi::xml_node test = add_test_case(suite, subject.name, "is exercised");
    if (const std::optional<std::string> why = report.why_nothing_shown(subject)) {
      mark_test_case(test, report.kind == Report::Kind::Watch ? "skipped" : "error",
                     "nothing shown: " + *why, "");
    }
    add_element(test, "system-out", {}, subject_text(subject));
  }
  for (const FindingReport& finding : report.findings) {
    // Viewers fold test cases of one name into one.
    const std::string name = fmt::format("{} ({})", finding.diagnostic.rule, finding.cause);
    mark_test_case(add_test_case(suite, finding.subject, name),
                   finding.is_new() ? "failure" : "skipped",
                   fmt::format("{}: {}", finding.standing(), finding.diagnostic.str()),
                   finding_text(finding, folder));
  }
  for (const std::string& file : report.gone) {
    add_test_case(suite, "baseline", file + " no longer fails");
  }
}

void add_watch_tests(pugi::xml_node suite, const Report& report) {
  if (report.kind != Report::Kind::Watch) return;
  const pugi::xml_node script = add_test_case(suite, "script", "is judged", report.seconds);
  if (report.script_status != 0) {
    mark_test_case(script, "error", fmt::format("it ended with status {}", report.script_status),
                   "");
  } else if (report.exit_status() == kNothingShown) {
    mark_test_case(script, "error", "nothing shown: " + steps_summary(report), "");
  }
  size_t number = 0;
  for (const FoldedStep& row : folded_steps(report.steps)) {
    const StepReport& step = row.step;
    if (!step.changed || step.outcome == Outcome::Finding) continue;
    const pugi::xml_node test =
        add_test_case(suite, "steps", fmt::format("{} {}", ++number, row.label()), step.seconds);
    if (step.outcome != Outcome::Held) mark_test_case(test, "skipped", step.reason, "");
  }
}

void add_conformance_tests(pugi::xml_node suite, const Report& report) {
  for (const CaseReport& result : report.cases) {
    const pugi::xml_node test = add_test_case(suite, result.implementation + "." + result.system,
                                              result.name, result.seconds);
    if (result.status == CaseReport::Status::Passed) continue;
    mark_test_case(test, result.status == CaseReport::Status::Failed ? "failure" : "skipped",
                   fmt::format("{}: {}: {}", result.place(), status_name(result.status),
                               result.detail.substr(0, result.detail.find('\n'))),
                   result.detail);
  }
  if (report.nothing_ran()) {
    mark_test_case(add_test_case(suite, "fxsmith", "runs a case"), "error",
                   "nothing shown: no case ran", "");
  }
}

}  // namespace

std::string report_junit(const Report& report, const std::filesystem::path& folder) {
  pugi::xml_document document;
  const pugi::xml_node suites = document.append_child("testsuites");
  static constexpr std::array kCommands{"fxsmith fuzz", "fxsmith conform", "fxsmith watch"};
  const pugi::xml_node suite =
      add_element(suites, "testsuite", {{"name", kCommands.at(static_cast<size_t>(report.kind))}});
  add_watch_tests(suite, report);
  add_campaign_tests(suite, report, folder);
  add_conformance_tests(suite, report);
  for (pugi::xml_node totals : {suites, suite}) {
    totals.append_attribute("time") = fmt::format("{:.3f}", report.seconds).c_str();
    totals.append_attribute("tests") = suite.select_nodes("testcase").size();
    totals.append_attribute("failures") = suite.select_nodes("testcase/failure").size();
    totals.append_attribute("errors") = suite.select_nodes("testcase/error").size();
    totals.append_attribute("skipped") = suite.select_nodes("testcase/skipped").size();
  }
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace fxsmith
