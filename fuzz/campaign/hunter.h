// One stream of trials on one subject. It depends on its seed alone, and runs on one thread at a
// time; only `report` may be called from another.
#pragma once

#include <deque>
#include <mutex>

#include "fuzz/campaign/campaign.h"
#include "fuzz/campaign/ledger.h"
#include "fuzz/campaign/supply.h"
#include "generators/choice_sources.h"

namespace fxsmith {

// What all hunters of a campaign share, and only read.
struct HuntingGround {
  const CampaignOptions& options;
  const std::atomic<bool>& interrupted;
  Clock::time_point start;
  std::vector<StoredProgram> seeds;
  std::vector<StoredProgram> baseline;
  std::vector<StoredProgram> saved_findings;

  double elapsed() const { return Seconds(Clock::now() - start).count(); }
};

class Hunter {
 public:
  // It is number `stream` of `streams` on this subject. The first replays what is stored.
  Hunter(const HuntingGround& ground, std::string subject, Ledger& ledger, size_t stream,
         size_t streams);

  // Starts the subject if need be. Throws InputError if that cannot be loaded.
  void hunt_until(const GivesUp& turn_is_over);
  // Frees the subject's process until the next turn.
  void rest() { subject_.reset(); }
  bool is_done() const;
  // New lines, features and causes so far.
  size_t discoveries() const { return discoveries_; }

  struct Progress {
    SubjectReport subject;
    NameMap<std::string> versions;
    std::vector<std::string> gone;
  };
  Progress report() const;

 private:
  void start_subject();
  void queue_stored_programs();
  void replay_findings(const std::vector<StoredProgram>& stored, bool known);
  Dialect next_dialect();
  void use_dialect(Dialect dialect);
  Supply& supply();
  // Says whether the program showed something new.
  bool try_program(const Program& program);
  void count(const Verdict& verdict, const Features& features);
  void follow_up(const Program& program, const Verdict& verdict);
  void look_behind(const Program& program, const Verdict& verdict);
  Ledger::Entry entry_for(Reduction reduction) const;
  void record(Ledger::Entry entry);

  const HuntingGround& ground_;
  const CampaignOptions& options_;
  std::string name_;
  Ledger& ledger_;
  size_t stream_;
  size_t streams_;
  SeededChoices choices_;
  std::filesystem::path corpus_folder_;

  std::unique_ptr<Subject> subject_;
  std::optional<SubjectFacts> facts_;
  std::optional<Dialect> dialect_;  // That which the subject is set to.
  std::optional<Dialect> fires_in_;
  std::map<Dialect, Supply> supplies_;
  std::vector<StoredProgram> own_corpus_;
  std::deque<const StoredProgram*> queued_;
  size_t trials_ = 0;
  size_t probes_ = 0;
  double end_of_turn_ = 0;
  double seconds_waited_ = 0;  // For other subjects.
  size_t discoveries_ = 0;
  std::vector<bool> idle_lines_;  // Those that ran in a trial that changed nothing.
  // Those of findings whose results are right, so that a wrong result behind one is another fault.
  std::set<std::string> sparing_rules_;

  mutable std::mutex progress_mutex_;
  Progress progress_;
  std::vector<bool> reached_lines_;
};

}  // namespace fxsmith
