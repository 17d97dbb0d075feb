#pragma once

#include "engine/checks/contract.h"

namespace fxsmith {

// The `layout` family: whether a result that had the first type may now have the second.
bool keeps_dim_order(const TensorType& before, const TensorType& after, Changes::DimOrder promise);

}  // namespace fxsmith
