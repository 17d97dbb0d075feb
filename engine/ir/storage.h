#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <span>
#include <vector>

namespace fxsmith {

// The bytes behind one or more tensors. Those of a file's weights are read on first use.
class Storage {
 public:
  using Loader = std::function<std::vector<std::byte>()>;

  explicit Storage(std::vector<std::byte> bytes) : size_(bytes.size()), bytes_(std::move(bytes)) {}
  // `loader` must give `size` bytes, or throw.
  Storage(size_t size, Loader loader) : size_(size), loader_(std::move(loader)) {}

  size_t size() const { return size_; }

  std::span<std::byte> bytes() {
    const std::scoped_lock lock(loading_);
    if (loader_) {
      bytes_ = loader_();
      bytes_.resize(size_);
      loader_ = nullptr;
    }
    return bytes_;
  }

  bool is_loaded() const {
    const std::scoped_lock lock(loading_);
    return !loader_;
  }

 private:
  size_t size_;
  std::vector<std::byte> bytes_;
  Loader loader_;
  mutable std::mutex loading_;
};

}  // namespace fxsmith
