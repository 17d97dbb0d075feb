#pragma once

#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// The program's user inputs, from tensors named `input.N`. Each is held to its placeholder's dtype
// and sizes, and laid out in its dim order, which a safetensors file does not keep. Inputs that
// are not tensors take their example values. Throws InvalidCall.
std::vector<Value> bind_numbered_inputs(const Program& program, const NameMap<Tensor>& tensors);

}  // namespace fxsmith
