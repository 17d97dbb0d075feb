#include "conformance/suite.h"

#include <fmt/format.h>

#include <algorithm>

#include "bridge/python_launch.h"
#include "conformance/comparison.h"
#include "engine/formats/case/yaml.h"
#include "engine/formats/program_file.h"
#include "engine/trial/native_subject.h"
#include "reports/matrix.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

namespace fs = std::filesystem;
using Status = CaseReport::Status;

std::set<fs::path> case_files_below(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& path = entry.path();
    // Hidden files are what editors and archivers leave, and `fxsmith.yaml` declares passes.
    const std::string name = path.filename().string();
    const bool is_other = name.starts_with('.') || path.stem() == "fxsmith";
    if (!entry.is_directory() && is_case_file(path) && !is_other) files.insert(path);
  }
  return files;
}

bool shows_only(const KnownDifference& known, std::string_view detail) {
  while (!detail.empty() && !known.shows.empty()) {
    const std::string_view difference = detail.substr(0, detail.find("\nline ", 1));
    const auto said = [&](const std::string& words) {
      return difference.find(words) != std::string::npos;
    };
    if (std::ranges::none_of(known.shows, said)) return false;
    detail.remove_prefix(difference.size());
  }
  return true;
}

void hold_to(const KnownDifference& known, CaseReport& result) {
  if (result.status == Status::Passed) {
    result.status = Status::Failed;
    result.detail = "it passes, and is listed as a known difference: " + known.reason + "\n";
  } else if (result.status == Status::Failed && shows_only(known, result.detail)) {
    result.status = Status::KnownDifference;
    result.detail = known.reason + "\n" + result.detail;
  } else if (result.status == Status::Failed) {
    result.detail += "that is more than its known difference: " + known.reason + "\n";
  }
}

std::string counts_text(const Report& report) {
  NameMap<NameMap<CaseCounts>> tables;
  const NameMap<GradeCounts> flows = grades_by_flow(report);
  for (const auto& [system, implementations] : report.case_counts()) {
    for (const auto& [implementation, counts] : implementations) {
      if (!flows.contains(implementation)) tables[implementation][system] = counts;
    }
  }
  constexpr std::string_view kRow = "{:<16}{:>8}{:>8}{:>9}{:>19}\n";
  std::string text;
  for (const auto& [implementation, systems] : tables) {
    text += fmt::format(kRow, implementation, "passed", "failed", "skipped", "known differences");
    CaseCounts total{};
    for (const auto& [system, n] : systems) {
      text += fmt::format(kRow, system, n[0], n[1], n[2], n[3]);
      std::ranges::transform(total, n, total.begin(), std::plus());
    }
    text += fmt::format(kRow, "all", total[0], total[1], total[2], total[3]);
  }
  return text;
}

std::string scores_text(const Report& report) {
  std::vector<std::vector<std::string>> rows = score_rows(report);
  if (rows.empty()) return "";
  size_t widest = 0;
  rows.insert(rows.begin(), grade_headings());
  for (const std::vector<std::string>& row : rows) widest = std::max(widest, row.front().size());
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    text += fmt::format("{:<{}}{:>11}\n", row.front(), widest,
                        fmt::join(row.begin() + 1, row.end(), ""));
  }
  return text;
}

}  // namespace

fs::path conformance_folder() { return fs::proximate(project_folder() / "conformance"); }

std::vector<Case> find_cases(const std::vector<fs::path>& paths) {
  std::vector<Case> found;
  for (const fs::path& path : paths) {
    for (const fs::path& file : fs::is_directory(path) ? case_files_below(path) : std::set{path}) {
      std::ranges::move(read_cases(file), std::back_inserter(found));
    }
  }
  std::ranges::for_each(found, check_names);
  return found;
}

KnownDifferences read_known_differences(const fs::path& path) {
  const std::string text = cases::read_yaml_file(path);
  return cases::in_file(path.string(), [&] {
    cases::Budget budget(text.size());
    KnownDifferences known;
    for (const cases::Yaml& document : cases::load_yaml(text, budget)) {
      const cases::Yaml* version = document.find("version");
      if (version != nullptr && version->integer() != 1)
        version->fail("this fxsmith reads version 1");
      document.allow({"version", "differences"});
      for (const cases::Yaml& entry : document["differences"].items()) {
        entry.allow({"case", "reason", "shows"});
        if (entry.at("reason").is_empty()) entry.fail("a known difference needs its reason");
        for (const std::string& name : entry.at("case").texts()) {
          known[name] = {entry["reason"].text(), entry["shows"].texts()};
        }
      }
    }
    return known;
  });
}

bool is_selected(const Case& candidate, const Selection& selection) {
  const auto named = [&](const std::string& part) {
    return candidate.name.find(part) != std::string::npos;
  };
  const auto tagged = [&](const std::string& tag) {
    return candidate.system == tag || std::ranges::count(candidate.tags, tag) > 0;
  };
  return (selection.names.empty() || std::ranges::any_of(selection.names, named)) &&
         (selection.tags.empty() || std::ranges::any_of(selection.tags, tagged)) &&
         std::ranges::none_of(selection.without_tags, tagged);
}

void use_subject(std::vector<Case>& suite, std::string_view subject) {
  std::erase_if(suite, [](const Case& each) {
    return each.scenario && (!each.scenario->calls.empty() || each.scenario->scripted_pass);
  });
  for (Case& each : suite) each.passes = split_pipeline(subject);
}

Report run_suite(const std::vector<Case>& suite, Implementation& implementation,
                 const KnownDifferences& known) {
  Report report{.kind = Report::Kind::Conformance};
  for (const Case& each : suite) {
    CaseReport& result = report.cases.emplace_back(run_case(each, implementation));
    if (const auto listed = known.find(each.name); listed != known.end()) {
      hold_to(listed->second, result);
    }
    report.seconds += result.seconds;
  }
  report.versions = implementation.versions();
  return report;
}

std::string suite_text(const Report& report) {
  if (report.cases.empty()) return "no case ran\n";
  std::string text;
  Tally skips;
  for (const CaseReport& result : report.cases) {
    if (result.grade && (result.status != Status::Failed || result.earlier_grade)) continue;
    if (result.status == Status::Passed && !result.detail.empty()) text += result.detail + "\n";
    if (result.status == Status::Skipped) ++skips[result.detail];
    if (result.status != Status::Failed && result.status != Status::KnownDifference) continue;
    const bool failed = result.status == Status::Failed;
    if (result.line > 0) text += fmt::format("{}:{}: ", result.file, result.line);
    text += fmt::format("{}: {}\n", failed ? "FAILED" : "known difference", result.name);
    for (const std::string& line : lines_in(result.detail)) {
      text += "  " + line + "\n";
      if (!failed) break;  // The reason will do; the reports have the rest.
    }
  }
  for (const auto& [reason, count] : skips) text += fmt::format("{} skipped: {}\n", count, reason);
  for (const std::string& change : changes_in(report)) text += change + "\n";
  return printable(text + counts_text(report) + scores_text(report));
}

}  // namespace fxsmith
