// The tests that a pass has been seen to make, and which of their outcomes are still to be had.
#pragma once

#include <memory>

#include "engine/ops/choices.h"
#include "engine/trial/pass_trace.h"

namespace fxsmith {

// A test that was made on a program, with the outcome that is wanted of it.
struct Lead {
  std::shared_ptr<const PassTrace> trace;
  size_t position = 0;  // Of the test among its conditions.
  Condition wish;
};

class Branches {
 public:
  // Says whether a test had an outcome for the first time, or after more other tests than before.
  bool note(const std::shared_ptr<const PassTrace>& trace, Choices& choices);

  // The one that has been tried least for how far into the pass it lies. None once all that are
  // open have been tried about `patience` times.
  std::optional<Lead> take(size_t patience, Choices& choices);
  // Two tests that have each had both outcomes may still never have been passed together.
  std::optional<Lead> take_any(Choices& choices);
  // The test furthest into the pass that has only ever had one outcome.
  std::optional<Lead> furthest_unmet() const;

 private:
  struct Side {
    int depth = -1;  // The most tests that came before it at the same anchor.
    std::shared_ptr<const PassTrace> trace;
    size_t position = 0;
    size_t tries = 0;  // At getting from here to the other outcome.
  };
  struct Branch {
    std::array<Side, 2> sides;   // By outcome.
    std::vector<Value> members;  // Of an `in`, those that have not been tried.
  };

  static Lead flipped(const Side& side);

  std::map<uint32_t, Branch> branches_;
};

}  // namespace fxsmith
