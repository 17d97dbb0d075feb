#include "engine/memory/arenas.h"

#include <algorithm>

#include "engine/ops/alloc_spec.h"

namespace fxsmith {

void Arenas::reserve(const std::vector<uint64_t>& sizes) {
  arenas_.clear();
  for (const uint64_t size : sizes) {
    arenas_.push_back(Tensor::zeros(DType::U8, {static_cast<int64_t>(size)}).storage());
  }
}

Value Arenas::allocate(const Arguments& alloc) const {
  const std::vector<AllocatedTensor> tensors = allocated_tensors(alloc);
  auto next = tensors.begin();
  Value value = allocated_by(alloc["spec"]);
  for_each_leaf(value, [&](Value& leaf) {
    auto [type, arena, offset] = *next++;
    const size_t width = element_size(type.dtype);
    if (!offset || type.numel() == 0) {
      leaf = Tensor::zeros(type);
      return;
    }
    require(arena < arenas_.size(), "there is no such arena");
    require(*offset % width == 0, "the offset is misaligned");
    type.offset = static_cast<int64_t>(*offset / width);
    leaf = Tensor::over(arenas_[arena], type);
  });
  return value;
}

void Arenas::copy_out(Value& value) const {
  for_each_leaf(value, [&](Value& leaf) {
    const auto* tensor = leaf.get_if<Tensor>();
    if (tensor != nullptr && std::ranges::count(arenas_, tensor->storage()) > 0) {
      leaf = tensor->clone();
    }
  });
}

}  // namespace fxsmith
