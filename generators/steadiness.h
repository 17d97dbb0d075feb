#pragma once

#include "engine/ops/operator.h"

namespace fxsmith {

// A call with values for arguments, and which of its tensors carry rounding errors.
struct RoundedCall {
  const Operator& op;
  const std::vector<Value>& args;
  const NamedValues& kwargs;
  std::vector<Tensor> rounded;
};

// Whether `result` stays much the same when the rounded tensors move by a rounding error. If not,
// two correct implementations would disagree on it: `floor(0.1 * 10)`, a tie under `argmax`.
bool is_steady(const RoundedCall& call, const Value& result);

}  // namespace fxsmith
