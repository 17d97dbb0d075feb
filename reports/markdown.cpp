// summary.md, for a CI job's summary page, and a finding's text for a tracker.
#include "reports/markdown.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "reports/matrix.h"
#include "reports/steps.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

// GitHub drops a job summary of over 1 MiB.
constexpr size_t kLongestSummary = 900'000;
constexpr size_t kLongestBlock = 10'000;
constexpr size_t kLongestScript = 50'000;  // An issue on GitHub holds 65,536 characters.

// Markdown lets any punctuation be escaped, which keeps names from becoming markup or links.
std::string markdown_cell(std::string_view text) {
  const std::string shown = shortened(text, kLongestBlock);
  const auto is_letter = [&](size_t at) {
    return at < shown.size() && std::isalnum(static_cast<unsigned char>(shown[at])) != 0;
  };
  std::string cell;
  for (size_t at = 0; at < shown.size(); ++at) {
    const char letter = shown[at];
    const bool is_special =
        std::string_view("\\`*_[]<>|&~$#!@:").find(letter) != std::string_view::npos;
    const bool is_inside_word =
        (letter == '_' || letter == ':') && is_letter(at - 1) && is_letter(at + 1);
    if (is_special && !is_inside_word) cell += '\\';
    cell += letter == '\n' ? ' ' : letter;
  }
  return cell;
}

std::string fenced(const std::string& text, std::string_view language = "",
                   size_t longest = kLongestBlock) {
  const std::string shown = shortened(text, longest);
  std::string fence = "```";
  while (shown.find(fence) != std::string::npos) fence += fence;
  return fmt::format("\n{0}{3}\n{1}{2}{0}\n", fence, shown, shown.ends_with('\n') ? "" : "\n",
                     language);
}

std::string subjects_table(const Report& report) {
  std::string text =
      "\n| subject | trials | changed | held | failed | refused | unchecked | tool errors | "
      "elements compared | note |\n"
      "|---|--:|--:|--:|--:|--:|--:|--:|--:|---|\n";
  for (const SubjectReport& subject : report.subjects) {
    text += fmt::format("| {} | {} | {} |", markdown_cell(subject.name), subject.trials(),
                        subject.changed);
    for (const size_t count : subject.outcomes) text += fmt::format(" {} |", count);
    text += fmt::format(" {} | {} |\n", share_text(subject.elements),
                        markdown_cell(note_on(subject, report)));
  }
  return text;
}

std::string changed_steps_table(const Report& report) {
  std::string text = fmt::format(
      "\n{}.\n\n| step | changed | verdict | error | seconds | note |\n|---|---|---|--:|--:|---|\n",
      steps_summary(report));
  for (const FoldedStep& row : folded_steps(report.steps)) {
    if (!row.step.changed) continue;
    if (text.size() > kLongestSummary / 4) return text + "\nThe other steps are in index.html.\n";
    text += fmt::format("| {} | {} | {} | {} | {:.2f} | {} |\n", markdown_cell(row.label()),
                        row.changed_text(), row.verdict_text(), row.error_text(), row.step.seconds,
                        markdown_cell(row.step.reason));
  }
  return text;
}

std::string cases_table(const Report& report) {
  std::string text =
      "\n| system | implementation | passed | failed | skipped | known differences |\n"
      "|---|---|--:|--:|--:|--:|\n";
  for (const auto& [system, implementations] : report.case_counts()) {
    for (const auto& [implementation, counts] : implementations) {
      text += fmt::format("| {} | {} |", markdown_cell(system), markdown_cell(implementation));
      for (const size_t count : counts) text += fmt::format(" {} |", count);
      text += "\n";
    }
  }
  return text;
}

std::string scores_table(const Report& report) {
  std::string text;
  for (std::vector<std::string> row : score_rows(report)) {
    row.front() = markdown_cell(row.front());
    text += fmt::format("| {} |\n", fmt::join(row, " | "));
  }
  if (text.empty()) return "";
  return fmt::format("\n| {} |\n|---|--:|--:|--:|--:|--:|--:|--:|\n{}",
                     fmt::join(grade_headings(), " | "), text);
}

// What fails the run comes first.
std::vector<std::string> summary_sections(const Report& report,
                                          const std::filesystem::path& folder) {
  std::vector<std::string> sections;
  const auto add_findings = [&](bool is_new) {
    for (const size_t at : report.findings_by_urgency()) {
      const FindingReport& finding = report.findings[at];
      if (finding.is_new() != is_new) continue;
      sections.push_back(fmt::format(
          "\n## {}: {} breaks {}\n{}", finding.standing(), markdown_cell(finding.pass),
          markdown_cell(finding.diagnostic.rule), fenced(finding_text(finding, folder))));
    }
  };
  const auto add_cases = [&](CaseReport::Status status) {
    for (const CaseReport& result : report.cases) {
      if (result.status != status) continue;
      sections.push_back(fmt::format(
          "\n## {} in {}: {}\n{}", status_name(status), markdown_cell(result.implementation),
          markdown_cell(result.name), fenced(result.place() + "\n" + result.detail)));
    }
  };
  add_findings(true);
  add_cases(CaseReport::Status::Failed);
  std::string gone;
  for (const std::string& file : report.gone) gone += file + "\n";
  if (!gone.empty())
    sections.push_back("\n## gone: these of the baseline no longer fail\n" + fenced(gone));
  add_findings(false);
  add_cases(CaseReport::Status::KnownDifference);
  return sections;
}

}  // namespace

std::string tracker_markdown(const FindingReport& finding, const Report& report) {
  std::vector<std::string> versions;
  for (const auto& [package, version] : report.versions)
    versions.push_back(markdown_cell(fmt::format("{} {}", package, version)));
  const std::span<const Rule> known = rules();
  const auto rule = std::ranges::find(known, finding.diagnostic.rule, &Rule::id);
  return fmt::format(
      "### {} breaks {}\n\n**Expected:** {}\n\n**Found:** {}\n\n**Versions:** {}\n\n"
      "This script exits with 1 while the fault stands:\n{}",
      markdown_cell(finding.pass), markdown_cell(finding.diagnostic.rule),
      rule != known.end() ? rule->holds_when : "the rule holds",
      markdown_cell(finding.diagnostic.message), fmt::join(versions, ", "),
      fenced(finding.script, "python", kLongestScript));
}

std::string report_markdown(const Report& report, const std::filesystem::path& folder) {
  std::string text = fmt::format("# fxsmith: {}\n", headline(report));
  if (!report.steps.empty()) text += changed_steps_table(report);
  if (!report.subjects.empty()) text += subjects_table(report);
  if (!report.cases.empty()) text += scores_table(report) + cases_table(report);
  for (const std::string& section : summary_sections(report, folder)) {
    if (text.size() + section.size() > kLongestSummary)
      return text + "\nThe rest is in index.html.\n";
    text += section;
  }
  return text;
}

}  // namespace fxsmith
