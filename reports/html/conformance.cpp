#include <fmt/core.h>

#include <algorithm>

#include "reports/html/sections.h"

namespace fxsmith::html {
namespace {

using CaseStatus = CaseReport::Status;

void add_case_counts(pugi::xml_node row, const CaseCounts& counts) {
  std::string text;
  for (size_t status = 0; status < counts.size(); ++status) {
    if (counts.at(status) == 0) continue;
    const bool plural = CaseStatus(status) == CaseStatus::KnownDifference && counts.at(status) > 1;
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", counts.at(status),
                        status_name(CaseStatus(status)), plural ? "s" : "");
  }
  const auto has = [&](CaseStatus status) { return counts.at(static_cast<size_t>(status)) > 0; };
  const char* colour = has(CaseStatus::Passed) ? " good" : "";
  if (has(CaseStatus::KnownDifference)) colour = " doubt";
  if (has(CaseStatus::Failed)) colour = " bad";
  add_element(row, "td", {{"class", fmt::format("words{}", colour)}},
              text.empty() ? "not run" : text);
}

void add_case_list(pugi::xml_node page, const Report& report, CaseStatus status,
                   const char* title) {
  // The matrix has those of flows.
  const auto is_listed = [&](const CaseReport& result) {
    return result.status == status && (!result.grade || status == CaseStatus::Failed);
  };
  if (std::ranges::none_of(report.cases, is_listed)) return;
  add_element(page, "h3", {}, title);
  for (const CaseReport& result : report.cases) {
    if (!is_listed(result)) continue;
    pugi::xml_node fold = add_fold(
        page, fmt::format("{}, {}: {}", result.implementation, result.system, result.name));
    if (status == CaseStatus::Failed && !result.grade) fold.append_attribute("open");
    add_element(fold, "pre", {}, fmt::format("{}\n{}", result.place(), result.detail));
  }
}

}  // namespace

void add_conformance(pugi::xml_node page, const Report& report) {
  if (report.cases.empty()) return;
  add_element(page, "h2", {}, "Conformance");
  std::set<std::string> implementations;
  for (const CaseReport& result : report.cases) implementations.insert(result.implementation);
  std::vector<std::string> headings{"system"};
  headings.insert(headings.end(), implementations.begin(), implementations.end());
  pugi::xml_node table = add_table(page, headings);
  table.append_attribute("class") = "conformance";
  for (auto& [system, counts] : report.case_counts()) {
    const pugi::xml_node row = add_element(table, "tr");
    add_element(row, "th", {}, system);
    for (const std::string& implementation : implementations) {
      add_case_counts(row, counts[implementation]);
    }
  }
  add_case_list(page, report, CaseStatus::Failed, "Failed");
  add_case_list(page, report, CaseStatus::KnownDifference, "Known differences");
  add_case_list(page, report, CaseStatus::Skipped, "Skipped");
}

}  // namespace fxsmith::html
