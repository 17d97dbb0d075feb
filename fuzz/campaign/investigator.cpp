#include "fuzz/campaign/investigator.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/trial/native_subject.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr Seconds kReductionBudget{30};

// The pass's own name is enough: a baseline is written in one folder and used from another.
bool is_about(const StoredProgram& stored, std::string_view subject) {
  const auto bare = [](const std::string& pass) { return pass.substr(pass.rfind('/') + 1); };
  return std::ranges::equal(stored.passes, split_pipeline(subject), {}, bare, bare);
}

}  // namespace

void Investigator::replay_stored_findings(TrialTally& tally) {
  for (const StoredProgram& finding : ground_.baseline) replay(finding, true, tally);
  for (const StoredProgram& finding : ground_.saved_findings) replay(finding, false, tally);
}

void Investigator::replay(const StoredProgram& finding, bool known, TrialTally& tally) {
  if (ground_.interrupted || !is_about(finding, quarry_.name())) return;
  const Dialect dialect = finding.dialect.value_or(quarry_.facts().dialects.front());
  Verdict verdict = replay_trial(finding.program, quarry_.in_dialect(dialect), finding.rule);
  if (ground_.interrupted) return;
  if (verdict.outcome == Outcome::Finding) {
    Ledger::Entry entry = entry_for({finding.program, std::move(verdict)}, dialect);
    entry.known = known;
    entry.reduction.confirmation.confirmed = known;
    if (!known) entry.saved_as = finding.file.lexically_relative(ground_.options.out);
    record(std::move(entry));
  } else if (known && (verdict.outcome == Outcome::Held || verdict.outcome == Outcome::Refused)) {
    tally.note_gone(finding.file);
  }
}

void Investigator::note_idle(const Verdict& verdict) {
  idle_lines_.insert(verdict.lines.begin(), verdict.lines.end());
}

void Investigator::follow_up(const Hit& hit) {
  if (!ledger_.wants(symptoms_of(hit.program, hit.verdict), stream_)) return;
  const double first_hit = ground_.elapsed();
  const GivesUp out_of_time = gives_up_after(kReductionBudget);
  const GivesUp gives_up = [&] { return ground_.interrupted || out_of_time(); };
  Subject& subject = quarry_.subject();
  Reduction reduction = reduce_finding(hit.program, hit.verdict, subject, gives_up);
  Ledger::Entry entry =
      entry_for(without_needless_mutation(std::move(reduction), subject, gives_up), hit.dialect);
  entry.seconds = first_hit;
  entry.subject_seconds = first_hit - hit.seconds_waited;
  if (!ledger_.absorbs(entry)) record(std::move(entry));
}

void Investigator::look_behind(const Hit& hit) {
  if (!sparing_rules_.contains(hit.verdict.rule())) return;
  if (const auto hidden = hidden_finding(hit.verdict, hit.program, quarry_.subject()))
    follow_up({hit.program, *hidden, hit.dialect, hit.seconds_waited});
}

Ledger::Entry Investigator::entry_for(Reduction reduction, Dialect dialect) const {
  const SubjectFacts& facts = quarry_.facts();
  Symptoms symptoms = symptoms_of(reduction.program, reduction.verdict);
  std::ranges::set_difference(reduction.verdict.lines, idle_lines_,
                              std::back_inserter(symptoms.rewrite_lines));
  symptoms.told_by_operators = facts.emits || (facts.lines.empty() && !facts.takes_unlifted);
  return {.reduction = std::move(reduction),
          .symptoms = std::move(symptoms),
          .origin = {quarry_.name(), dialect, ground_.options.seed, facts.versions},
          .stream = stream_};
}

void Investigator::record(Ledger::Entry entry) {
  Subject& subject = quarry_.subject();
  Confirmation& confirmation = entry.reduction.confirmation;
  if (!confirmation.confirmed && !ground_.interrupted) confirm(entry.reduction, subject);
  if (!confirmation.confirmed && ground_.interrupted)
    confirmation.reason = "the run was interrupted";
  const Reduction& reduced = entry.reduction;
  if (!ground_.interrupted && !hidden_finding(reduced.verdict, reduced.program, subject))
    sparing_rules_.insert(reduced.verdict.rule());
  if (const std::optional<FindingReport> news = ledger_.add(std::move(entry))) {
    ++causes_found_;
    fmt::print(stderr, "\r{} {} breaks {}\n",
               news->known ? "known:" : "found:", printable(news->pass), news->diagnostic.rule);
  }
}

}  // namespace fxsmith
