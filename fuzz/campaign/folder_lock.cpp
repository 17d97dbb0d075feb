#include "fuzz/campaign/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

int open_folder(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

// On a file system without locks, the campaign goes ahead.
FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_folder(folder)) {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor_);
  throw InputError(folder.string() + ": another campaign is running there; choose another --out");
}

FolderLock::~FolderLock() { close(descriptor_); }

void FolderLock::keep_across_exec() const { fcntl(descriptor_, F_SETFD, 0); }

}  // namespace fxsmith
