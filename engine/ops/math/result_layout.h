// Which sizes and strides a result has, as fake tensors record them.
#pragma once

#include <span>

#include "engine/ir/value.h"

namespace fxsmith::math {

// The operands broadcast together, nested in memory as they are; an earlier one prevails. Those
// that are not in `working` are converted first, which closes their gaps. Numbers are passed over.
TensorType elementwise_type(DType dtype, std::span<const Value> operands, DType working);

// torch.empty_like
TensorType type_like(const TensorType& model, DType dtype);

// Tensor.suggest_memory_format: channels-last if the strides look more like that than not.
MemoryFormat suggested_format(const TensorType& type);

// These throw InvalidCall, with `what` in the message.
void require_rank(const TensorType& type, size_t low, size_t high, std::string_view what);
void require_size(const SymInt& size, const SymInt& wanted, std::string_view what);
void require_broadcasts_to(const TensorType& type, const Sizes& sizes, std::string_view what);
// A size that depends on data is given the benefit of the doubt.
void require_at_least(const SymInt& size, int64_t least, std::string_view what);

}  // namespace fxsmith::math
