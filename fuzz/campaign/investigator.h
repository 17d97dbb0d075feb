// Follows up the failures of one stream of trials: reduces and confirms them, looks for what they
// hide, and enters them in the ledger. Stored findings take the same way.
#pragma once

#include "fuzz/campaign/hunting_ground.h"
#include "fuzz/campaign/ledger.h"
#include "fuzz/campaign/quarry.h"
#include "fuzz/campaign/trial_tally.h"

namespace fxsmith {

class Investigator {
 public:
  struct Hit {
    const Program& program;
    const Verdict& verdict;
    Dialect dialect;
    double seconds_waited;  // Of the campaign so far, for other subjects.
  };

  Investigator(const HuntingGround& ground, Quarry& quarry, Ledger& ledger, size_t stream)
      : ground_(ground), quarry_(quarry), ledger_(ledger), stream_(stream) {}

  // Those of the baseline and of an earlier run that are about the subject.
  void replay_stored_findings(TrialTally& tally);
  void follow_up(const Hit& hit);
  // Follows up the wrong result that this failure hides, if there is one.
  void look_behind(const Hit& hit);
  size_t causes_found() const { return causes_found_; }
  // The reduced programs of the findings since the last call.
  std::vector<Program> take_triggers() { return std::exchange(triggers_, {}); }

 private:
  std::optional<Ledger::Entry> replay(const StoredProgram& finding);
  Ledger::Entry reduced(const Hit& hit);
  void confirm_in_time(Ledger::Entry& entry);
  Ledger::Entry entry_for(Reduction reduction, Dialect dialect) const;
  void record(Ledger::Entry entry);

  const HuntingGround& ground_;
  Quarry& quarry_;
  Ledger& ledger_;
  size_t stream_;  // As the ledger is told it.
  size_t causes_found_ = 0;
  std::vector<Program> triggers_;
  // Those of findings whose results are right, so that a wrong result behind one is another fault.
  std::set<std::string> sparing_rules_;
};

}  // namespace fxsmith
