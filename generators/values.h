// The numbers in generated tensors and scalar arguments.
#pragma once

#include "engine/ir/program.h"
#include "engine/ir/seeded.h"
#include "engine/ops/picker.h"
#include "generators/policy.h"

namespace fxsmith {

// Results stay below this, so that half precision holds them and no sum of them overflows.
inline constexpr double kLargeMagnitude = 1e4;

bool is_unconstrained(const Domain& domain);
bool lies_in(const Tensor& tensor, const Domain& domain);
// Of the elements; NaN if there is one among them, and 0 if there are none.
double largest_magnitude(const Tensor& tensor);
// With `but_masks`, of those that are not `-inf`.
double largest_magnitude(const Tensor& tensor, bool but_masks);
// What the values show of their purpose: a variance is positive, an index small. They may be null.
Domain domain_like(const Tensor* value, DType dtype);

// Throws Unsupported if the dtype has too few values in the domain.
Tensor draw_tensor(Choices& choices, const Policy& policy, const TensorType& type,
                   const Domain& domain);
Value draw_scalar(Choices& choices, const Policy& policy, DType dtype, const Domain& domain);

}  // namespace fxsmith
