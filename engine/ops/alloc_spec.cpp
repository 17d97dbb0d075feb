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

std::vector<uint64_t> byte_counts(const Value& sizes) {
  std::vector<uint64_t> numbers;
  for_each_leaf(sizes, [&](const Value& size) {
    require(size.integer() >= 0, "a number of bytes cannot be negative");
    numbers.push_back(static_cast<uint64_t>(size.integer()));
  });
  return numbers;
}

std::vector<AllocatedTensor> allocated_tensors(const Arguments& alloc) {
  require(alloc.integer("arena") >= 0, "arenas are numbered from 0");
  std::vector<AllocatedTensor> tensors;
  const Value types = allocated_by(alloc["spec"]);
  for_each_leaf(types, [&](const Value& type) {
    tensors.push_back({type.type(), static_cast<size_t>(alloc.integer("arena"))});
  });
  if (!alloc.has("offset")) return tensors;
  const std::vector<uint64_t> offsets = byte_counts(alloc["offset"]);
  require(offsets.size() == tensors.size(), "there must be one offset for each tensor");
  for (size_t i = 0; i < tensors.size(); ++i) tensors[i].offset = offsets[i];
  return tensors;
}

bool is_placed_alloc(const Node& node) {
  return node.calls(kAlloc) && find_named(node.kwargs, "offset") != nullptr;
}

}  // namespace fxsmith
