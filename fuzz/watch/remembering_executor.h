// What one step gives, the next takes. So each program of a large model is run only once.
#pragma once

#include <deque>

#include "engine/trial/executor.h"

namespace fxsmith {

class RememberingExecutor final : public Executor {
 public:
  explicit RememberingExecutor(Executor& inner) : inner_(inner) {}

  Execution run(const Program& program, const RunPlan& plan) override;
  Execution run(const Artifact& artifact, const RunPlan& plan) override;

  // Rounding moves the results of two programs that have held against each other about as far, and
  // measuring that is most of the cost. With `may_borrow`, one's noisy runs stand for the other's.
  void note_equivalent(const Program& before, const Program& after);
  // For two that are sure to give the same.
  void note_same(const Program& before, const Program& after);
  void borrow_noise(bool may_borrow) { may_borrow_ = may_borrow; }
  bool has_borrowed() { return std::exchange(has_borrowed_, false); }

 private:
  struct Run {
    RunPlan plan;  // Without its noise, which is told by the number of the run, or by -1.
    int noisy_run;
    Execution execution;
  };
  struct Known {
    Program program;
    std::vector<Run> runs;
    std::vector<Run> borrowed;
  };
  Known& known(const Program& program);

  Executor& inner_;
  std::deque<Known> known_;
  bool may_borrow_ = false;
  bool has_borrowed_ = false;
};

}  // namespace fxsmith
