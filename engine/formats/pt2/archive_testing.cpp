#include "engine/formats/pt2/archive_testing.h"

#include "engine/formats/pt2/zip_archive.h"
#include "engine/ir/errors.h"

namespace fxsmith {

std::filesystem::path seed_path(std::string_view file) {
  return std::filesystem::path(FXSMITH_SOURCE_DIR) / "corpus/seeds" / file;
}

NameMap<std::string> seed_entries(std::string_view file) {
  const auto zip = ZipReader::from_file(seed_path(file));
  NameMap<std::string> entries;
  for (const auto& [path, entry] : zip->entries()) {
    std::string& bytes = entries[path.substr(path.find('/') + 1)];
    bytes.resize(entry.size);
    zip->unpack(entry, std::as_writable_bytes(std::span(bytes)));
  }
  return entries;
}

std::string zip_of(const NameMap<std::string>& entries) {
  std::vector<ZipMember> members;
  for (const auto& [path, bytes] : entries)
    members.push_back({path, std::as_bytes(std::span(bytes))});
  return pack_zip(members);
}

std::string edited_seed(std::string_view file, const std::string& entry, std::string_view from,
                        std::string_view to) {
  NameMap<std::string> entries;
  for (auto& [path, bytes] : seed_entries(file)) {
    if (path == entry) bytes.replace(bytes.find(from), from.size(), to);
    entries["edited/" + path] = std::move(bytes);
  }
  return zip_of(entries);
}

std::string input_error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace fxsmith
