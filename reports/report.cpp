#include "reports/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/formats/files.h"
#include "engine/formats/source_paths.h"

namespace fxsmith {

size_t SubjectReport::trials() const {
  return std::accumulate(outcomes.begin(), outcomes.end(), size_t{0});
}

void SubjectReport::merge(const SubjectReport& other) {
  if (other.trials() == 0) return;
  if (trials() == 0) unreached_lines = other.unreached_lines;
  // Runs on two machines have the same files in different folders.
  const auto place_of = [](const SourceLine& line) {
    return std::pair(std::string_view(line.file).substr(line.file.rfind('/') + 1), line.number);
  };
  std::set<std::pair<std::string_view, int>> also_unreached;
  for (const SourceLine& line : other.unreached_lines) also_unreached.insert(place_of(line));
  std::erase_if(unreached_lines,
                [&](const SourceLine& line) { return !also_unreached.contains(place_of(line)); });
  line_count = std::max(line_count, other.line_count);
  if (lines_by_file.empty()) lines_by_file = other.lines_by_file;
  for (size_t i = 0; i < kOutcomeCount; ++i) outcomes.at(i) += other.outcomes.at(i);
  if (other.unmet && (!unmet || other.unmet->depth > unmet->depth)) unmet = other.unmet;
  changed += other.changed;
  elements += other.elements;
  changed_and_held += other.changed_and_held;
  for (const auto tally :
       {&SubjectReport::dialects, &SubjectReport::operators, &SubjectReport::dtypes,
        &SubjectReport::features, &SubjectReport::reasons, &SubjectReport::hygiene}) {
    for (const auto& [key, times] : other.*tally) (this->*tally)[key] += times;
  }
}

std::optional<std::string> SubjectReport::why_nothing_shown() const {
  if (count(Outcome::ToolError) * 100 > trials()) {
    return fmt::format("{} of {} trials were tool errors", count(Outcome::ToolError), trials());
  }
  if (changed == 0) return "it never changed a program";
  if (changed_and_held == 0) return "no trial in which it changed a program held";
  return std::nullopt;
}

size_t FindingReport::urgency() const {
  if (known) return 1;
  if (confirmed) return 0;
  return interrupted ? 2 : 3;
}

std::string_view FindingReport::standing() const {
  return std::array{"new", "known", "interrupted", "unconfirmed"}.at(urgency());
}

std::set<std::string> FindingReport::rules() const {
  std::set<std::string> all(other_rules.begin(), other_rules.end());
  all.insert(diagnostic.rule);
  return all;
}

std::filesystem::path script_path_for(const std::filesystem::path& case_path) {
  // The suffix keeps a case `fuse.yaml` from overwriting the `fuse.py` that it is about.
  return case_path.parent_path() / (case_path.stem().string() + "_repro.py");
}

std::string CaseReport::place() const { return line > 0 ? fmt::format("{}:{}", file, line) : file; }

std::string_view status_name(CaseReport::Status status) {
  return CaseReport::kStatusNames.at(static_cast<size_t>(status));
}

size_t Report::count(CaseReport::Status status) const {
  return static_cast<size_t>(std::ranges::count(cases, status, &CaseReport::status));
}

NameMap<NameMap<CaseCounts>> Report::case_counts() const {
  NameMap<NameMap<CaseCounts>> counts;
  for (const CaseReport& result : cases) {
    ++counts[result.system][result.implementation].at(static_cast<size_t>(result.status));
  }
  return counts;
}

std::vector<size_t> Report::findings_by_urgency() const {
  std::vector<size_t> order(findings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t at) {
    return std::tuple(findings[at].urgency(), findings[at].reach, at);
  });
  return order;
}

size_t Report::steps_judged() const {
  return static_cast<size_t>(std::ranges::count_if(steps, [](const StepReport& step) {
    return step.changed && (step.outcome == Outcome::Held || step.outcome == Outcome::Finding);
  }));
}

bool Report::nothing_ran() const {
  if (kind == Kind::Watch) return false;
  return subjects.empty() && cases.size() == count(CaseReport::Status::Skipped);
}

std::optional<std::string> Report::why_nothing_shown(const SubjectReport& subject) const {
  const bool has_finding = std::ranges::any_of(findings, [&](const FindingReport& finding) {
    return finding.is_new() && finding.subject == subject.name;
  });
  return has_finding ? std::nullopt : subject.why_nothing_shown();
}

ExitStatus Report::exit_status() const {
  if (std::ranges::any_of(findings, &FindingReport::is_new) ||
      count(CaseReport::Status::Failed) > 0) {
    return kFailed;
  }
  if (kind == Kind::Watch) {
    if (script_status != 0) return kBadInput;
    return steps_judged() == 0 ? kNothingShown : kHeld;
  }
  const bool untested = std::ranges::any_of(subjects, [](const SubjectReport& subject) {
    return subject.why_nothing_shown().has_value();
  });
  return nothing_ran() || untested ? kNothingShown : kHeld;
}

void write_reports(const Report& report, const std::filesystem::path& folder) {
  write_file(folder / "report.json", report_json(report));
  const std::filesystem::path shown = shown_path(folder.string());
  write_file(folder / "junit.xml", report_junit(report, shown));
  write_file(folder / "summary.md", report_markdown(report, shown));
  write_file(folder / "index.html", report_html(report, shown));
}

}  // namespace fxsmith
