// summary.md, for a CI job's summary page.
#include <fmt/core.h>

#include <algorithm>

#include "reports/report.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

// Markdown lets any punctuation be escaped, which keeps names from becoming markup.
std::string markdown_cell(std::string_view text) {
  std::string cell;
  for (const char letter : printable(text)) {
    if (std::string_view("\\`*_[]<>|&~$#!").find(letter) != std::string_view::npos) cell += '\\';
    cell += letter == '\n' ? ' ' : letter;
  }
  return cell;
}

std::string fenced(const std::string& text) {
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += fence;
  return fmt::format("\n{0}\n{1}{2}{0}\n", fence, printable(text),
                     text.ends_with('\n') ? "" : "\n");
}

std::string subjects_table(const Report& report) {
  std::string text =
      "\n| subject | trials | changed | held | failed | refused | unchecked | tool errors | note "
      "|\n"
      "|---|--:|--:|--:|--:|--:|--:|--:|---|\n";
  for (const SubjectReport& subject : report.subjects) {
    text += fmt::format("| {} | {} | {} |", markdown_cell(subject.name), subject.trials(),
                        subject.changed);
    for (const size_t count : subject.outcomes) text += fmt::format(" {} |", count);
    const std::optional<std::string> why = subject.why_nothing_shown();
    text += fmt::format(" {} |\n", why ? "nothing shown: " + *why : "");
  }
  return text;
}

std::string cases_table(const Report& report) {
  std::map<std::pair<std::string, std::string>, std::array<size_t, 4>> rows;
  for (const CaseReport& result : report.cases) {
    ++rows[{result.system, result.implementation}].at(static_cast<size_t>(result.status));
  }
  std::string text =
      "\n| system | implementation | passed | failed | skipped | known differences |\n"
      "|---|---|--:|--:|--:|--:|\n";
  for (const auto& [row, counts] : rows) {
    text += fmt::format("| {} | {} |", markdown_cell(row.first), markdown_cell(row.second));
    for (const size_t count : counts) text += fmt::format(" {} |", count);
    text += "\n";
  }
  return text;
}

}  // namespace

std::string report_markdown(const Report& report) {
  static constexpr std::array<std::string_view, 4> kHeadlines{"all held", "failures", "",
                                                              "nothing shown"};
  std::string text =
      fmt::format("# fxsmith: {}\n", kHeadlines.at(static_cast<size_t>(report.exit_status())));
  if (!report.subjects.empty()) text += subjects_table(report);
  if (!report.cases.empty()) text += cases_table(report);
  for (const bool confirmed : {true, false}) {
    for (const FindingReport& finding : report.findings) {
      if (finding.confirmed != confirmed) continue;
      text += fmt::format(
          "\n## {}{}: {}\n{}", confirmed ? "" : "Unconfirmed: ", markdown_cell(finding.pass),
          markdown_cell(finding.diagnostic.rule), fenced(finding_text(finding, "")));
    }
  }
  for (const CaseReport& result : report.cases) {
    if (result.status == CaseReport::Status::Passed ||
        result.status == CaseReport::Status::Skipped) {
      continue;
    }
    text += fmt::format("\n## {}: {}\n{}", status_name(result.status), markdown_cell(result.name),
                        fenced(fmt::format("{}:{}\n{}", result.file, result.line, result.detail)));
  }
  return text;
}

}  // namespace fxsmith
