#include "engine/ir/storage.h"

#include <utility>

#include "engine/ir/shared_block.h"

namespace fxsmith {

Storage::Storage(std::shared_ptr<SharedBlock> block)
    : size_(block->size()), block_(std::move(block)) {}

std::span<std::byte> Storage::bytes() {
  const std::scoped_lock lock(loading_);
  if (loader_) {
    bytes_ = loader_();
    bytes_.resize(size_);
    loader_ = nullptr;
    if (size_ >= SharedBlock::kWorthSharing)
      block_ = SharedBlock::copy_of(std::exchange(bytes_, {}));
  }
  return block_ ? block_->bytes() : bytes_;
}

std::shared_ptr<SharedBlock> Storage::shared() {
  const std::span<std::byte> loaded = bytes();
  return block_ ? block_ : SharedBlock::copy_of(loaded);
}

}  // namespace fxsmith
