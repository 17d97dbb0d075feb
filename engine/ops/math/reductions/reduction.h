// Makes records of reductions. Inference and picks go by which of `dim`, `keepdim` and `dtype` the
// schema has.
#pragma once

#include "engine/ops/math/families.h"
#include "engine/ops/math/lanes.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"

namespace fxsmith::math {

struct Reduction {
  // One for each result, given the call's `dtype` or else that of its input.
  std::vector<DType> (*dtypes)(DType, const Arguments&);
  void (*kernel)(const Arguments&, const Dims&, Results);
  Trait traits = Trait::None;
  bool needs_elements = false;   // It has no value for an empty lane.
  bool no_dims_is_none = false;  // `dim=[]` reduces nothing, not everything.
  Want want;                     // With no dtypes the operator is never generated.
  void (*pick_settings)(Picked&) = nullptr;
};

// Names lack the `aten.` prefix, and the schema its leading `self: Tensor`. Trait::Core is the
// overload's to say.
void add_reduction(OperatorRegistry& registry, const std::string& name, const std::string& schema,
                   const std::string& out, const Reduction& op, Trait traits = Trait::None);

// The call's `dtype`, or else that of its input.
DType stated_dtype(const Arguments& args);

}  // namespace fxsmith::math
