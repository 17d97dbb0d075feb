#include "engine/formats/files.h"

#include <fmt/core.h>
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
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  // A device or a pipe is written to, and never replaced.
  std::error_code absent;
  const bool in_place = std::filesystem::is_other(path, absent);
  std::filesystem::path draft = path;
  if (!in_place) draft += fmt::format(".{}{}", gettid(), kDraftExtension);
  if (!error) {
    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) error.assign(errno, std::generic_category());
  }
  if (!error && !in_place) std::filesystem::rename(draft, path, error);
  if (error) {
    const std::string cause = error.message();
    if (!in_place) std::filesystem::remove(draft, error);
    throw InputError(fmt::format("{}: cannot be written: {}", path.string(), cause));
  }
}

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

}  // namespace fxsmith
