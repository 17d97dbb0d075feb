#include "fuzz/campaign/investigator.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/pipeline_name.h"
#include "generators/motifs.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr Seconds kReductionBudget{30};

}  // namespace

void Investigator::replay_stored_findings(TrialTally& tally) {
  for (const StoredProgram& finding : ground_.baseline) {
    std::optional<Ledger::Entry> entry = replay(finding);
    if (!entry) continue;
    const Outcome outcome = entry->reduction.verdict.outcome;
    if (outcome == Outcome::Held || outcome == Outcome::Refused) tally.note_gone(finding.file);
    if (outcome != Outcome::Finding) continue;
    entry->known = entry->reduction.confirmation.confirmed = true;
    record(std::move(*entry));
  }
  for (const auto& [finding, report] : ground_.earlier) {
    std::optional<Ledger::Entry> entry =
        report.subject == quarry_.name() ? replay(finding) : std::nullopt;
    if (entry && entry->reduction.verdict.outcome == Outcome::Finding) {
      const bool is_unreduced = report.case_path.ends_with(kUnreducedEnding);
      if (is_unreduced)
        entry = reduced({finding.program, entry->reduction.verdict, *entry->origin.dialect, 0});
      confirm_in_time(*entry);
      if (entry->interrupted) return;
      if (!is_unreduced) entry->saved_as = report.case_path;
      entry->made_from = report.made_from;
      record(std::move(*entry));
      if (is_unreduced) remove_finding(finding.file);
    }
    if (entry) tally.note_replayed(report.case_path);
  }
}

// Nothing if it is about another subject, or if the run is interrupted.
std::optional<Ledger::Entry> Investigator::replay(const StoredProgram& finding) {
  const std::optional<std::vector<size_t>> stages = stages_named(finding, quarry_.name());
  if (ground_.interrupted || !stages) return std::nullopt;
  const Dialect dialect = finding.dialect.value_or(quarry_.facts().dialects.front());
  Subject& whole = quarry_.in_dialect(dialect);
  Reduction reduction{finding.program};
  if (stages->size() < whole.stages().size()) reduction.part = whole.part(*stages);
  if (reduction.part) reduction.passes = split_pipeline(reduction.part->name());
  reduction.verdict =
      replay_trial(finding.program, reduction.part ? *reduction.part : whole, finding.rule);
  if (ground_.interrupted) return std::nullopt;
  if (reduction.verdict.outcome != Outcome::Finding) return Ledger::Entry{std::move(reduction)};
  const auto promises_it = [&](const Stage& stage) {
    return std::ranges::count(stage.contract.promises.hygiene, reduction.verdict.rule()) > 0;
  };
  if (is_hygiene(reduction.verdict.rule()) && !ground_.options.subject.strict &&
      std::ranges::none_of(whole.stages(), promises_it))
    return Ledger::Entry{{.verdict = {.outcome = Outcome::Unchecked}}};
  triggers_.push_back(finding.program);
  return entry_for(std::move(reduction), dialect);
}

void Investigator::follow_up(const Hit& hit) {
  const Symptoms symptoms = symptoms_of(hit.program, hit.verdict);
  if (!ledger_.wants(symptoms, stream_)) return;
  Ledger::Entry entry = reduced(hit);
  triggers_.push_back(entry.reduction.program);
  if (!ground_.interrupted && ledger_.absorbs(entry)) return;
  confirm_in_time(entry);
  entry.seconds_to_confirm = ground_.elapsed() - entry.seconds;
  if (entry.interrupted) {
    // That has ended the subject's process, so the reducer's last steps prove nothing.
    if (ledger_.has_explanation(symptoms)) return;
    entry.reduction = {hit.program, hit.verdict, {.reason = "the run was interrupted"}};
    entry.symptoms = symptoms;
  }
  record(std::move(entry));
}

Ledger::Entry Investigator::reduced(const Hit& hit) {
  const double first_hit = ground_.elapsed();
  const GivesUp out_of_time = gives_up_after(kReductionBudget);
  const GivesUp gives_up = [&] { return ground_.interrupted || out_of_time(); };
  Subject& subject = quarry_.subject();
  Reduction reduction = reduce_finding(hit.program, hit.verdict, subject, gives_up);
  Ledger::Entry entry =
      entry_for(without_needless_mutation(std::move(reduction), subject, gives_up), hit.dialect);
  entry.made_from = origins_of(hit.program);
  forget_origins(entry.reduction.program);
  entry.seconds = first_hit;
  entry.subject_seconds = first_hit - hit.seconds_waited;
  return entry;
}

void Investigator::confirm_in_time(Ledger::Entry& entry) {
  if (!ground_.interrupted) confirm(entry.reduction, quarry_.subject());
  entry.interrupted = ground_.interrupted && !entry.reduction.confirmation.confirmed;
  // It may have gone back to a larger program, or have shown another rule.
  entry.symptoms = symptoms_of(entry.reduction, quarry_.facts());
}

void Investigator::look_behind(const Hit& hit) {
  if (!sparing_rules_.contains(hit.verdict.rule())) return;
  if (const auto hidden = hidden_finding(hit.verdict, hit.program, quarry_.subject()))
    follow_up({hit.program, *hidden, hit.dialect, hit.seconds_waited});
}

Ledger::Entry Investigator::entry_for(Reduction reduction, Dialect dialect) const {
  const SubjectFacts& facts = quarry_.facts();
  Symptoms symptoms = symptoms_of(reduction, facts);
  return {.reduction = std::move(reduction),
          .symptoms = std::move(symptoms),
          .origin = {quarry_.name(), dialect, ground_.options.seed, facts.versions, facts.holders},
          .stream = stream_};
}

void Investigator::record(Ledger::Entry entry) {
  const Reduction& small = entry.reduction;
  if (!ground_.interrupted && !hidden_finding(small.verdict, small.program, quarry_.subject()))
    sparing_rules_.insert(small.verdict.rule());
  entry.reduction.part = nullptr;  // It would keep the subject's process alive.
  if (const std::optional<FindingReport> news = ledger_.add(std::move(entry))) {
    ++causes_found_;
    fmt::print(stderr, "\r{} {} breaks {}\n",
               news->known ? "known:" : "found:", printable(news->pass), news->diagnostic.rule);
  }
}

}  // namespace fxsmith
