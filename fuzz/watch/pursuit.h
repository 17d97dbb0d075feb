// From a step of a script that has broken a rule to a finding: reduced, confirmed and saved.
#pragma once

#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/ledger.h"
#include "fuzz/watch/step_judge.h"

namespace fxsmith {

class Pursuit {
 public:
  struct Options {
    std::filesystem::path out;
    std::vector<StoredProgram> baseline;
    Seconds reduction_time{};
    const std::atomic<bool>& interrupted;
  };
  Pursuit(StepSubjects& subjects, StepJudge& judge, Options options)
      : subjects_(subjects), judge_(judge), options_(std::move(options)), ledger_(options_.out) {}

  // Says whether it is confirmed. The finding names `guilty`, and was met after `seconds`.
  bool pursue(const Suspect& suspect, const std::string& guilty, double seconds);
  std::vector<FindingReport> findings() const;
  // The cases of the baseline that were not met, although a step of that name has held.
  std::vector<std::string> gone(const std::vector<StepReport>& steps) const;

 private:
  std::optional<Excerpt> shown_again(const Suspect& suspect, Subject& live) const;
  std::optional<Excerpt> failing_window(const Program& program, const Verdict& seen,
                                        Subject& live) const;
  void reduce_and_confirm(const Suspect& suspect, Ledger::Entry& entry);
  void explain_lost_state(const Suspect& suspect, Reduction& reduction);
  bool is_known(const Ledger::Entry& entry);

  StepSubjects& subjects_;
  StepJudge& judge_;
  Options options_;
  Ledger ledger_;
  std::set<std::filesystem::path> met_;
  struct Earlier {
    size_t pursuits = 0;
    size_t repeats = 0;
    bool is_confirmed = false;
  };
  std::map<std::pair<std::string, std::string>, Earlier> earlier_;  // By pass and rule.
};

}  // namespace fxsmith
