// The tests that a pass has been seen to make, and which of their outcomes are still to be had.
#pragma once

#include <memory>
#include <set>

#include "engine/ops/choices.h"
#include "engine/trial/pass_trace.h"

namespace fxsmith {

// A test that was made on a program, with the outcome that is wanted of it.
struct Lead {
  std::shared_ptr<const PassTrace> trace;
  size_t position = 0;  // Of the test among its conditions.
  Condition wish;
};

// The anchor at which the pass made the most tests, or none if it has no anchors.
std::string busiest_anchor(const PassTrace& trace);

class Branches {
 public:
  // Says whether a test had an outcome for the first time, or after more other tests than before.
  bool note(const std::shared_ptr<const PassTrace>& trace, Choices& choices);

  // The one that has been tried least for how far into the pass it lies. None once all that are
  // open have been tried about `patience` times.
  std::optional<Lead> take(size_t patience, Choices& choices);
  // Two tests that have each had both outcomes may never have been passed together. This gives one
  // from a long path, mostly with the outcome that was the harder to get.
  std::optional<Lead> take_on_new_path(Choices& choices);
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
    bool first_outcome = false;
  };
  // The tests at one anchor.
  struct Path {
    std::shared_ptr<const PassTrace> trace;
    std::vector<size_t> positions;
    size_t tries = 0;

    double worth() const {
      const auto length = static_cast<double>(positions.size());
      return length * length * length / (length + static_cast<double>(4 * tries));
    }
  };

  static Lead flipped(const Side& side);
  void note_path(const std::shared_ptr<const PassTrace>& trace);

  std::map<uint32_t, Branch> branches_;
  std::vector<Path> paths_;
  std::set<uint64_t> known_paths_;
};

}  // namespace fxsmith
