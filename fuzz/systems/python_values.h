// Generators of pytrees, Python signatures and calls.
#pragma once

#include "engine/adapters/binding.h"
#include "engine/ops/choices.h"

namespace fxsmith {

// Its named tuples are `Point(x, y)` and `Boxed(item)`. Without tensors, it prints as Python.
PyTree any_pytree(Choices& choices, bool with_tensors, int depth = 3);
PySignature any_signature(Choices& choices);
// A call that fits the signature about half of the time. Its values are distinct integers.
CallArguments any_call(Choices& choices, const PySignature& signature);

}  // namespace fxsmith
