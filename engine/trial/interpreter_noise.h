#pragma once

#include "engine/interpreter/interpreter.h"
#include "engine/trial/rounding.h"

namespace fxsmith {

// Makes the runs of `interpreter` noisy ones. `noise` must outlive them.
void add_noise(Interpreter& interpreter, const Noise& noise);

}  // namespace fxsmith
