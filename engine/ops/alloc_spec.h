// The argument of `memory.alloc`: `([2, 3], f32)`, or a list of those.
#pragma once

#include "engine/ir/graph.h"
#include "engine/ops/arguments.h"

namespace fxsmith {

// Declares the sizes of a planned program's arenas, in bytes.
inline constexpr std::string_view kArenas = "memory.arenas";

// A symbolic size becomes its upper bound. Throws Refusal if it has none.
Value alloc_spec_for(const TensorType& type, const SymbolRanges& symbols);
// The contiguous type that a spec asks for, or a list of them. Throws InvalidCall on any other
// value.
Value allocated_by(const Value& spec);

struct AllocatedTensor {
  TensorType type;
  size_t arena = 0;
  std::optional<uint64_t> offset;  // In bytes. Nothing until it is planned.
};
// These two throw InvalidCall for a negative number, and the first unless `offset` is None, or
// has one number for each tensor.
std::vector<AllocatedTensor> allocated_tensors(const Arguments& alloc);
std::vector<uint64_t> byte_counts(const Value& sizes);
bool is_placed_alloc(const Node& node);

}  // namespace fxsmith
