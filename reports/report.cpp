#include "reports/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/formats/files.h"

namespace fxsmith {

size_t SubjectReport::trials() const {
  return std::accumulate(outcomes.begin(), outcomes.end(), size_t{0});
}

void SubjectReport::merge(const SubjectReport& other) {
  if (other.trials() == 0) return;
  if (trials() == 0) unreached_lines = other.unreached_lines;
  std::set<std::pair<std::string_view, int>> also_unreached;
  for (const SourceLine& line : other.unreached_lines)
    also_unreached.emplace(line.file, line.number);
  std::erase_if(unreached_lines, [&](const SourceLine& line) {
    return !also_unreached.contains({line.file, line.number});
  });
  line_count = std::max(line_count, other.line_count);
  for (size_t i = 0; i < kOutcomeCount; ++i) outcomes.at(i) += other.outcomes.at(i);
  changed += other.changed;
  changed_and_held += other.changed_and_held;
  for (const auto tally :
       {&SubjectReport::dialects, &SubjectReport::operators, &SubjectReport::dtypes,
        &SubjectReport::features, &SubjectReport::reasons}) {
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

std::string_view status_name(CaseReport::Status status) {
  static constexpr std::array<std::string_view, 4> kNames{"passed", "failed", "skipped",
                                                          "known difference"};
  return kNames.at(static_cast<size_t>(status));
}

size_t Report::count(CaseReport::Status status) const {
  return static_cast<size_t>(std::ranges::count(cases, status, &CaseReport::status));
}

ExitStatus Report::exit_status() const {
  if (std::ranges::any_of(
          findings,
          [](const FindingReport& finding) { return finding.confirmed && !finding.known; }) ||
      count(CaseReport::Status::Failed) > 0) {
    return kFailed;
  }
  const bool nothing_ran = subjects.empty() && cases.size() == count(CaseReport::Status::Skipped);
  const bool untested = std::ranges::any_of(subjects, [](const SubjectReport& subject) {
    return subject.why_nothing_shown().has_value();
  });
  return nothing_ran || untested ? kNothingShown : kHeld;
}

void write_reports(const Report& report, const std::filesystem::path& folder) {
  write_file(folder / "report.json", report_json(report));
  write_file(folder / "junit.xml", report_junit(report));
  write_file(folder / "summary.md", report_markdown(report));
}

}  // namespace fxsmith
