#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "reports/html/sections.h"
#include "reports/text.h"

namespace fxsmith::html {
namespace {

std::string rule_family(std::string_view rule) {
  return std::string(rule.substr(0, rule.find('/')));
}

void add_outcome_counts(pugi::xml_node page, const Report& report) {
  const pugi::xml_node table =
      add_table(page, {"subject", "trials", "changed", "held", "failed", "refused", "unchecked",
                       "tool errors", "elements compared", "note"});
  for (const SubjectReport& subject : report.subjects) {
    const pugi::xml_node row = add_element(table, "tr");
    add_element(row, "th", {}, subject.name);
    add_element(row, "td", {}, std::to_string(subject.trials()));
    add_element(row, "td", {}, std::to_string(subject.changed));
    for (const size_t count : subject.outcomes) add_element(row, "td", {}, std::to_string(count));
    add_element(row, "td", {}, share_text(subject.elements));
    const std::string note = note_on(subject, report);
    add_element(row, "td", {{"class", note.empty() ? "words" : "words doubt"}}, note);
  }
}

// Those of this release in their order, then any other that a finding names.
std::vector<std::string> rule_families(const Report& report) {
  std::vector<std::string> families;
  const auto add = [&](std::string_view rule) {
    if (std::ranges::count(families, rule_family(rule)) == 0) families.push_back(rule_family(rule));
  };
  for (const Rule& rule : rules()) add(rule.id);
  for (const FindingReport& finding : report.findings) add(finding.diagnostic.rule);
  return families;
}

void add_matrix_cell(pugi::xml_node row, const Report& report, const SubjectReport& subject,
                     const std::string& family) {
  std::vector<size_t> found;
  std::string broken;
  for (const size_t at : report.findings_by_urgency()) {
    const FindingReport& finding = report.findings[at];
    if (finding.subject != subject.name) continue;
    for (const std::string& rule : finding.rules()) {
      if (rule_family(rule) != family) continue;
      broken += (broken.empty() ? "" : ", ") + rule;
      if (found.empty() || found.back() != at) found.push_back(at);
    }
  }
  if (found.empty()) {
    add_element(row, "td", {{"class", "quiet"}}, subject.changed_and_held > 0 ? "·" : "?");
    return;
  }
  const pugi::xml_node cell = add_element(
      row, "td", {{"class", finding_class(report.findings[found.front()])}, {"title", broken}});
  add_element(cell, "a", {{"href", "#" + finding_id(found.front())}}, std::to_string(found.size()));
}

void add_matrix(pugi::xml_node page, const Report& report) {
  const std::vector<std::string> families = rule_families(report);
  std::vector<std::string> headings = families;
  headings.insert(headings.begin(), "subject");
  pugi::xml_node table = add_table(page, headings);
  table.append_attribute("class") = "matrix";
  for (const SubjectReport& subject : report.subjects) {
    const pugi::xml_node row = add_element(table, "tr");
    add_element(row, "th", {}, subject.name);
    for (const std::string& family : families) add_matrix_cell(row, report, subject, family);
  }
  add_element(page, "p", {{"class", "quiet"}},
              "Findings in each family of rules: red if one is new, yellow if unconfirmed, grey if "
              "known. A dot is none; a question mark is none, and no changed program that held.");
}

}  // namespace

void add_subject_tables(pugi::xml_node page, const Report& report) {
  if (report.subjects.empty()) return;
  add_element(page, "h2", {}, "Subjects");
  add_outcome_counts(page, report);
  add_matrix(page, report);
}

}  // namespace fxsmith::html
