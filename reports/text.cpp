#include "reports/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <sstream>

#include "reports/check_report.h"

namespace fxsmith {
namespace {

constexpr size_t kMostLinesOfAGraph = 60;

std::string shell_path(const std::filesystem::path& path) {
  std::string word = (path.string().starts_with('-') ? "./" : "") + path.string();
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("_-./").find(letter) != std::string::npos;
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  // Only $'...' can spell a byte that must not be printed.
  const bool spelt = printable(word) != word || word.find_first_of("\n\t") != std::string::npos;
  std::string quoted = spelt ? "$'" : "'";
  for (const char letter : word) {
    if (spelt && !is_plain(letter)) {
      quoted += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    } else {
      quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
  }
  return quoted + "'";
}

std::string marked_graph(const std::string& graph, const std::string& node) {
  // Of a node in a subgraph, the text has only the get_attr, which is named after its path.
  const std::string name = node.substr(0, node.find('.'));
  std::istringstream stream(graph);
  std::vector<std::string> lines;
  std::optional<size_t> marked;
  for (std::string line; std::getline(stream, line);) {
    const std::string_view code =
        std::string_view(line).substr(std::min(line.find_first_not_of(' '), line.size()));
    const bool wrong =
        !name.empty() && (code.starts_with(name + ":") || code.starts_with(name + " =") ||
                          (name == "output" && code.starts_with("return")));
    if (wrong && !marked) marked = lines.size();
    lines.push_back((wrong ? "  > " : "    ") + line + "\n");
  }
  // Of a whole model, the lines that lead to the wrong node or to the end.
  const size_t end = std::max(std::min(kMostLinesOfAGraph, lines.size()),
                              std::min(marked.value_or(lines.size()) + 4, lines.size()));
  const size_t first = end - std::min(end, kMostLinesOfAGraph);
  std::string text = first > 0 ? fmt::format("    ... {} more\n", counted(first, "line")) : "";
  for (size_t at = first; at < end; ++at) text += lines[at];
  if (end < lines.size())
    text += fmt::format("    ... {} more\n", counted(lines.size() - end, "line"));
  return text;
}

std::string keys_text(const Tally& tally) {
  std::string text;
  for (const auto& [key, count] : tally) text += (text.empty() ? "" : ", ") + key;
  return text;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  const char* end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    const char* start = next;
    const auto code = boost::locale::utf::utf_traits<char>::decode(next, end);
    if (!boost::locale::utf::is_valid_codepoint(code) || code == 0xfffe || code == 0xffff) {
      shown += "\ufffd";
    } else if ((code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0)) {
      shown += fmt::format("\\x{:02x}", code);
    } else {
      shown.append(start, next);
    }
  }
  return shown;
}

std::string shortened(std::string_view text, size_t longest) {
  std::string shown = printable(text.substr(0, longest + 4));
  if (shown.size() <= longest) return shown;
  size_t end = longest - 3;
  while (end > 0 && boost::locale::utf::utf_traits<char>::is_trail(shown[end])) --end;
  return shown.substr(0, end) + "...";
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string share_text(const ElementCount& elements) {
  if (elements.all == 0) return "";
  // Rounded down, so that only all is 100%.
  return fmt::format("{:g}%", std::floor(1000.0 * static_cast<double>(elements.compared) /
                                         static_cast<double>(elements.all)) /
                                  10);
}

std::string replay_command(const FindingReport& finding, const std::filesystem::path& folder) {
  return "fxsmith repro " + shell_path(folder / finding.case_path);
}

std::string script_command(const FindingReport& finding, const std::filesystem::path& folder) {
  return "python " + shell_path(folder / finding.script_path);
}

std::string headline(const Report& report) {
  if (report.exit_status() == kNothingShown) return "nothing shown";
  if (report.exit_status() == kBadInput) return "the script failed";
  if (report.exit_status() == kHeld) {
    if (report.subjects.empty() && report.steps.empty()) return "no case failed";
    return report.findings.empty() ? "no finding" : "no new confirmed finding";
  }
  const auto fresh =
      static_cast<size_t>(std::ranges::count_if(report.findings, &FindingReport::is_new));
  const size_t failed = report.count(CaseReport::Status::Failed);
  return (fresh > 0 ? counted(fresh, "new finding") : "") + (fresh > 0 && failed > 0 ? ", " : "") +
         (failed > 0 ? counted(failed, "failed case") : "");
}

std::string before_and_after_text(const std::string& before, const std::string& after,
                                  const Diagnostic& diagnostic) {
  std::string text = "  before:\n" + marked_graph(before, after.empty() ? diagnostic.node : "");
  if (!after.empty()) text += "  after:\n" + marked_graph(after, diagnostic.node);
  return printable(text);
}

std::string whereabouts_text(const Whereabouts& where) {
  std::vector<std::string> lines;
  if (!where.node.empty()) lines.push_back("  first wrong node: " + where.node);
  if (!where.module.empty()) lines.push_back("  in the module: " + where.module);
  if (!where.source.empty()) lines.push_back("  from: " + where.source);
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string reach_text(const FindingReport& finding, const std::filesystem::path& folder) {
  if (finding.reach == Reach::Unknown) return "";
  std::string text = fmt::format("reach: {}", reach_name(finding.reach));
  if (!finding.in_flow.flow.empty()) text += " in " + finding.in_flow.flow;
  if (!finding.in_flow.script_path.empty())
    text += "; python " + shell_path(folder / finding.in_flow.script_path);
  return text;
}

std::string finding_text(const FindingReport& finding, const std::filesystem::path& folder) {
  std::string text =
      fmt::format("{}: {} breaks {}\n", finding.is_new() ? "FINDING" : finding.standing(),
                  finding.pass, finding.diagnostic.str());
  if (!finding.confirmed) text += fmt::format("  {}\n", finding.why_unconfirmed);
  if (const std::string where = whereabouts_text(finding.where); !where.empty())
    text += where + "\n";
  text += before_and_after_text(finding.before, finding.after, finding.diagnostic);
  if (const std::string reach = reach_text(finding, folder); !reach.empty())
    text += fmt::format("  {}\n", reach);
  for (const std::string& origin : finding.made_from)
    text += fmt::format("  made from: {}\n", origin);
  text += fmt::format("  replay: {}\n", replay_command(finding, folder));
  if (!finding.script_path.empty()) {
    text += fmt::format("  script: {}\n", script_command(finding, folder));
  }
  return printable(text);
}

std::string line_ranges(const std::vector<SourceLine>& lines) {
  NameMap<std::set<int>> by_file;
  for (const SourceLine& line : lines) by_file[line.file].insert(line.number);
  std::string text;
  for (const auto& [file, numbers] : by_file) {
    text += (text.empty() ? "" : "; ") + std::filesystem::path(file).filename().string() + ":";
    for (const int number : numbers) {
      if (!numbers.contains(number - 1)) {
        text += fmt::format("{} {}", number == *numbers.begin() ? "" : ",", number);
      } else if (!numbers.contains(number + 1)) {
        text += fmt::format("-{}", number);
      }
    }
  }
  return text;
}

std::string lines_text(const SubjectReport& subject) {
  const size_t unreached = std::min(subject.unreached_lines.size(), subject.line_count);
  return fmt::format("reached {} of its {} lines{}{}", subject.line_count - unreached,
                     subject.line_count, unreached > 0 ? "; never " : "",
                     line_ranges(subject.unreached_lines));
}

// What stood in the way, and the one thing to try next.
std::string advice_text(const SubjectReport& subject) {
  std::string text;
  for (const auto& [dialect, trials] : subject.dialects)
    text += fmt::format("{} {} ({})", text.empty() ? "  dialects tried:" : ",", dialect,
                        counted(trials, "trial"));
  if (!text.empty()) text += "\n";
  const auto commonest = std::ranges::max_element(subject.reasons, {}, &Tally::value_type::second);
  if (commonest != subject.reasons.end())
    text += fmt::format("  {} times {}\n", commonest->second, commonest->first);
  if (subject.changed > 0 || subject.trials() == 0) return text;
  if (commonest != subject.reasons.end() && 2 * commonest->second > subject.trials())
    return text + "  next: give it programs that it takes, with --motifs MODEL.pt2\n";
  if (!subject.unmet)
    return text + "  next: give it a model that it changes, with --motifs MODEL.pt2\n";
  const auto& [site, operators, depth, metadata] = *subject.unmet;
  text += fmt::format("  {}:{}: `{}` always went the same way{}\n", site.file, site.line, site.text,
                      operators.empty() ? "" : "; it wanted " + operators);
  if (!metadata.empty())
    return text + fmt::format("  next: declare the pass that sets meta[\"{}\"] under `earlier`\n",
                              metadata);
  const bool wants_edge = operators.starts_with(kEdgePrefix);
  const char* other = wants_edge ? "edge" : "aten";
  if (!operators.empty() && !subject.dialects.contains(other))
    return text + fmt::format("  next: try --dialect {}\n", other);
  return text + "  next: give it a model that gets past that test, with --motifs MODEL.pt2\n";
}

std::string note_on(const SubjectReport& subject, const Report& report) {
  if (const auto why = report.why_nothing_shown(subject)) return "nothing shown: " + *why;
  return subject.hygiene.empty() ? "" : "hygiene: " + keys_text(subject.hygiene);
}

std::string subject_text(const SubjectReport& subject) {
  const double share = 100.0 * static_cast<double>(subject.changed) /
                       static_cast<double>(std::max<size_t>(subject.trials(), 1));
  std::string text = fmt::format(
      "{}: {} trials, {} changed ({:.0f}%)\n"
      "  {} held, {} failed, {} refused, {} unchecked, {} tool errors\n",
      subject.name, subject.trials(), subject.changed, share, subject.count(Outcome::Held),
      subject.count(Outcome::Finding), subject.count(Outcome::Refused),
      subject.count(Outcome::Unchecked), subject.count(Outcome::ToolError));
  if (subject.changed > 0) {
    text +=
        fmt::format("  the changed programs had {} operators, {} features, and {}\n",
                    subject.operators.size(), subject.features.size(), keys_text(subject.dtypes));
  }
  if (subject.elements.all > 0)
    text += fmt::format("  {} of the elements of their results were compared\n",
                        share_text(subject.elements));
  for (const auto& [rule, trials] : subject.hygiene) {
    text += fmt::format("  hygiene, which fails under --strict: {} broke {}\n",
                        counted(trials, "trial"), rule);
  }
  if (subject.line_count > 0) text += "  " + lines_text(subject) + "\n";
  if (const std::optional<std::string> why = subject.why_nothing_shown();
      why && subject.count(Outcome::Finding) == 0) {
    text += fmt::format("  NOTHING SHOWN: {}\n", *why);
    text += advice_text(subject);
  }
  return printable(text);
}

std::string campaign_text(const Report& report, const std::filesystem::path& folder) {
  std::string text;
  size_t fresh = 0;
  size_t interrupted = 0;
  for (const FindingReport& finding : report.findings) {
    text += finding_text(finding, folder) + "\n";
    if (finding.is_new()) ++(finding.confirmed ? fresh : interrupted);
  }
  for (const std::string& file : report.gone)
    text += printable(fmt::format("gone: {} no longer fails\n", file));
  for (const SubjectReport& subject : report.subjects) text += subject_text(subject);
  const std::string verdict = fresh > 0         ? counted(fresh, "confirmed finding")
                              : interrupted > 0 ? counted(interrupted, "interrupted finding")
                              : report.exit_status() == kNothingShown ? "Nothing shown"
                              : report.findings.empty()               ? "No finding"
                                                                      : "No new confirmed finding";
  text += fmt::format("{} in {:.1f} s", verdict, report.seconds);
  if (report.seed) text += fmt::format(" with seed {}", *report.seed);
  return text + printable(fmt::format(". Reports: {}\n", folder.string()));
}

std::string check_text(const CheckedFile& file) {
  std::string text;
  for (const Diagnostic& found : file.result.diagnostics) {
    text += fmt::format("{}: {}\n", file.path, found.str());
  }
  if (!text.empty()) return printable(text);
  if (const std::optional<FileComparison>& run = file.comparison) {
    return printable(fmt::format("{}: ok, {} of {} elements compared, the largest error {:.2g}\n",
                                 file.path, run->elements.compared, run->elements.all,
                                 run->largest_error));
  }
  const bool knows_no_call = file.calls > 0 && file.result.unchecked >= file.calls;
  text = fmt::format("{}: {}, {} calls, {} unchecked", file.path,
                     knows_no_call ? "only its structure was checked" : "ok", file.calls,
                     file.result.unchecked);
  if (!file.waived.empty()) text += fmt::format(", {} waived", file.waived.size());
  if (!file.models.empty()) text += fmt::format(", in {}", fmt::join(file.models, ", "));
  text += "\n";
  return printable(text);
}

}  // namespace fxsmith
