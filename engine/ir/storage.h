#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace fxsmith {

class SharedBlock;

// The bytes behind one or more tensors. Those of a file's weights are read on first use, and large
// ones then lie where a child process can map them.
class Storage {
 public:
  using Loader = std::function<std::vector<std::byte>()>;

  explicit Storage(std::vector<std::byte> bytes) : size_(bytes.size()), bytes_(std::move(bytes)) {}
  // `loader` must give `size` bytes, or throw.
  Storage(size_t size, Loader loader) : size_(size), loader_(std::move(loader)) {}
  explicit Storage(std::shared_ptr<SharedBlock> block);

  size_t size() const { return size_; }
  std::span<std::byte> bytes();
  // Its own block, or else a new one with a copy of its bytes.
  std::shared_ptr<SharedBlock> shared();

  bool is_loaded() const {
    const std::scoped_lock lock(loading_);
    return !loader_;
  }

 private:
  size_t size_;
  std::vector<std::byte> bytes_;
  std::shared_ptr<SharedBlock> block_;
  Loader loader_;
  mutable std::mutex loading_;
};

}  // namespace fxsmith
