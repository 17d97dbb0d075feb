#include "engine/ir/shared_block.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <mutex>
#include <system_error>
#include <vector>

namespace fxsmith {
namespace {

[[noreturn]] void fail_to_share(int cause = errno) {
  throw std::system_error(cause, std::generic_category(), "cannot keep a tensor in shared memory");
}

int block_file() {
  static const int descriptor = [] {
    const int made = memfd_create("fxsmith-weights", MFD_CLOEXEC);
    if (made < 0 || fcntl(made, F_SETFL, O_APPEND) != 0) fail_to_share();
    return made;
  }();
  return descriptor;
}

size_t in_whole_pages(size_t size) {
  const auto page = static_cast<size_t>(getpagesize());
  return (size + page - 1) / page * page;
}

}  // namespace

std::shared_ptr<SharedBlock> SharedBlock::copy_of(std::span<const std::byte> bytes) {
  const size_t padded = in_whole_pages(bytes.size());
  std::vector<std::byte> padding(padded - bytes.size());
  const std::array parts{iovec{const_cast<std::byte*>(bytes.data()), bytes.size()},
                         iovec{padding.data(), padding.size()}};
  static std::mutex position;
  std::unique_lock lock(position);
  const ssize_t written = writev(block_file(), parts.data(), parts.size());
  if (written != static_cast<ssize_t>(padded)) fail_to_share(written < 0 ? errno : EFBIG);
  const off_t end = lseek(block_file(), 0, SEEK_CUR);
  lock.unlock();
  return std::make_shared<SharedBlock>(end - written, bytes.size());
}

SharedBlock::SharedBlock(int64_t offset, size_t size) : offset_(offset), file_(block_file()) {
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file_, offset);
  if (start == MAP_FAILED) fail_to_share();
  bytes_ = {static_cast<std::byte*>(start), size};
}

SharedBlock::~SharedBlock() {
  munmap(bytes_.data(), bytes_.size());
  fallocate(file_, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset_,
            static_cast<off_t>(in_whole_pages(bytes_.size())));
}

std::string SharedBlock::file_path() {
  return fmt::format("/proc/{}/fd/{}", getpid(), block_file());
}

}  // namespace fxsmith
