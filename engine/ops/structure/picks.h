// What the picks of this folder share.
#pragma once

#include "engine/ops/picker.h"

namespace fxsmith::structure {

// Of any dtype. Its sizes may be symbolic.
Operand any_operand(Picker& picker, size_t min_rank = 0, size_t max_rank = 5, int64_t min_size = 0);
// Of any dtype, with static sizes.
Operand static_operand(Picker& picker, size_t min_rank = 0, size_t max_rank = 5,
                       int64_t min_size = 0);
Operand sized_operand(Picker& picker, DType dtype, Sizes sizes, const Domain& domain = {});
// Sums and products of a few such values stay within every dtype.
Operand small_operand(Picker& picker, DTypeSet dtypes, size_t min_rank, size_t max_rank);
inline constexpr Domain kSmallValues{.low = -8, .high = 8};

// The least that a size can be: a symbolic one is at least 2.
int64_t least(const SymInt& size);
// A dimension of `operand`, or 0 if it has none.
size_t any_dim(Picker& picker, const Operand& operand);
// Some distinct dimensions, at least one, spelt as arguments.
Shape some_dims(Picker& picker, size_t rank);
// Sizes for a new tensor, now and then those of a value of the program.
Sizes any_sizes(Picker& picker);
Value size_list(Picker& picker, const Sizes& sizes);
// Values in [0, size), for a size of at least 1.
Operand index_operand(Picker& picker, const SymInt& size, Sizes sizes, DType dtype = DType::I64);
DType index_dtype(Picker& picker);
// `count` different numbers below `size`.
Shape distinct_indices(Picker& picker, int64_t size, int64_t count);
// A number that `dtype` holds.
Value fill_value(Picker& picker, DType dtype);

// These pick the parameters that a view shares with its `_scatter` form, and give its sizes.
Sizes pick_slice(Picker& picker, const Operand& self, NamedValues& args);
Sizes pick_select(Picker& picker, const Operand& self, NamedValues& args);
Sizes pick_diagonal(Picker& picker, const Operand& self, NamedValues& args);

NamedValues pick_any_self(Picker& picker);
// Now and then adds a `memory_format` that suits the rank.
void pick_memory_format(Picker& picker, size_t rank, NamedValues& args);
MemoryFormat explicit_format(Picker& picker, size_t rank);

}  // namespace fxsmith::structure
