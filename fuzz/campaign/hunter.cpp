#include "fuzz/campaign/hunter.h"

#include <fmt/core.h>

#include <bit>

#include "fuzz/campaign/aim.h"

namespace fxsmith {

Hunter::Hunter(const HuntingGround& ground, std::string subject, Ledger& ledger, size_t stream,
               size_t streams)
    : ground_(ground),
      options_(ground.options),
      ledger_(ledger),
      stream_(stream),
      streams_(streams),
      choices_(stable_hash(fmt::format("{} {} {}", options_.seed, options_.shard, stream))),
      corpus_folder_(options_.out / "corpus" / file_name_for(subject)),
      quarry_(std::move(subject), options_),
      tally_(quarry_.name()),
      // Only a run by number must be reproducible, and so keeps its streams apart.
      investigator_(ground, quarry_, ledger, options_.runs ? stream : 0) {}

size_t Hunter::trials_left() const {
  if (!options_.runs) return SIZE_MAX;
  const size_t share = (*options_.runs + streams_ - 1 - stream_) / streams_;
  return share - std::min(share, trials_);
}

bool Hunter::is_done() const {
  if (trials_left() == 0) return true;
  return options_.max_findings && ledger_.new_causes() >= *options_.max_findings;
}

size_t Hunter::discoveries() const {
  constexpr size_t kWorthOfACause = 10;
  return novel_programs_ + (kWorthOfACause * investigator_.causes_found());
}

void Hunter::hunt_until(const GivesUp& turn_is_over) {
  seconds_waited_ += ground_.elapsed() - end_of_turn_;
  quarry_.subject();  // Loading it is no part of the turn.
  if (!stored_) begin();
  while (!is_done() && !turn_is_over() && !ground_.interrupted) {
    if (const auto suggested = std::exchange(next_, std::nullopt)) {
      try_program(suggested->first, suggested->second);
    } else if (const std::optional<StoredQueue::Item> item = stored_->take()) {
      try_stored(*item);
    } else {
      try_generated();
    }
  }
  note_what_is_unmet();
  end_of_turn_ = ground_.elapsed();
}

void Hunter::note_what_is_unmet() {
  std::optional<UnmetTest> furthest;
  for (const auto& [dialect, supply] : supplies_) {
    const auto unmet = supply.search() ? supply.search()->furthest_unmet() : std::nullopt;
    if (unmet && (!furthest || unmet->depth > furthest->depth)) furthest = unmet;
  }
  if (furthest) tally_.note_unmet(*furthest);
}

void Hunter::begin() {
  tally_.describe(quarry_.facts());
  dialects_.emplace(quarry_.facts());
  if (stream_ == 0) investigator_.replay_stored_findings(tally_);
  stored_.emplace(corpus_folder_, ground_.seeds, stream_, streams_);
}

void Hunter::try_generated() {
  const Dialect dialect = dialects_->for_generated(trials_);
  for (const Program& trigger : investigator_.take_triggers())
    supply_in(dialect).steer_round(trigger);
  const bool packs = quarry_.facts().is_flow && !options_.subject.through_export;
  std::vector<Program> programs(packs ? std::min(packer_.size(), trials_left()) : 1);
  for (Program& program : programs) program = supply_in(dialect).next(choices_);
  Subject& subject = quarry_.in_dialect(dialect);
  const Scope scope = options_.subject.scope();
  std::vector<Verdict> verdicts;
  if (packs) verdicts = packer_.judge(programs, subject, scope);
  if (!packs) verdicts.push_back(run_trial(programs.front(), subject, scope));
  for (size_t at = 0; at < programs.size() && !is_done(); ++at) {
    if (take_in(programs[at], verdicts[at], dialect))
      save_corpus_entry(corpus_folder_, quarry_.name(), programs[at]);
  }
}

void Hunter::try_stored(const StoredQueue::Item& item) {
  const Program& program = item.stored->program;
  const std::optional<Dialect> dialect = dialects_->for_stored(program, item.from_own_corpus);
  if (!dialect || (!program.lifted && !quarry_.facts().takes_unlifted)) return;
  const bool adds = try_program(program, *dialect);
  if (item.from_own_corpus && !adds && !ground_.interrupted)
    std::filesystem::remove(item.stored->file);
}

bool Hunter::try_program(const Program& program, Dialect dialect) {
  Subject& subject = quarry_.in_dialect(dialect);
  return take_in(program, run_trial(program, subject, options_.subject.scope()), dialect);
}

bool Hunter::take_in(const Program& program, const Verdict& verdict, Dialect dialect) {
  // An interruption ends the subject's process, which is no fault of its.
  if (ground_.interrupted) return false;
  ++trials_;
  const Features features = verdict.changed ? features_of(program) : Features{};
  tally_.count(verdict, features, dialect);
  if (verdict.changed) dialects_->note_fired_in(dialect);
  if (verdict.outcome == Outcome::Finding) {
    const Investigator::Hit hit{program, verdict, dialect, seconds_waited_};
    investigator_.follow_up(hit);
    if (!is_done()) investigator_.look_behind(hit);
  }
  // A pass that writes into its weights does so in nearly every trial.
  if (verdict.follow_up && std::has_single_bit(++follow_ups_))
    next_ = {*verdict.follow_up, dialect};
  const bool is_new =
      !options_.blind && supply_in(dialect).learn(program, verdict, features, choices_);
  if (is_new) ++novel_programs_;
  return is_new;
}

Supply& Hunter::supply_in(Dialect dialect) {
  if (!supplies_.contains(dialect))
    supplies_.emplace(dialect, supply_aimed_at(quarry_, dialect, ground_));
  return supplies_.at(dialect);
}

}  // namespace fxsmith
