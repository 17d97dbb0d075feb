#pragma once

#include "generators/graft.h"

namespace fxsmith {

// What stands on the bench for the values that a graft reads and does not compute.
class GraftInputs {
 public:
  GraftInputs(Workbench& bench, const Program& donor, const GraftPlan& plan);

  // These throw Unsupported for a value that cannot be made, or that is too large.
  SlotId stand_in(const Node& node);
  // The donor's type with the sizes and the dtype that it has here.
  TensorType translate(const TensorType& type);
  DType translate(DType dtype) const { return dtype == DType::F32 ? float_dtype_ : dtype; }

 private:
  SymInt size_for(const std::string& symbol);
  bool attaches(const TensorType& pattern, SlotId candidate);
  const Tensor* small_value(const Node& node, const InputSpec* spec) const;

  Workbench& bench_;
  const Program& donor_;
  const GraftPlan& plan_;
  DType float_dtype_ = DType::F32;
  NameMap<SymInt> sizes_;
  TensorCopier copier_;  // The bench writes to its tensors.
  bool is_first_ = true;
};

}  // namespace fxsmith
