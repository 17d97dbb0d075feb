#include "engine/interpreter/input_binding.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

// Remembers the size that each symbolic size was first given.
class SizeBinder {
 public:
  explicit SizeBinder(const SymbolRanges& ranges) : ranges_(ranges) {}

  bool fits(const SymInt& recorded, int64_t size) {
    if (recorded.is_static()) return recorded == size;
    const SymbolRange range = recorded.bounds(ranges_);
    // Export records 2 as the least size, and still lets 0 and 1 through.
    const bool above_min = range.min.value_or(0) <= std::max<int64_t>(size, 2);
    return above_min && size <= range.max.value_or(size) &&
           sizes_.try_emplace(recorded.str(), size).first->second == size;
  }

 private:
  const SymbolRanges& ranges_;
  NameMap<int64_t> sizes_;
};

Tensor laid_out_as(const Tensor& given, const TensorType& recorded) {
  const bool same_strides =
      recorded.is_static() && !std::ranges::count(recorded.strides, SymInt(0));
  Tensor input = Tensor::zeros(
      same_strides ? recorded
                   : TensorType::dense(given.dtype(), given.type().sizes, recorded.dim_order()));
  input.copy_from(given);
  return input;
}

}  // namespace

std::vector<Value> bind_numbered_inputs(const Program& program, const NameMap<Tensor>& tensors) {
  std::vector<Value> inputs = example_arguments(program);
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  const NodeIndex index(program.graph);
  SizeBinder binder(program.symbols);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Node* placeholder = index.find(specs[i]->name);
    const TensorType* recorded = placeholder != nullptr ? placeholder->tensor_type() : nullptr;
    if (recorded == nullptr) continue;
    const auto given = tensors.find(fmt::format("input.{}", i));
    if (given == tensors.end()) {
      throw InvalidCall(fmt::format("there is no input.{}, for '{}'", i, specs[i]->name));
    }
    const Tensor& tensor = given->second;
    const auto fits = [&](const SymInt& size, int64_t actual) { return binder.fits(size, actual); };
    if (tensor.dtype() != recorded->dtype ||
        !std::ranges::equal(recorded->sizes, tensor.shape(), fits)) {
      throw InvalidCall(fmt::format("input.{} is {}, and '{}' takes {}", i, tensor.type().str(),
                                    specs[i]->name, recorded->str()));
    }
    inputs[i] = laid_out_as(tensor, *recorded);
  }
  return inputs;
}

}  // namespace fxsmith
