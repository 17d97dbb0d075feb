// index.html: one file with no script, which loads nothing.
#include <fmt/core.h>

#include "reports/graph_svg.h"
#include "reports/html/sections.h"
#include "reports/text.h"

namespace fxsmith {
namespace html {

pugi::xml_node add_table(pugi::xml_node page, const std::vector<std::string>& headings) {
  const pugi::xml_node table = add_element(add_element(page, "div", {{"class", "wide"}}), "table");
  const pugi::xml_node row = add_element(table, "tr", {{"class", "headings"}});
  for (const std::string& heading : headings) add_element(row, "th", {}, heading);
  return table;
}

pugi::xml_node add_fold(pugi::xml_node parent, std::string_view summary) {
  const pugi::xml_node fold = add_element(parent, "details");
  add_element(fold, "summary", {}, summary);
  return fold;
}

}  // namespace html

namespace {

constexpr std::string_view kPageOpening = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
)";

constexpr std::string_view kPageStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 1140px;
  margin: 0 auto; padding: 8px 20px 40px; overflow-wrap: break-word }
h1 { font-size: 26px; margin-bottom: 0 }
h2 { font-size: 19px; margin-top: 32px; border-bottom: 1px solid #d0d7de }
h3 { font-size: 16px; margin: 12px 0 6px }
p { margin: 6px 0 }
a { color: #0969da }
pre, code { font: 12.5px/1.5 monospace }
pre { background: #f6f8fa; border-radius: 6px; padding: 8px 12px; margin: 6px 0; overflow-x: auto }
summary { cursor: pointer }
table { border-collapse: collapse; margin: 8px 0 }
th, td { border: 1px solid #d0d7de; padding: 3px 10px; text-align: right }
th:first-child, td.words { text-align: left }
th { font-weight: normal }
th:first-child, td.words, h3 { overflow-wrap: anywhere }
th:first-child { min-width: 160px }
#all-steps ~ .wide th:first-child { min-width: 380px }
td:not(.words) { white-space: nowrap }
#all-steps:not(:checked) ~ .wide .idle { display: none }
.headings th { background: #f6f8fa; font-size: 13px }
.matrix td { text-align: center; padding: 3px 0; min-width: 30px }
.matrix .headings th + th { writing-mode: vertical-rl; padding: 6px 0 }
.wide, figure { overflow-x: auto }
.quiet, figcaption { color: #59636e; font-size: 13px }
.bad { color: #cf222e; fill: #cf222e }
.doubt { color: #9a6700; fill: #bf8700 }
.good { color: #1a7f37; fill: #1a7f37 }
.known { color: #59636e; fill: #8c959f }
td.bad { background: #ffe3e0; font-weight: bold }
td.doubt { background: #fdf3cf }
td.good { background: #dcf3df }
td a { color: inherit }
article { border: 1px solid #d0d7de; border-radius: 8px; padding: 2px 16px 12px; margin: 14px 0 }
article:target { border-color: #0969da }
.message { white-space: pre-wrap }
.command { user-select: all }
.graphs { display: flex; flex-wrap: wrap; gap: 8px 24px; margin: 10px 0 }
figure { flex: 1 1 auto; margin: 0; text-align: center }
.names code { display: inline-block; background: #f6f8fa; border-radius: 4px; padding: 0 5px }
td.squares { text-align: left; padding: 3px 6px; white-space: normal; min-width: 72px; line-height: 1 }
.squares a { display: block; font-size: 0 }
.squares i, .legend i { display: inline-block; width: 10px; height: 12px; margin: 1px; border-radius: 2px }
.legend span { margin: 0 14px 0 3px }
.grade0 { background: #2da44e } .grade1 { background: #b7dfc0 } .grade2 { background: #eac54f }
.grade3 { background: #d0d7de } .grade4 { background: #fb8f44 } .grade5 { background: #a40e26 }
.cell:not(:target) { display: none }
.cell pre { white-space: pre-wrap }
.timeline { max-width: 100%; height: auto }
.timeline text { font-size: 12px; fill: #59636e; text-anchor: end }
.timeline path { fill: none; stroke: #8c959f }
)";

std::string run_facts(const Report& report) {
  std::string facts = fmt::format("{:.1f} s", report.seconds);
  if (report.merged_runs > 0) {
    facts = fmt::format("{} merged, the longest of {}", counted(report.merged_runs, "run"), facts);
  }
  if (report.seed) facts += fmt::format(" · seed {}", *report.seed);
  for (const auto& [package, version] : report.versions) {
    facts += fmt::format(" · {} {}", package, version);
  }
  return facts;
}

}  // namespace

std::string report_html(const Report& report, const std::filesystem::path& folder) {
  static constexpr std::array<const char*, 4> kStatusClasses{"good", "bad", "bad", "doubt"};
  pugi::xml_document document;
  const std::string title = "fxsmith: " + headline(report);
  add_element(document.root(), "title", {}, title);
  const pugi::xml_node page = add_element(document.root(), "body");
  add_element(page, "h1", {{"class", kStatusClasses.at(static_cast<size_t>(report.exit_status()))}},
              title);
  add_element(page, "p", {{"class", "quiet"}}, run_facts(report));
  html::add_pipeline(page, report);
  html::add_subject_tables(page, report);
  html::add_findings(page, report, folder);
  html::add_timeline(page, report);
  html::add_exercise(page, report);
  html::add_grades(page, report);
  html::add_conformance(page, report);
  return fmt::format("{}<style>{}{}</style>\n{}</html>\n", kPageOpening, kPageStyle, kGraphStyle,
                     markup_text(document.root()));
}

}  // namespace fxsmith
