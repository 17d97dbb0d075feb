// The rows of a watch's report, which are written as the steps begin and filled in later.
#pragma once

#include "fuzz/reducer.h"

namespace fxsmith {

class StepTable {
 public:
  size_t add(StepReport row);
  StepReport& operator[](size_t row) { return rows_.at(row); }
  void settle(size_t row, Outcome outcome, std::string reason);
  void settle(size_t row, const Verdict& verdict);
  // What a runtime has run with the right results vouches for the steps that made it: this one, and
  // those inside it that PyTorch could not judge.
  void hold_within(size_t row, const std::string& reason);
  // For a function that turns out to be no pass. What it ran moves up a level.
  void drop(size_t row);
  std::vector<StepReport> rows() const;

 private:
  std::vector<StepReport> rows_;
  std::set<size_t> dropped_;
};

}  // namespace fxsmith
