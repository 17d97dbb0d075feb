// New user inputs, parameters, buffers and constants.
#pragma once

#include "generators/workbench.h"

namespace fxsmith {

struct SourceRequest {
  DType dtype = DType::F32;
  Sizes sizes;
  Domain domain;
  bool contiguous = false;
  bool weight = false;
  std::optional<DimOrder> dim_order;  // Left to the policy if absent, as is the kind.
  std::optional<InputKind> kind;
};

// These throw Unsupported on a closed bench, or for sizes that no input can declare.
SlotId add_source(Workbench& bench, const SourceRequest& request);
// With exactly this value, of the type `recorded`, which may be symbolic for a user input.
SlotId add_source(Workbench& bench, InputSpec spec, const TensorType& recorded,
                  const Tensor& value);
SlotId add_literal_input(Workbench& bench, const Value& literal);

DType draw_dtype(Workbench& bench, DTypeSet among);
int64_t draw_extent(Workbench& bench, int64_t at_least);
// A size for a new user input's dimension: `s0`, `s1`, or derived from one that is in use.
SymInt draw_symbolic_size(Workbench& bench);
// The user input and the dimension that give `symbol` its value.
std::optional<std::pair<SlotId, size_t>> source_of_symbol(const Workbench& bench,
                                                          const std::string& symbol);
std::string draw_module_path(Workbench& bench);

}  // namespace fxsmith
