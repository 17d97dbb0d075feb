#include <fmt/core.h>

#include <algorithm>

#include "reports/html/sections.h"
#include "reports/matrix.h"

namespace fxsmith::html {
namespace {

using Results = std::vector<const CaseReport*>;

std::string grade_class(Grade grade) { return fmt::format("grade{}", static_cast<int>(grade)); }

void add_scores(pugi::xml_node page, const Report& report) {
  const pugi::xml_node table = add_table(page, grade_headings());
  for (const std::vector<std::string>& cells : score_rows(report)) {
    const pugi::xml_node row = add_element(table, "tr");
    for (const std::string& cell : cells)
      add_element(row, &cell == cells.data() ? "th" : "td", {}, cell);
  }
  const pugi::xml_node legend = add_element(page, "p", {{"class", "legend quiet"}});
  for (size_t grade = 0; grade < kGradeNames.size(); ++grade) {
    add_element(legend, "i", {{"class", grade_class(static_cast<Grade>(grade))}}, " ");
    add_element(legend, "span", {}, kGradeNames.at(grade));
  }
}

// One square for each case.
void add_cell(pugi::xml_node row, const Results& results, const std::string& id) {
  const pugi::xml_node link =
      add_element(add_element(row, "td", {{"class", "squares"}}), "a", {{"href", "#" + id}});
  for (const CaseReport* result : results) {
    const Grade grade = result->grade.value_or(Grade::Unchecked);
    add_element(link, "i",
                {{"class", grade_class(grade)}, {"title", std::string(grade_name(grade))}}, " ");
  }
}

// It shows only once its cell has been clicked.
void add_cases_of_cell(pugi::xml_node page, const Results& results, const std::string& id,
                       const std::string& row_id) {
  const pugi::xml_node article = add_element(page, "article", {{"id", id}, {"class", "cell"}});
  add_element(article, "h3", {},
              fmt::format("{} on {}", results.front()->op, results.front()->implementation));
  for (const CaseReport* result : results) {
    add_element(
        article, "p", {},
        fmt::format("{}: {}", grade_name(result->grade.value_or(Grade::Unchecked)), result->name));
    add_element(article, "pre", {}, result->graph + result->detail);
  }
  add_element(article, "a", {{"href", "#" + row_id}}, "Back to the matrix");
}

}  // namespace

void add_grades(pugi::xml_node page, const Report& report) {
  const NameMap<GradeCounts> flows = grades_by_flow(report);
  if (flows.empty()) return;
  add_element(page, "h2", {}, "Operators against flows");
  for (const std::string& change : changes_in(report))
    add_element(page, "p", {{"class", change.starts_with("broke") ? "bad" : "good"}}, change);
  add_scores(page, report);
  NameMap<NameMap<Results>> matrix;
  for (const CaseReport& result : report.cases) {
    if (result.grade) matrix[result.op][result.implementation].push_back(&result);
  }
  std::vector<std::string> headings{"operator"};
  for (const auto& [flow, counts] : flows) headings.push_back(flow);
  const pugi::xml_node table = add_table(page, headings);
  size_t number = 0;
  for (auto& [op, cells] : matrix) {
    const std::string row_id = fmt::format("row{}", number);
    const pugi::xml_node row = add_element(table, "tr", {{"id", row_id}});
    add_element(row, "th", {}, op);
    for (const auto& [flow, counts] : flows) {
      const std::string id = fmt::format("cell{}", number++);
      add_cell(row, cells[flow], id);
      if (!cells[flow].empty()) add_cases_of_cell(page, cells[flow], id, row_id);
    }
  }
}

}  // namespace fxsmith::html
