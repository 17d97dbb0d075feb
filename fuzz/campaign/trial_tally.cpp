#include "fuzz/campaign/trial_tally.h"

namespace fxsmith {
namespace {

constexpr size_t kKindsOfReason = 24;
constexpr size_t kLongestReason = 300;

void count_reason(const Verdict& verdict, Tally& reasons) {
  const std::string reason = verdict.str().substr(0, kLongestReason);
  // Refusals are many and expected, and must not crowd out our own errors.
  const size_t room = verdict.outcome == Outcome::Refused ? kKindsOfReason / 2 : kKindsOfReason;
  if (reasons.size() < room || reasons.contains(reason)) ++reasons[reason];
}

}  // namespace

void TrialTally::describe(const SubjectFacts& facts) {
  const std::scoped_lock lock(mutex_);
  progress_.versions = facts.versions;
  progress_.subject.line_count = facts.lines.size();
  for (const SourceLine& line : facts.lines) ++progress_.subject.lines_by_file[line.file];
  lines_ = facts.lines;
  reached_.resize(lines_.size());
}

void TrialTally::count(const Verdict& verdict, const Features& features, Dialect dialect) {
  const std::scoped_lock lock(mutex_);
  SubjectReport& report = progress_.subject;
  ++report.outcomes.at(static_cast<size_t>(verdict.outcome));
  ++report.dialects[std::string(dialect_name(dialect))];
  if (verdict.changed) ++report.changed;
  if (verdict.changed && verdict.outcome == Outcome::Held) ++report.changed_and_held;
  if (verdict.outcome == Outcome::Held) report.elements += verdict.elements;
  std::set<std::string> untidy;
  for (const Diagnostic& diagnostic : verdict.hygiene) untidy.insert(diagnostic.rule);
  for (const std::string& rule : untidy) ++report.hygiene[rule];
  for (const std::string& name : features.operators) ++report.operators[name];
  for (const std::string& name : features.dtypes) ++report.dtypes[name];
  for (const std::string& name : features.traits) ++report.features[name];
  for (const uint32_t line : verdict.lines) {
    if (line < reached_.size()) reached_[line] = true;
  }
  // A program that never reached the subject's own pipeline says nothing about the subject.
  const bool is_ours = verdict.outcome == Outcome::Refused && verdict.is_front_ends;
  if (verdict.outcome != Outcome::Held && verdict.outcome != Outcome::Finding && !is_ours)
    count_reason(verdict, report.reasons);
}

void TrialTally::note_unmet(const UnmetTest& test) {
  const std::scoped_lock lock(mutex_);
  progress_.subject.unmet = test;
}

void TrialTally::note_gone(const std::filesystem::path& baseline_case) {
  const std::scoped_lock lock(mutex_);
  progress_.gone.push_back(baseline_case.string());
}

void TrialTally::note_replayed(const std::string& case_path) {
  const std::scoped_lock lock(mutex_);
  progress_.replayed.insert(case_path);
}

TrialTally::Progress TrialTally::progress() const {
  const std::scoped_lock lock(mutex_);
  Progress progress = progress_;
  for (size_t line = 0; line < lines_.size(); ++line) {
    if (!reached_[line]) progress.subject.unreached_lines.push_back(lines_[line]);
  }
  return progress;
}

}  // namespace fxsmith
