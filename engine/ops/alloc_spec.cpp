#include "engine/ops/alloc_spec.h"

#include <fmt/core.h>

#include "engine/ir/errors.h"

namespace fxsmith {

Value alloc_spec_for(const TensorType& type, const SymbolRanges& symbols) {
  Shape shape;
  for (const SymInt& size : type.sizes) {
    const std::optional<int64_t> largest = size.bounds(symbols).max;
    if (!largest) throw Refusal(fmt::format("the size {} has no upper bound", size.str()));
    shape.push_back(*largest);
  }
  return Value::tuple({shape, type.dtype});
}

Value allocated_by(const Value& spec) {
  std::vector<Value> parts = spec.items();
  if (parts.size() == 2 && parts[1].is<DType>()) {
    Sizes sizes;
    for (const Value& size : parts[0].items()) sizes.push_back(size.size());
    return TensorType::contiguous(parts[1].as<DType>(), std::move(sizes));
  }
  for (Value& part : parts) part = allocated_by(part);
  return Value::list(std::move(parts));
}

}  // namespace fxsmith
