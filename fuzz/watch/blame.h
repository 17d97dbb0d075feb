// Which of the steps that differ is a finding.
//
// A user's pass in a stage stands alone. Any other step may be half of a job that the next one
// finishes, or may mean something that only its backend reads. So it waits for the step around it,
// or for the file, and is cleared if that holds.
#pragma once

#include "fuzz/watch/pursuit.h"
#include "fuzz/watch/step_table.h"

namespace fxsmith {

class Blame {
 public:
  Blame(Pursuit& pursuit, const StepSubjects& subjects, StepTable& table)
      : pursuit_(pursuit), subjects_(subjects), table_(table) {}

  // Pursues the suspects inside it, and then itself. Says whether any is confirmed.
  bool settle(const Suspect& suspect) { return settle(suspect, false); }
  // For one whose enclosing step has held.
  void clear(const Suspect& suspect, const std::string& why);
  double seconds() const { return Seconds(Clock::now() - start_).count(); }

 private:
  bool settle(const Suspect& suspect, bool outer_differs);
  bool is_credible(const Suspect& suspect, bool outer_differs) const;

  Pursuit& pursuit_;
  const StepSubjects& subjects_;
  StepTable& table_;
  Clock::time_point start_ = Clock::now();
};

inline constexpr const char* kWrongInside = "a step inside it is wrong";

}  // namespace fxsmith
