#pragma once

#include <filesystem>

namespace fxsmith {

// Keeps a second campaign out of a folder. It ends with its process, however that ends.
class FolderLock {
 public:
  // Makes the folder if need be. Throws InputError if another campaign has it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  // For a process that is about to become another program.
  void keep_across_exec() const;

 private:
  int descriptor_;
};

}  // namespace fxsmith
