#include <fmt/core.h>

#include <algorithm>

#include "reports/graph_svg.h"
#include "reports/html/sections.h"
#include "reports/markdown.h"
#include "reports/text.h"

namespace fxsmith::html {
namespace {

constexpr size_t kLongestListing = 100'000;

void add_figure(pugi::xml_node graphs, const char* caption, const Sketch& sketch,
                const std::set<std::string>& wrong, const Sketch* other) {
  if (sketch.nodes.empty()) return;
  const pugi::xml_node figure = add_element(graphs, "figure");
  add_element(figure, "figcaption", {}, caption);
  add_graph_svg(figure, sketch, wrong, other);
}

void add_graphs(pugi::xml_node article, const FindingReport& finding) {
  const pugi::xml_node graphs = add_element(article, "div", {{"class", "graphs"}});
  const std::set<std::string> wrong{finding.diagnostic.node};
  if (finding.after_sketch.nodes.empty()) {
    const char* caption = finding.after.empty() ? "before; the pass gave no result" : "before";
    add_figure(graphs, caption, finding.before_sketch, wrong, nullptr);
    return;
  }
  add_figure(graphs, "before", finding.before_sketch, {}, &finding.after_sketch);
  add_figure(graphs, "after", finding.after_sketch, wrong, &finding.before_sketch);
}

std::string finding_facts(const FindingReport& finding) {
  std::string facts = fmt::format("{} · {} · first after {:.1f} s", counted(finding.calls, "call"),
                                  counted(finding.hits, "hit"), finding.seconds);
  if (finding.subject != finding.pass) facts += " · in " + finding.subject;
  for (const std::string& rule : finding.other_rules) facts += " · also breaks " + rule;
  return facts;
}

void add_finding(pugi::xml_node page, const Report& report, size_t position,
                 const std::filesystem::path& folder) {
  const FindingReport& finding = report.findings[position];
  const pugi::xml_node article = add_element(page, "article", {{"id", finding_id(position)}});
  const pugi::xml_node heading = add_element(article, "h3");
  add_element(heading, "span", {{"class", finding_class(finding)}},
              fmt::format("{}: ", finding.standing()));
  add_words(heading, fmt::format("{} breaks {}", finding.pass, finding.diagnostic.rule));
  add_element(article, "p", {{"class", "message"}},
              shortened(finding.diagnostic.str(), kLongestListing));
  if (!finding.confirmed) {
    add_element(article, "p", {{"class", "message doubt"}}, finding.why_unconfirmed);
  }
  if (const std::string where = whereabouts_text(finding.where); !where.empty())
    add_element(article, "pre", {}, where);
  add_element(article, "p", {{"class", "quiet"}}, finding_facts(finding));
  if (const std::string reach = reach_text(finding, folder); !reach.empty())
    add_element(article, "p", {}, reach);
  add_graphs(article, finding);
  add_element(article, "pre", {{"class", "command"}}, replay_command(finding, folder));
  add_element(add_fold(article, "The graphs as text"), "pre", {},
              shortened(before_and_after_text(finding.before, finding.after, finding.diagnostic),
                        kLongestListing));
  if (finding.script_path.empty()) return;
  const pugi::xml_node script = add_fold(article, "A script that shows it without fxsmith");
  add_element(script, "pre", {{"class", "command"}}, script_command(finding, folder));
  add_element(script, "pre", {{"class", "script"}}, shortened(finding.script, kLongestListing));
  add_element(add_fold(article, "Markdown to paste into a tracker"), "pre", {{"class", "tracker"}},
              tracker_markdown(finding, report));
}

}  // namespace

std::string finding_id(size_t position) { return fmt::format("finding-{}", position + 1); }

std::string finding_class(const FindingReport& finding) {
  if (finding.known) return "known";
  return finding.is_new() ? "bad" : "doubt";
}

void add_findings(pugi::xml_node page, const Report& report, const std::filesystem::path& folder) {
  if (!report.findings.empty()) {
    add_element(page, "h2", {}, "Findings");
    add_element(page, "p", {{"class", "quiet"}},
                "The node at which a rule broke is red. Nodes that the pass removed, added or "
                "changed have a blue edge. Commands start where the run did.");
  }
  for (const size_t at : report.findings_by_urgency()) {
    add_finding(page, report, at, folder);
  }
  if (report.gone.empty()) return;
  add_element(page, "h2", {}, "Known findings that are gone");
  const pugi::xml_node list = add_element(page, "ul");
  for (const std::string& file : report.gone) add_element(list, "li", {}, file);
}

void add_timeline(pugi::xml_node page, const Report& report) {
  if (report.findings.empty()) return;
  constexpr double kWidth = 680;
  constexpr double kHeight = 120;
  std::vector<size_t> order = report.findings_by_urgency();
  std::ranges::sort(order, {},
                    [&](size_t at) { return std::pair(report.findings[at].seconds, at); });
  const double end = std::max({report.seconds, report.findings[order.back()].seconds, 0.001});
  add_element(page, "h2", {}, "Findings over time");
  const pugi::xml_node svg = add_element(
      page, "svg", {{"class", "timeline"}, {"width", "740"}, {"viewBox", "-45 -12 740 156"}});
  pugi::xml_node line = add_element(svg, "path");
  std::string steps = fmt::format("M0 0V{1}H{0}M0 {1}", kWidth, kHeight);
  double y = kHeight;
  for (const size_t at : order) {
    const FindingReport& finding = report.findings[at];
    const double x = finding.seconds / end * kWidth;
    y -= kHeight / static_cast<double>(order.size());
    steps += fmt::format("H{:.1f}V{:.1f}", x, y);
    const pugi::xml_node dot = add_element(
        add_element(svg, "a", {{"href", "#" + finding_id(at)}}), "circle",
        {{"class", finding_class(finding)}, {"cx", pixels(x)}, {"cy", pixels(y)}, {"r", "4.5"}});
    add_element(dot, "title", {},
                fmt::format("{:.1f} s: {} breaks {}", finding.seconds, finding.pass,
                            finding.diagnostic.rule));
  }
  line.append_attribute("d") = fmt::format("{}H{}", steps, kWidth).c_str();
  add_element(svg, "text", {{"x", "-8"}, {"y", "4"}}, std::to_string(order.size()));
  add_element(svg, "text", {{"x", "-8"}, {"y", pixels(kHeight + 4)}}, "0");
  for (const double share : {0.25, 0.5, 0.75, 1.0}) {
    add_element(svg, "text", {{"x", pixels((share * kWidth) + 10)}, {"y", pixels(kHeight + 18)}},
                fmt::format("{:.{}f} s", share * end, end < 40 ? 1 : 0));
  }
}

}  // namespace fxsmith::html
