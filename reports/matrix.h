// Operators against flows, from the graded cases of a report.
#pragma once

#include "reports/report.h"

namespace fxsmith {

struct GradeCounts {
  std::array<size_t, kGradeNames.size()> counts{};

  size_t of(Grade grade) const { return counts.at(static_cast<size_t>(grade)); }
  void add(Grade grade) { ++counts.at(static_cast<size_t>(grade)); }
  // In per cent of all: those that give the right result, on the backend or on its fallback.
  double score() const;
};

NameMap<GradeCounts> grades_by_flow(const Report& report);
// With the columns of `grade_headings`.
std::vector<std::vector<std::string>> score_rows(const Report& report);
std::vector<std::string> grade_headings();

// Notes the grade that each case had for the same flow, or for the only flow of `earlier`, and
// fails exactly those that have become worse.
void compare_with(const Report& earlier, Report& report);
// `broke` or `mended`, then the flow, the case and both grades. Those that broke come first.
std::vector<std::string> changes_in(const Report& report);

}  // namespace fxsmith
