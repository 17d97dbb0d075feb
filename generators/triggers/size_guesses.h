// Small changes to the sizes of one call's operands and to its literals, tried by inference alone.
#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

// A size that has just become another, and that the calls around it may have to follow.
struct Resize {
  SymInt from;
  SymInt to;
};

struct Guess {
  Part call;
  NameMap<TensorType> operands;
  size_t cost = 0;

  // Its first result, or none if the operator rejects the call.
  std::optional<TensorType> result() const;
};

// The call as it stands, if it has no gaps and the types of its operands are known.
std::optional<Guess> guess_for(Trigger& trigger, const std::string& name);

// The cheapest change that was found after which the call gives a tensor with elements, or with
// `wanted`, one of these sizes. It leaves the literals that the trigger's conditions hold.
std::optional<Guess> best_guess(const Guess& start, const std::optional<Sizes>& wanted,
                                const std::optional<Resize>& latest, Trigger& trigger,
                                Choices& choices);

// The argument that spells out a call's own sizes, or null.
Value* size_list_of(Part& call);

}  // namespace fxsmith
