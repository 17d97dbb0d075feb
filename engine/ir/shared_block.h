// Bytes that other processes map instead of copying: the weights of a real model.
//
// All blocks of a process lie in one file in memory. A block starts on a page, and is added by one
// write to the end of that file, so a child can add one too. No offset is ever used twice.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace fxsmith {

class SharedBlock {
 public:
  static constexpr size_t kWorthSharing = size_t{1} << 16U;

  // These throw std::system_error.
  static std::shared_ptr<SharedBlock> copy_of(std::span<const std::byte> bytes);
  // Takes over what has been written to the file.
  SharedBlock(int64_t offset, size_t size);
  // By which another process of this user opens the file.
  static std::string file_path();

  SharedBlock(const SharedBlock&) = delete;
  SharedBlock& operator=(const SharedBlock&) = delete;
  ~SharedBlock();

  int64_t offset() const { return offset_; }
  size_t size() const { return bytes_.size(); }
  // What is written to these stays in this process.
  std::span<std::byte> bytes() const { return bytes_; }

 private:
  int64_t offset_;
  int file_;
  std::span<std::byte> bytes_;
};

}  // namespace fxsmith
