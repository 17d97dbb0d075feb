// One stream of trials on one subject. It depends on its seed alone, and runs on one thread at a
// time; only `report` may be called from another.
#pragma once

#include "fuzz/campaign/dialect_choice.h"
#include "fuzz/campaign/hunting_ground.h"
#include "fuzz/campaign/investigator.h"
#include "fuzz/campaign/ledger.h"
#include "fuzz/campaign/quarry.h"
#include "fuzz/campaign/stored_queue.h"
#include "fuzz/campaign/supply.h"
#include "fuzz/campaign/trial_tally.h"
#include "fuzz/packs.h"
#include "generators/choice_sources.h"

namespace fxsmith {

class Hunter {
 public:
  // It is number `stream` of `streams` on this subject. The first replays what is stored.
  Hunter(const HuntingGround& ground, std::string subject, Ledger& ledger, size_t stream,
         size_t streams);

  // Starts the subject if need be. Throws InputError if that cannot be loaded.
  void hunt_until(const GivesUp& turn_is_over);
  // Frees the subject's process until the next turn.
  void rest() { quarry_.close(); }
  bool is_done() const;
  // New lines, features and causes so far.
  size_t discoveries() const;

  using Progress = TrialTally::Progress;
  Progress report() const { return tally_.progress(); }

 private:
  void begin();
  void note_what_is_unmet();
  void try_generated();
  void try_stored(const StoredQueue::Item& item);
  // Says whether the program showed something new.
  bool try_program(const Program& program, Dialect dialect);
  bool take_in(const Program& program, const Verdict& verdict, Dialect dialect);
  size_t trials_left() const;
  Supply& supply_in(Dialect dialect);

  const HuntingGround& ground_;
  const CampaignOptions& options_;
  const Ledger& ledger_;
  size_t stream_;
  size_t streams_;
  SeededChoices choices_;
  std::filesystem::path corpus_folder_;

  Quarry quarry_;
  TrialTally tally_;
  Investigator investigator_;
  std::optional<DialectChoice> dialects_;  // Both from the first turn on.
  std::optional<StoredQueue> stored_;
  std::map<Dialect, Supply> supplies_;
  Packer packer_;
  std::optional<std::pair<Program, Dialect>> next_;  // What the last verdict suggested.

  size_t trials_ = 0;
  size_t follow_ups_ = 0;
  size_t novel_programs_ = 0;
  double end_of_turn_ = 0;
  double seconds_waited_ = 0;  // For other subjects.
};

}  // namespace fxsmith
