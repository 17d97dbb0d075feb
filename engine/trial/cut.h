// A part of a program as a program of its own, at the example's sizes. It shares the weights.
#pragma once

#include <set>
#include <vector>

#include "engine/trial/executor.h"

namespace fxsmith {

using Positions = std::set<size_t>;  // Among the top-level nodes.

// One for each program that is cut, since it indexes the whole graph. `program` must outlive it.
class Cutter {
 public:
  explicit Cutter(const Program& program);

  struct Part {
    Positions nodes;
    Positions inputs;  // What they read of the rest.
  };
  // With the state that the calls and `outputs` read, and what is better computed again than fed
  // in: lists, and large tensors that are made of weights alone.
  Part part_with(const Positions& calls, const std::vector<size_t>& outputs) const;

  // Its user inputs stand for these nodes, in this order, and have these examples. They include
  // those of `part`.
  using Feed = std::vector<std::pair<size_t, Tensor>>;
  Program program_of(const Part& part, const Feed& feed, const std::vector<size_t>& outputs) const;

  const std::vector<size_t>& operands(size_t node) const { return operands_[node]; }

 private:
  bool is_computed_again(size_t node) const;
  Value at_example(Value recorded) const;
  std::optional<int64_t> known_number(size_t node) const;

  const Program& program_;
  std::vector<std::vector<size_t>> operands_;
  std::vector<const InputSpec*> specs_;
  std::vector<bool> varies_;  // With the user's inputs.
  std::vector<bool> reads_state_;
};

// What the program really computes at these nodes. Throws Unsupported if one is no tensor.
Cutter::Feed feed_from(const Runnable& whole, const Positions& nodes);

}  // namespace fxsmith
