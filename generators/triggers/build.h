// One try at making a program of a trigger. Both functions record the metadata of each part that
// they reach.
#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

struct Obstacle {
  enum class Kind : uint8_t { Gaps, Types, Values };
  Kind kind;
  std::string part;
};

// By inference alone, which is far cheaper, as far as there are no custom operators.
std::optional<Obstacle> infer_types(Trigger& trigger, const Workshop& shop);
std::variant<Program, Obstacle> build(Trigger& trigger, const Workshop& shop);

}  // namespace fxsmith
