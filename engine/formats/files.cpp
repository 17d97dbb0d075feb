#include "engine/formats/files.h"

#include <fmt/core.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/formats/file_guards.h"
#include "engine/ir/errors.h"

namespace fxsmith {

void require_file_within(const std::filesystem::path& path, size_t mebibytes) {
  std::error_code error;
  if (std::filesystem::file_size(path, error) > (mebibytes << 20U) && !error) {
    throw InputError(
        fmt::format("{}: it is larger than the limit of {} MiB", path.string(), mebibytes));
  }
}

std::string read_file(const std::filesystem::path& path) {
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw refusal(error.message());
  std::string bytes;
  try {
    bytes.resize(size);
  } catch (const std::bad_alloc&) {
    throw refusal("it does not fit in memory");
  }
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw refusal(std::generic_category().message(errno));
  }
  if (bytes.starts_with(kLfsPointerStart)) throw refusal(kLfsPointerAdvice);
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_files({{path, {bytes}}});
}

void write_files(const std::vector<FileContent>& files) {
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> drafts;
  std::error_code error;
  const auto require_written = [&](const std::filesystem::path& path) {
    if (!error) return;
    const std::string cause = error.message();
    for (const auto& [draft, target] : drafts) std::filesystem::remove(draft, error);
    throw InputError(fmt::format("{}: cannot be written: {}", path.string(), cause));
  };
  for (const auto& [path, parts] : files) {
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    require_written(path);
    std::filesystem::path draft = path;
    // A device or a pipe is written to, and never replaced.
    if (std::error_code absent; !std::filesystem::is_other(path, absent)) {
      draft += fmt::format(".{}{}", syscall(SYS_gettid), kDraftExtension);
      drafts.emplace_back(draft, path);
    }
    std::ofstream file(draft, std::ios::binary);
    for (const std::string_view part : parts) file << part;
    file.close();
    if (!file) error.assign(errno, std::generic_category());
    require_written(path);
  }
  for (const auto& [draft, target] : drafts) {
    std::filesystem::rename(draft, target, error);
    require_written(target);
  }
}

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

}  // namespace fxsmith
