#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>

#include "engine/formats/file_guards.h"
#include "engine/formats/files.h"
#include "engine/formats/pt2/json.h"
#include "engine/ir/errors.h"
#include "reports/check_report.h"
#include "reports/report.h"

namespace fxsmith {
namespace {

constexpr size_t kLargestReportMebibytes = 256;

size_t read_count(const JsonView& json, size_t bound = size_t{1} << 48U) {
  const auto count = static_cast<size_t>(json.integer());
  if (count >= bound) json.reject(fmt::format("a count below {}", bound));
  return count;
}

int read_line_number(const JsonView& json) {
  return static_cast<int>(read_count(json, size_t{1} << 31U));
}

double read_seconds(const JsonView& json) {
  if (json.real() < 0) json.reject("a time");
  return json.real();
}

uint64_t read_seed(const JsonView& json) {
  const std::string digits = json.dump();  // It may not fit a signed integer.
  uint64_t seed = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc()) {
    json.reject("a seed");
  }
  return seed;
}

template <class Enum, size_t kCount>
Enum read_choice(const JsonView& json, const std::array<std::string_view, kCount>& names) {
  const auto found = std::ranges::find(names, json.text());
  if (found == names.end()) json.reject(fmt::format("a word such as '{}'", names.front()));
  return static_cast<Enum>(found - names.begin());
}

template <class Read>
auto read_each(const JsonView& list, const Read& read) {
  std::vector<decltype(std::invoke(read, list))> items;
  for (const JsonView& item : list.items()) items.push_back(std::invoke(read, item));
  return items;
}

Tally read_tally(const JsonView& json) {
  Tally tally;
  for (const JsonView& entry : json.members()) tally.emplace(entry.key(), read_count(entry));
  return tally;
}

SourceLine read_source_line(const JsonView& json) {
  return {json["file"].string(), read_line_number(json["line"])};
}

SubjectReport read_subject(const JsonView& json) {
  SubjectReport subject{.name = json["name"].string(),
                        .dialects = read_tally(json["dialects"]),
                        .changed = read_count(json["changed"]),
                        .changed_and_held = read_count(json["changed_and_held"]),
                        .operators = read_tally(json["operators"]),
                        .dtypes = read_tally(json["dtypes"]),
                        .features = read_tally(json["features"]),
                        .reasons = read_tally(json["reasons"]),
                        .line_count = read_count(json["lines"]),
                        .unreached_lines = read_each(json["unreached_lines"], read_source_line)};
  if (const auto files = json.find("lines_by_file")) subject.lines_by_file = read_tally(*files);
  if (const auto rules = json.find("hygiene")) subject.hygiene = read_tally(*rules);
  if (const auto unmet = json.find("unmet")) {
    const JsonView& it = *unmet;
    subject.unmet = {{it["file"].string(), read_line_number(it["line"]), it["test"].string()},
                     it["operators"].string(),
                     read_count(it["depth"])};
    if (const auto key = it.find("metadata")) subject.unmet->metadata = key->string();
  }
  if (const auto all = json.find("elements"))
    subject.elements = {read_count(json["elements_compared"]), read_count(*all)};
  for (size_t i = 0; i < kOutcomeCount; ++i) {
    subject.outcomes.at(i) = read_count(json[kOutcomeKeys.at(i)]);
  }
  return subject;
}

Sketch read_sketch(const JsonView& json) {
  Sketch sketch{.left_out = read_count(json["left_out"])};
  for (const JsonView& node : json["nodes"].items()) {
    const size_t earlier = sketch.nodes.size();
    if (earlier == kMostNodesOfFinding) json.reject("fewer nodes");
    sketch.nodes.push_back(
        {.role = read_choice<SketchNode::Role>(node["role"], SketchNode::kRoleNames),
         .name = node["name"].string(),
         .type = node["type"].string(),
         .code = node["code"].string(),
         .operands = read_each(node["operands"],
                               [&](const JsonView& at) { return read_count(at, earlier); })});
  }
  return sketch;
}

Diagnostic read_diagnostic(const JsonView& json) {
  return {json["rule"].string(), json["node"].string(), json["message"].string(),
          json["note"].string()};
}

FindingReport read_finding(const JsonView& json) {
  const std::optional<JsonView> script = json.find("script");
  const auto names_in = [&](const char* key) {
    std::vector<std::string> names;
    if (const auto given = json.find(key)) names = read_each(*given, &JsonView::string);
    return std::set(names.begin(), names.end());
  };
  const auto text_in = [&](const char* key) { return json.find(key) ? json[key].string() : ""; };
  const std::optional<JsonView> to_confirm = json.find("seconds_to_confirm");
  return {.subject = json["subject"].string(),
          .pass = json["pass"].string(),
          .diagnostic = read_diagnostic(json),
          .site = json["site"].string(),
          .calls = read_count(json["calls"]),
          .confirmed = json["confirmed"].flag(),
          .why_unconfirmed = json["why_unconfirmed"].string(),
          .known = json["known"].flag(),
          .cause = json["cause"].string(),
          .told_by_operators = json["told_by_operators"].flag(),
          .other_rules = read_each(json["other_rules"], &JsonView::string),
          .hits = read_count(json["hits"]),
          .seconds = read_seconds(json["seconds"]),
          .subject_seconds = read_seconds(json.find("subject_seconds").value_or(json["seconds"])),
          .case_path = json["case"].string(),
          .script_path = script ? script->string() : "",
          .before = json["before"].string(),
          .after = json["after"].string(),
          .before_sketch = read_sketch(json["before_sketch"]),
          .after_sketch = read_sketch(json["after_sketch"]),
          .interrupted = json.find("interrupted") && json["interrupted"].flag(),
          .named_operators = names_in("named_operators"),
          .was_hidden = json.find("was_hidden") && json["was_hidden"].flag(),
          .made_from = names_in("made_from"),
          .where = {text_in("first_wrong_node"), text_in("module"), text_in("source")},
          .seconds_to_confirm = to_confirm ? read_seconds(*to_confirm) : 0,
          .reach = parse_reach(text_in("reach")).value_or(Reach::Unknown),
          .in_flow = {text_in("flow"), text_in("flow_case"), text_in("flow_script")}};
}

StepReport read_step(const JsonView& json) {
  std::array<std::string_view, kOutcomeCount> verdicts;
  for (size_t i = 0; i < kOutcomeCount; ++i) verdicts.at(i) = outcome_name(static_cast<Outcome>(i));
  const double error = json["largest_error"].real();
  return {.pass = json["pass"].string(),
          .method = json["method"].string(),
          .depth = read_count(json["depth"]),
          .changed = json["changed"].flag(),
          .outcome = read_choice<Outcome>(json["verdict"], verdicts),
          .reason = json["reason"].string(),
          .largest_error = error < DBL_MAX ? error : HUGE_VAL,
          .elements = {read_count(json["elements_compared"]), read_count(json["elements"])},
          .seconds = read_seconds(json["seconds"]),
          .seconds_judging = read_seconds(json["seconds_judging"])};
}

CaseReport read_case_report(const JsonView& json) {
  CaseReport result{
      .name = json["name"].string(),
      .file = json["file"].string(),
      .line = read_line_number(json["line"]),
      .system = json["system"].string(),
      .implementation = json["implementation"].string(),
      .status = read_choice<CaseReport::Status>(json["status"], CaseReport::kStatusNames),
      .detail = json["detail"].string(),
      .seconds = read_seconds(json["seconds"])};
  if (const auto grade = json.find("grade")) {
    result.grade = read_choice<Grade>(*grade, kGradeNames);
    result.op = json["operator"].string();
    result.graph = json["graph"].string();
  }
  if (const auto grade = json.find("earlier_grade"))
    result.earlier_grade = read_choice<Grade>(*grade, kGradeNames);
  return result;
}

CheckedFile read_checked_file(const JsonView& json) {
  CheckedFile file{.path = json["path"].string(),
                   .result = {read_each(json["diagnostics"], read_diagnostic)}};
  if (const auto waived = json.find("waived")) file.waived = read_each(*waived, read_diagnostic);
  return file;
}

Report parse_report(const JsonView& json) {
  Report report{.kind = read_choice<Report::Kind>(json["kind"], Report::kKindNames),
                .seconds = read_seconds(json["seconds"]),
                .merged_runs = read_count(json["merged_runs"]),
                .subjects = read_each(json["subjects"], read_subject),
                .findings = read_each(json["findings"], read_finding),
                .gone = read_each(json["gone"], &JsonView::string),
                .cases = read_each(json["cases"], read_case_report)};
  if (const std::optional<JsonView> seed = json.find("seed")) report.seed = read_seed(*seed);
  if (report.kind == Report::Kind::Watch) {
    report.steps = read_each(json["steps"], read_step);
    report.script_status = read_line_number(json["script_status"]);
  }
  for (const JsonView& entry : json["versions"].members()) {
    report.versions.emplace(entry.key(), entry.text());
  }
  return report;
}

// `key` is one that only this kind of file has.
template <class Parse>
auto read_versioned(const std::filesystem::path& file, std::string_view key, std::string_view kind,
                    const Parse& parse) {
  require_file_within(file, kLargestReportMebibytes);
  std::string text = read_file(file);
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  try {
    const JsonDocument document(text, "the report");
    const JsonView& json = document.root();
    if (!json.find("version") || !json.find(key))
      throw InputError(fmt::format("it is no {}", kind));
    if (const int64_t version = json["version"].integer(); version != kReportVersion) {
      throw InputError(
          fmt::format("it has version {} of the report format, and this fxsmith reads {}", version,
                      kReportVersion));
    }
    return parse(json);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace

Report read_report(const std::filesystem::path& file) {
  return read_versioned(file, "kind", "report of fxsmith", parse_report);
}

std::vector<CheckedFile> read_check_json(const std::filesystem::path& file) {
  return read_versioned(file, "files", "output of check --json", [](const JsonView& json) {
    return read_each(json["files"], read_checked_file);
  });
}

}  // namespace fxsmith
