// The pipeline of a watched script: a row for each step, with its error as a bar.
#include "reports/steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "reports/html/sections.h"
#include "reports/text.h"

namespace fxsmith::html {
namespace {

constexpr double kBarWidth = 150;
constexpr double kLeastExponent = -8;
constexpr double kExponentsShown = 10;

std::string step_class(const StepReport& step) {
  if (!step.changed) return "known";
  if (step.outcome == Outcome::Held) return "good";
  return step.outcome == Outcome::Finding ? "bad" : "doubt";
}

void add_error_bar(pugi::xml_node cell, const StepReport& step) {
  if (step.largest_error <= 0) return;
  const double share = (std::log10(step.largest_error) - kLeastExponent) / kExponentsShown;
  const pugi::xml_node svg =
      add_element(cell, "svg", {{"width", pixels(kBarWidth)}, {"height", "10"}});
  add_element(svg, "rect",
              {{"class", step_class(step)},
               {"width", pixels(std::clamp(share, 0.02, 1.0) * kBarWidth)},
               {"height", "10"}});
}

void add_step_row(pugi::xml_node table, const FoldedStep& folded, const Report& report) {
  const StepReport& step = folded.step;
  const pugi::xml_node row =
      add_element(table, "tr", {{"class", step.changed ? "" : "quiet idle"}});
  const pugi::xml_node name = add_element(
      row, "th",
      {{"title", step.pass},
       {"style", fmt::format("padding-left: {}px", 10 + (18 * std::min<size_t>(step.depth, 8)))}});
  add_element(name, "span", {{"class", step_class(step)}}, step.changed ? "●\u00a0" : "○\u00a0");
  add_words(name, folded.label());
  add_element(row, "td", {}, folded.changed_text());
  const pugi::xml_node verdict =
      add_element(row, "td", {{"class", step.changed ? step_class(step) : ""}});
  auto finding = std::ranges::find(report.findings, step.pass, &FindingReport::pass);
  if (finding == report.findings.end()) finding = report.findings.begin();
  if (step.outcome == Outcome::Finding && finding != report.findings.end()) {
    const auto position = static_cast<size_t>(finding - report.findings.begin());
    add_element(verdict, "a", {{"href", "#" + finding_id(position)}}, folded.verdict_text());
  } else {
    add_words(verdict, folded.verdict_text());
  }
  add_element(row, "td", {}, folded.error_text());
  add_error_bar(add_element(row, "td", {{"class", "words"}}), step);
  add_element(row, "td", {}, fmt::format("{:.2f}", step.seconds));
  add_element(row, "td", {{"class", "words quiet"}}, shortened(step.reason, 400));
}

}  // namespace

void add_pipeline(pugi::xml_node page, const Report& report) {
  if (report.kind != Report::Kind::Watch) return;
  add_element(page, "h2", {}, "Steps");
  add_element(page, "p", {{"class", "quiet"}},
              steps_summary(report) +
                  ". The error is the largest change in any result, against the step's own input.");
  add_element(page, "input", {{"type", "checkbox"}, {"id", "all-steps"}});
  add_element(page, "label", {{"for", "all-steps"}}, " Show the steps that changed nothing too");
  const pugi::xml_node table =
      add_table(page, {"step", "changed", "verdict", "error", "1e-8 to 100", "seconds", "note"});
  for (const FoldedStep& step : folded_steps(report.steps)) add_step_row(table, step, report);
}

}  // namespace fxsmith::html
