#include "conformance/flow_suite.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/case/yaml.h"
#include "engine/ir/quoting.h"
#include "fuzz/packs.h"
#include "fuzz/reducer.h"

namespace fxsmith {
namespace {

constexpr size_t kCasesBetweenLines = 100;

bool has_program_for_flow(const Case& source) {
  return source.program && source.program->lifted && source.program->dialect != Dialect::Edge &&
         source.program->graph.call_count() > 0 &&
         check_program(*source.program).diagnostics.empty();
}

std::string last_operator_of(const Program& program) {
  std::string last;
  for (const Node& node : program.graph.nodes) {
    if (node.is_call() && !node.calls(kGetItem)) last = node.target;
  }
  return last;
}

CaseReport::Status status_for(Grade grade) {
  if (grade >= Grade::Fails) return CaseReport::Status::Failed;
  return grade <= Grade::FellBack ? CaseReport::Status::Passed : CaseReport::Status::Skipped;
}

// A short cut never confirms. A script takes seconds, so one stands for all that fail alike.
class Confirmer {
 public:
  void settle(const Program& program, Verdict& verdict, Subject& flow) {
    if (verdict.outcome != Outcome::Finding || shown_.contains({verdict.rule(), verdict.site}))
      return;
    const Confirmation confirmation = flow.confirm(program, verdict);
    if (confirmation.confirmed) {
      shown_.emplace(verdict.rule(), verdict.site);
      return;
    }
    verdict.reason = fmt::format("{}, but {}", verdict.str(), confirmation.reason);
    verdict.outcome = Outcome::Unchecked;
  }

 private:
  std::set<std::pair<std::string, std::string>> shown_;
};

CaseReport graded(const Case& source, const Verdict& verdict, const Subject& flow,
                  const std::optional<ExpectedGrades>& expected) {
  const Grade grade = grade_of(verdict);
  CaseReport result{.name = source.name,
                    .file = source.file,
                    .line = source.line,
                    .system = source.system.empty() ? "other" : source.system,
                    .implementation = flow.name(),
                    .status = status_for(grade),
                    .detail = verdict.outcome == Outcome::Held ? "" : verdict.str() + "\n",
                    .grade = grade,
                    .op = last_operator_of(source.program.value()),
                    .graph = graph_text(source.program.value())};
  if (!expected) return result;
  const auto listed = expected->find(source.name);
  const Grade wanted = listed != expected->end() ? listed->second : Grade::Right;
  if (grade != wanted) {
    result.status = CaseReport::Status::Failed;
    result.detail.insert(
        0, fmt::format("expected {}, found {}\n", grade_name(wanted), grade_name(grade)));
  } else if (grade >= Grade::Fails) {
    result.status = CaseReport::Status::KnownDifference;
  }
  return result;
}

}  // namespace

ExpectedGrades read_expected_grades(const std::filesystem::path& path) {
  const std::string text = cases::read_yaml_file(path);
  return cases::in_file(path.string(), [&] {
    cases::Budget budget(text.size());
    ExpectedGrades expected;
    for (const cases::Yaml& document : cases::load_yaml(text, budget)) {
      const cases::Yaml* version = document.find("version");
      if (version != nullptr && version->integer() != 1)
        version->fail("this fxsmith reads version 1");
      document.allow({"version", "grades"});
      document["grades"].allow({kGradeNames.begin(), kGradeNames.end()});
      for (size_t grade = 0; grade < kGradeNames.size(); ++grade) {
        for (const cases::Yaml& name : document["grades"][kGradeNames.at(grade)].items()) {
          if (!expected.emplace(name.text(), static_cast<Grade>(grade)).second)
            name.fail("this case is listed twice");
        }
      }
    }
    return expected;
  });
}

std::string expected_grades_text(const Report& report) {
  std::string text = "# A case that is not listed is right. With";
  for (const auto& [package, version] : report.versions)
    text += fmt::format(" {} {},", package, version);
  text.back() = '.';
  text += "\nversion: 1\ngrades:\n";
  for (size_t grade = 1; grade < kGradeNames.size(); ++grade) {
    std::string names;
    for (const CaseReport& result : report.cases) {
      if (result.grade == static_cast<Grade>(grade)) names += "\n    - " + quote(result.name);
    }
    text += fmt::format("  {}:{}\n", kGradeNames.at(grade), names.empty() ? " []" : names);
  }
  return text;
}

Grade grade_of(const Verdict& verdict) {
  switch (verdict.outcome) {
    case Outcome::Held: return verdict.changed ? Grade::Right : Grade::FellBack;
    case Outcome::Refused: return Grade::Refused;
    case Outcome::Finding: break;
    default: return Grade::Unchecked;
  }
  const bool is_loud = family_of(verdict.rule()) == "crash" ||
                       verdict.rule() == "result/fails-to-run" ||
                       verdict.rule() == "memory/kernel-dim-order";
  return is_loud ? Grade::Fails : Grade::Wrong;
}

Report run_flow_suite(const std::vector<Case>& suite, Subject& flow, const SubjectOptions& options,
                      const std::optional<ExpectedGrades>& expected) {
  std::vector<const Case*> cases;
  for (const Case& each : suite) {
    if (has_program_for_flow(each)) cases.push_back(&each);
  }
  Report report{.kind = Report::Kind::Conformance, .versions = flow.facts().versions};
  Packer packer;
  Confirmer confirmer;
  while (report.cases.size() < cases.size()) {
    const size_t first = report.cases.size();
    const size_t count = std::min(options.through_export ? 1 : packer.size(), cases.size() - first);
    std::vector<Program> programs;
    for (const Case* each : std::span(cases).subspan(first, count))
      programs.push_back(each->program.value());
    const Clock::time_point start = Clock::now();
    std::vector<Verdict> verdicts = packer.judge(programs, flow, options.scope());
    for (size_t at = 0; at < count; ++at) confirmer.settle(programs[at], verdicts[at], flow);
    const double seconds = Seconds(Clock::now() - start).count();
    report.seconds += seconds;
    for (size_t at = 0; at < count; ++at) {
      report.cases.push_back(graded(*cases[first + at], verdicts[at], flow, expected));
      report.cases.back().seconds = seconds / static_cast<double>(count);
      if (report.cases.size() % kCasesBetweenLines == 0)
        fmt::print(stderr, "{} of {} cases\n", report.cases.size(), cases.size());
    }
  }
  return report;
}

}  // namespace fxsmith
