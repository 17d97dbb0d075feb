// The one property: RapidCheck, libFuzzer, campaigns, cases and the reducer all call run_trial.
#pragma once

#include <optional>
#include <string>

#include "engine/trial/comparison.h"
#include "engine/trial/regions.h"
#include "engine/trial/subject.h"

namespace fxsmith {

enum class Outcome : uint8_t { Held, Finding, Refused, Unchecked, ToolError };
inline constexpr size_t kOutcomeCount = 5;
std::string_view outcome_name(Outcome outcome);

// A program that breaks a rule is not run, so a fault in every rewrite would hide all wrong
// results. `Results` overlooks the rules that a program can break and still run. Under `Strict`
// the rules of hygiene fail a trial too.
enum class Scope : uint8_t { AllRules, Results, Strict };
bool leaves_it_runnable(const Diagnostic& diagnostic);

struct Verdict {
  Outcome outcome = Outcome::Held;
  bool changed = false;         // Some stage changed the program.
  std::string stage;            // The pass that is guilty, or that refused.
  Diagnostics diagnostics;      // Of a finding; the first is the one that names it.
  std::string site;             // See Application.
  std::string reason;           // Of the three outcomes that are neither held nor a finding.
  std::vector<uint32_t> lines;  // Of all stages that ran.
  // What the last stage that ran was given, and what it made.
  std::optional<Program> before;
  std::optional<Program> after;
  std::string emitted;  // In place of `after`, the bytes of an artifact.

  Scope scope = Scope::AllRules;

  size_t stage_number = 0;
  bool shows_only_as_shipped = false;    // Not in the stage's second lowering.
  std::optional<Difference> difference;  // Of a finding that a comparison made.
  ElementCount elements;                 // Of the results of all stages.
  Diagnostics hygiene;                   // They fail no trial.
  std::optional<Program> follow_up;      // A program that is likely to turn those into a finding.
  std::vector<Region> suspects;          // In a large `before`, the likeliest first.
  // A few calls of a large program on which this was found, where the whole does not show it.
  std::optional<Program> excerpt;
  bool is_front_ends = false;  // It is the front end that refused, for no model gives the program.
  double largest_error = 0;    // Of any element of the results, explained or not.
  std::string inner_pass;      // The guilty one among those that the stage ran, once that is known.
  // The operators of `before` that a partitioner has left to the fallback.
  std::set<std::string> declined;
  bool was_partitioned = false;
  bool has_second_lowering = false;

  const std::string& rule() const { return diagnostics.at(0).rule; }
  // One line: the outcome, and the first diagnostic or the reason.
  std::string str() const;
  // Whether both are findings against one pass, under one rule, at one site.
  bool same_failure(const Verdict& other) const;
};

// Never throws. A `program` that breaks a rule itself is a tool error.
Verdict run_trial(const Program& program, Subject& subject, Scope scope = Scope::AllRules);
// The same, but a region that differs while the whole holds is only left among the `suspects`.
Verdict run_trial_as_a_whole(const Program& program, Subject& subject, Scope scope);
// The wrong result that the finding `shown` on this program hides, if there is one.
std::optional<Verdict> hidden_finding(const Verdict& shown, const Program& program,
                                      Subject& subject);
// Gives the finding under `rule` even if another hides it, and otherwise the plain verdict.
Verdict replay_trial(const Program& program, Subject& subject, std::string_view rule);

struct Excerpt {
  Program program;
  Verdict verdict;
};
// The first excerpt of `source`, around one of the suspects of `verdict`, on which the subject
// gives a finding that is `wanted`.
std::optional<Excerpt> failing_excerpt(const Program& source, const Verdict& verdict,
                                       Subject& subject,
                                       const std::function<bool(const Verdict&)>& wanted);

}  // namespace fxsmith
