// The result of a campaign or of a conformance run. Every writer reads this one model.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/formats/reach.h"
#include "engine/trial/trial.h"
#include "reports/sketch.h"

namespace fxsmith {

inline constexpr int kReportVersion = 1;

// The exit statuses of every command.
enum ExitStatus : int { kHeld = 0, kFailed = 1, kBadInput = 2, kNothingShown = 3 };

using Tally = NameMap<size_t>;

// What report.json calls the count of each Outcome.
inline constexpr std::array<const char*, kOutcomeCount> kOutcomeKeys{"held", "failed", "refused",
                                                                     "unchecked", "tool_errors"};

struct SubjectReport {
  std::string name;
  Tally dialects;  // Trials in each.
  std::array<size_t, kOutcomeCount> outcomes{};
  size_t changed = 0;
  size_t changed_and_held = 0;
  // In how many of the programs that the subject changed each of these occurs.
  Tally operators;
  Tally dtypes;
  Tally features;
  Tally reasons;  // Why trials were refused, unchecked or tool errors; the first few kinds.
  size_t line_count = 0;
  std::vector<SourceLine> unreached_lines;
  Tally lines_by_file;
  ElementCount elements;           // Of the results in the trials that held.
  Tally hygiene;                   // Trials that broke each such rule.
  std::optional<UnmetTest> unmet;  // The one furthest into the pass.

  size_t count(Outcome outcome) const { return outcomes.at(static_cast<size_t>(outcome)); }
  size_t trials() const;
  // Adds another run on the same subject.
  void merge(const SubjectReport& other);
  // Why this run is no evidence about the subject, if it is none.
  std::optional<std::string> why_nothing_shown() const;
};

// In the user's model. Any of them may be empty.
struct Whereabouts {
  std::string node;    // The first that is wrong, in the whole graph.
  std::string module;  // `layer1.0.conv2`
  std::string source;  // `file:line: code`
};

// How a finding of a single pass shows in a flow that holds it. All empty if it does not.
struct InFlow {
  std::string flow;
  std::string case_path;  // Both are relative to the report's folder.
  std::string script_path;
};

struct FindingReport {
  std::string subject;
  std::string pass;  // The guilty stage.
  Diagnostic diagnostic;
  std::string site;  // See Application.
  size_t calls = 0;
  bool confirmed = false;
  std::string why_unconfirmed;
  bool known = false;  // It is in the baseline, and so fails no run.
  std::string cause;   // The same in every run that meets this fault through the same operators.
  bool told_by_operators = false;        // Its subject has many faults under one rule.
  std::vector<std::string> other_rules;  // That the same cause was seen to break.
  size_t hits = 0;
  double seconds = 0;          // From the start of the campaign to its first hit.
  double subject_seconds = 0;  // The part of that which went to its subject.
  std::string case_path;       // Both are relative to the report's folder.
  std::string script_path;     // Empty if there is none.
  std::string before;          // Graph text.
  std::string after;           // Empty after a crash.
  Sketch before_sketch;
  Sketch after_sketch;
  std::string script;        // The text of the file, which report.json does not repeat.
  bool interrupted = false;  // Before it could be reduced and confirmed.
  // With the case, the rule and the site, these make its signature. See Symptoms.
  std::set<std::string> named_operators;
  bool was_hidden = false;
  std::set<std::string>
      made_from;  // The motifs and learnt patterns in the program that first hit it.
  Whereabouts where;
  double seconds_to_confirm = 0;  // From the first hit, through its reduction and its script.
  Reach reach = Reach::Unknown;
  InFlow in_flow;
  Holders holders;  // For grading; report.json does not have them.

  // Only such a one fails a run.
  bool is_new() const { return (confirmed || interrupted) && !known; }
  std::string_view standing() const;  // new, known, interrupted or unconfirmed
  size_t urgency() const;             // 0 to 3 for those four.
  std::set<std::string> rules() const;
};
std::filesystem::path script_path_for(const std::filesystem::path& case_path);

// What a flow made of a case, the best first. Of an unchecked one, nothing could be compared.
enum class Grade : uint8_t { Right, FellBack, Unchecked, Refused, Fails, Wrong };
inline constexpr std::array<std::string_view, 6> kGradeNames{"right",   "fell back", "unchecked",
                                                             "refused", "fails",     "wrong"};
inline std::string_view grade_name(Grade grade) {
  return kGradeNames.at(static_cast<size_t>(grade));
}

struct CaseReport {
  enum class Status : uint8_t { Passed, Failed, Skipped, KnownDifference };
  static constexpr std::array<std::string_view, 4> kStatusNames{"passed", "failed", "skipped",
                                                                "known difference"};
  std::string name;
  std::string file;
  int line = 0;
  std::string system;
  std::string implementation;
  Status status = Status::Passed;
  std::string detail;  // The difference, or the reason.
  double seconds = 0;
  // These are for a flow.
  std::optional<Grade> grade;
  std::optional<Grade> earlier_grade;  // In the run that this one is compared with.
  std::string op;                      // The last that its program calls.
  std::string graph;

  std::string place() const;  // `file:line`
};
std::string_view status_name(CaseReport::Status status);
using CaseCounts = std::array<size_t, CaseReport::kStatusNames.size()>;

// What a watched script has run. One that changed nothing has held.
struct StepReport {
  std::string pass;
  std::string method;  // Empty unless the program has several.
  size_t depth = 0;    // How many steps it ran inside.
  bool changed = false;
  Outcome outcome = Outcome::Held;
  std::string reason;
  double largest_error = 0;
  ElementCount elements;
  double seconds = 0;  // Its own, with those of the steps inside it.
  double seconds_judging = 0;
};

struct Report {
  enum class Kind : uint8_t { Campaign, Conformance, Watch };
  static constexpr std::array<std::string_view, 3> kKindNames{"campaign", "conformance", "watch"};
  Kind kind = Kind::Campaign;
  std::optional<uint64_t> seed;
  double seconds = 0;
  size_t merged_runs = 0;  // Zero unless `report` made it.
  NameMap<std::string> versions;
  std::vector<SubjectReport> subjects;
  std::vector<FindingReport> findings;
  std::vector<std::string> gone;  // The cases of the baseline that no longer fail.
  std::vector<CaseReport> cases;
  std::vector<StepReport> steps;
  int script_status = 0;

  size_t steps_judged() const;  // Of those that changed the graph.
  size_t count(CaseReport::Status status) const;
  NameMap<NameMap<CaseCounts>> case_counts() const;  // By system, then by implementation.
  std::vector<size_t> findings_by_urgency() const;   // Their positions.
  bool nothing_ran() const;
  // As the subject's own, but a new finding on it has shown something.
  std::optional<std::string> why_nothing_shown(const SubjectReport& subject) const;
  ExitStatus exit_status() const;
};

std::string report_json(const Report& report);
// Throws InputError for a file that is cut, foreign or too new. It does not read the scripts.
Report read_report(const std::filesystem::path& file);
// `folder` is where the findings lie, for the commands that replay them.
std::string report_junit(const Report& report, const std::filesystem::path& folder);
std::string report_markdown(const Report& report, const std::filesystem::path& folder);
std::string report_html(const Report& report, const std::filesystem::path& folder);
// Writes report.json, junit.xml, summary.md and index.html.
void write_reports(const Report& report, const std::filesystem::path& folder);

}  // namespace fxsmith
