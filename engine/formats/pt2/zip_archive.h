// Zip files, through libzip. Errors are InputError with the cause; the caller adds the file's name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "engine/ir/graph.h"

struct zip;
struct zip_source;

namespace fxsmith {

class ZipReader {
 public:
  struct Entry {
    uint64_t index;
    size_t size;  // Unpacked.
  };

  static std::shared_ptr<ZipReader> from_file(const std::filesystem::path& path);
  static std::shared_ptr<ZipReader> from_bytes(std::string bytes);

  const NameMap<Entry>& entries() const { return entries_; }
  // `target` has the entry's size. Any thread may call this.
  void unpack(const Entry& entry, std::span<std::byte> target);

 private:
  void open(zip_source* source, uint64_t file_size, std::string_view first_bytes);

  std::string bytes_;
  std::shared_ptr<zip> archive_;
  NameMap<Entry> entries_;
  std::mutex reading_;
};

struct ZipMember {
  std::string name;
  std::span<const std::byte> bytes;
};

// Stored, with a fixed date, so that equal members give equal bytes.
std::string pack_zip(const std::vector<ZipMember>& members);

}  // namespace fxsmith
