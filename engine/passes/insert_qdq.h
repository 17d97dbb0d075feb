// `insert-qdq`: puts a quantise and dequantise pair after float32 weights and results.
#pragma once

#include "engine/passes/pass.h"
#include "engine/passes/pass_utilities.h"

namespace fxsmith {

// In the top-level graph. It leaves out views, what is not contiguous, what is written in place,
// and what is quantised already.
bool insert_qdq(Program& program, const QuantParams& params = {});
Pass insert_qdq_pass();

}  // namespace fxsmith
