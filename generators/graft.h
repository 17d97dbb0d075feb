// Replays another program's calls on a workbench. Motifs, mutation, crossover and slices of real
// models are all this one step. Where a call no longer fits its operands, its operator picks new
// arguments around them; what cannot be replayed at all becomes an input.
#pragma once

#include "generators/control_flow.h"
#include "generators/workbench.h"

namespace fxsmith {

class Repertoire;

struct GraftPlan {
  size_t first = 0;  // The donor's nodes to replay, by position.
  size_t last = SIZE_MAX;
  // Its symbols become small sizes, and its float dtype, its state and its values are drawn anew.
  bool as_motif = false;
  std::optional<DType> float_becomes;  // What its float32 tensors are instead.
  bool attach = false;                 // Its first input may be the latest result on the bench.
  bool keeps_unread_inputs = false;
  double near_miss = 0;  // The odds of changing each call.
  OperatorSupply other_operator;
  const Repertoire* repertoire = nullptr;  // By default, all that the bench's dialect has.
};

// Gives the slots that stand for the donor's outputs.
std::vector<SlotId> graft(Workbench& bench, const Program& donor, const GraftPlan& plan);

}  // namespace fxsmith
