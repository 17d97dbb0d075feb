#include "reports/steps.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/formats/source_paths.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kWidestLabel = 52;
constexpr size_t kLongestNote = 160;

int gravity(const StepReport& step) {
  if (step.outcome == Outcome::Finding) return 3;
  return step.outcome != Outcome::Held ? 2 : static_cast<int>(step.changed);
}

void fold_into(FoldedStep& folded, const StepReport& step) {
  ++folded.times;
  folded.changed += step.changed ? 1 : 0;
  StepReport& kept = folded.step;
  if (gravity(step) > gravity(kept))
    std::tie(kept.changed, kept.outcome, kept.reason) =
        std::tie(step.changed, step.outcome, step.reason);
  kept.largest_error = std::max(kept.largest_error, step.largest_error);
  kept.seconds += step.seconds;
  kept.seconds_judging += step.seconds_judging;
}

}  // namespace

std::string FoldedStep::label() const {
  const std::string name(name_of_pass(step.pass));
  const bool says_too_little = name == "<module>" || name == "export";
  return (says_too_little ? step.pass : name) +
         (step.method.empty() ? "" : " (" + step.method + ")");
}

std::string FoldedStep::changed_text() const {
  if (times > 1) return fmt::format("{} of {}", changed, times);
  return changed > 0 ? "yes" : "no";
}

std::string FoldedStep::verdict_text() const {
  return step.changed ? std::string(outcome_name(step.outcome)) : "";
}

std::string FoldedStep::error_text() const {
  const bool was_compared =
      step.largest_error > 0 ||
      (step.changed && step.outcome == Outcome::Held && !step.reason.starts_with("as a part"));
  return was_compared ? fmt::format("{:.2g}", step.largest_error) : "";
}

std::vector<FoldedStep> folded_steps(const std::vector<StepReport>& steps) {
  std::vector<FoldedStep> rows;
  std::optional<size_t> partition;  // The row of the first of a run of them.
  std::map<std::pair<size_t, std::string>, size_t> times_in_this_one;
  for (const StepReport& step : steps) {
    const bool is_partition = step.pass.ends_with(".preprocess");
    if (partition && step.depth <= rows[*partition].step.depth) {
      times_in_this_one.clear();
      if (step.pass != rows[*partition].step.pass) partition.reset();
    }
    if (is_partition && !partition) partition = rows.size();
    // A pass that a backend runs twice on each partition has two rows.
    size_t earlier_ones = partition ? times_in_this_one[{step.depth, step.pass}]++ : 0;
    const auto is_its_row = [&](const FoldedStep& row) {
      return row.step.depth == step.depth && row.step.pass == step.pass && earlier_ones-- == 0;
    };
    const auto first = rows.begin() + static_cast<std::ptrdiff_t>(partition.value_or(rows.size()));
    const auto row = std::find_if(first, rows.end(), is_its_row);
    if (row != rows.end()) {
      fold_into(*row, step);
    } else {
      rows.push_back({step, 1, step.changed ? size_t{1} : 0});
    }
  }
  return rows;
}

std::string step_line(const StepReport& step) {
  const FoldedStep row{step};
  return fmt::format("{}: {}{}", row.label(), row.verdict_text(),
                     step.reason.empty() ? "" : ": " + shortened(step.reason, kLongestNote));
}

std::string steps_summary(const Report& report) {
  const auto changed = std::ranges::count(report.steps, true, &StepReport::changed);
  return fmt::format("{}, {} changed the graph, {} of those judged",
                     counted(report.steps.size(), "step"), changed, report.steps_judged());
}

std::string steps_table(const Report& report) {
  const std::vector<FoldedStep> rows = folded_steps(report.steps);
  const auto name_of = [](const FoldedStep& row) {
    return shortened(std::string(2 * std::min<size_t>(row.step.depth, 8), ' ') + row.label(),
                     kWidestLabel);
  };
  size_t width = 4;
  for (const FoldedStep& row : rows) width = std::max(width, name_of(row).size());
  std::string text;
  const auto add = [&](const std::array<std::string, 6>& cells) {
    const std::string line = fmt::format("{:{}}  {:>10}  {:10} {:>8} {:>8}  {}", cells[0], width,
                                         cells[1], cells[2], cells[3], cells[4], cells[5]);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  };
  if (!rows.empty()) add({"step", "changed", "verdict", "error", "seconds", ""});
  for (const FoldedStep& row : rows) {
    add({name_of(row), row.changed_text(), row.verdict_text(), row.error_text(),
         fmt::format("{:.2f}", row.step.seconds), shortened(row.step.reason, kLongestNote)});
  }
  return text;
}

std::string watch_text(const Report& report, const std::filesystem::path& folder) {
  std::string text = steps_table(report);
  for (const FindingReport& finding : report.findings) text += "\n" + finding_text(finding, folder);
  if (!text.empty()) text += "\n";
  for (const std::string& file : report.gone)
    text += fmt::format("gone: {} no longer fails\n", file);
  for (const SubjectReport& subject : report.subjects) text += subject_text(subject);
  if (report.script_status != 0)
    text += fmt::format("The script ended with status {}.\n", report.script_status);
  if (report.steps.empty())
    text += "It ran no pass, stage or lowering in its main thread, which is all that is watched.\n";
  return printable(fmt::format("{}fxsmith: {}. {} in {:.1f} s. Reports: {}\n", text,
                               headline(report), steps_summary(report), report.seconds,
                               folder.string()));
}

}  // namespace fxsmith
