// The argument of `memory.alloc`: `([2, 3], f32)`, or a list of those.
#pragma once

#include "engine/ir/value.h"

namespace fxsmith {

// A symbolic size becomes its upper bound. Throws Refusal if it has none.
Value alloc_spec_for(const TensorType& type, const SymbolRanges& symbols);
// The contiguous type that a spec asks for, or a list of them. Throws InvalidCall on any other
// value.
Value allocated_by(const Value& spec);

}  // namespace fxsmith
