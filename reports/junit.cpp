// One test case for each subject, each finding and each conformance case.
#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "reports/report.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

class JunitSuite {
 public:
  explicit JunitSuite(pugi::xml_node suite) : suite_(suite) {}

  pugi::xml_node add(const std::string& group, const std::string& name, double seconds) {
    pugi::xml_node test = suite_.append_child("testcase");
    test.append_attribute("classname") = printable(group).c_str();
    test.append_attribute("name") = printable(name).c_str();
    test.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
    return test;
  }

  // `kind` is failure, error or skipped.
  static void mark(pugi::xml_node test, const char* kind, const std::string& message,
                   const std::string& body) {
    pugi::xml_node mark = test.append_child(kind);
    mark.append_attribute("message") = printable(message).c_str();
    mark.text() = printable(body).c_str();
  }

  void add_totals() {
    const auto total = [&](const char* name, const char* path) {
      suite_.append_attribute(name) = suite_.select_nodes(path).size();
    };
    total("tests", "testcase");
    total("failures", "testcase/failure");
    total("errors", "testcase/error");
    total("skipped", "testcase/skipped");
  }

 private:
  pugi::xml_node suite_;
};

}  // namespace

std::string report_junit(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node node = document.append_child("testsuites").append_child("testsuite");
  node.append_attribute("name") =
      report.kind == Report::Kind::Campaign ? "fxsmith fuzz" : "fxsmith conform";
  node.append_attribute("time") = fmt::format("{:.3f}", report.seconds).c_str();
  JunitSuite suite(node);

  for (const SubjectReport& subject : report.subjects) {
    pugi::xml_node test = suite.add(subject.name, "changes programs, and they hold", 0);
    if (const std::optional<std::string> why = subject.why_nothing_shown()) {
      JunitSuite::mark(test, "error", "nothing shown: " + *why, "");
    }
    test.append_child("system-out").text() = subject_text(subject).c_str();
  }
  for (const FindingReport& finding : report.findings) {
    JunitSuite::mark(suite.add(finding.subject, finding.diagnostic.rule, finding.seconds),
                     finding.confirmed ? "failure" : "skipped", finding.diagnostic.str(),
                     finding_text(finding, ""));
  }
  for (const CaseReport& result : report.cases) {
    const pugi::xml_node test =
        suite.add(result.implementation + "." + result.system, result.name, result.seconds);
    if (result.status == CaseReport::Status::Passed) continue;
    JunitSuite::mark(test, result.status == CaseReport::Status::Failed ? "failure" : "skipped",
                     fmt::format("{}:{}: {}", result.file, result.line, status_name(result.status)),
                     result.detail);
  }
  suite.add_totals();
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace fxsmith
