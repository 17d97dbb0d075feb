#include "reports/matrix.h"

#include <fmt/core.h>

#include <numeric>

#include "engine/ir/errors.h"

namespace fxsmith {

double GradeCounts::score() const {
  const size_t all = std::accumulate(counts.begin(), counts.end(), size_t{0});
  return 100.0 * static_cast<double>(of(Grade::Right) + of(Grade::FellBack)) /
         static_cast<double>(std::max<size_t>(all, 1));
}

NameMap<GradeCounts> grades_by_flow(const Report& report) {
  NameMap<GradeCounts> flows;
  for (const CaseReport& result : report.cases) {
    if (result.grade) flows[result.implementation].add(*result.grade);
  }
  return flows;
}

std::vector<std::string> grade_headings() {
  std::vector<std::string> headings{"flow", "score"};
  headings.insert(headings.end(), kGradeNames.begin(), kGradeNames.end());
  return headings;
}

std::vector<std::vector<std::string>> score_rows(const Report& report) {
  std::vector<std::vector<std::string>> rows;
  for (const auto& [flow, grades] : grades_by_flow(report)) {
    rows.push_back({flow, fmt::format("{:.1f}%", grades.score())});
    for (const size_t count : grades.counts) rows.back().push_back(std::to_string(count));
  }
  return rows;
}

void compare_with(const Report& earlier, Report& report) {
  const bool has_one_flow =
      grades_by_flow(earlier).size() == 1 && grades_by_flow(report).size() == 1;
  const auto key_of = [&](const CaseReport& result) {
    return std::pair(has_one_flow ? "" : result.implementation, result.name);
  };
  std::map<std::pair<std::string, std::string>, std::optional<Grade>> grades;
  for (const CaseReport& result : earlier.cases) grades[key_of(result)] = result.grade;
  size_t compared = 0;
  for (CaseReport& result : report.cases) {
    result.earlier_grade = grades[key_of(result)];
    if (!result.grade || !result.earlier_grade) continue;
    ++compared;
    if (result.grade > result.earlier_grade) {
      result.status = CaseReport::Status::Failed;
    } else if (result.status == CaseReport::Status::Failed) {
      result.status = result.grade >= Grade::Fails ? CaseReport::Status::KnownDifference
                                                   : CaseReport::Status::Passed;
    }
  }
  if (compared == 0) throw InputError("the two runs have no case of one flow in common");
}

std::vector<std::string> changes_in(const Report& report) {
  std::vector<std::string> lines;
  for (const bool broke : {true, false}) {
    for (const CaseReport& result : report.cases) {
      if (!result.grade || !result.earlier_grade || result.grade == result.earlier_grade ||
          (result.grade > result.earlier_grade) != broke)
        continue;
      lines.push_back(fmt::format("{}: {}: {}: {}, was {}", broke ? "broke" : "mended",
                                  result.implementation, result.name, grade_name(*result.grade),
                                  grade_name(*result.earlier_grade)));
    }
  }
  return lines;
}

}  // namespace fxsmith
