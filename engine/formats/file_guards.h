// What the readers refuse before they parse.
#pragma once

#include <filesystem>
#include <string_view>

namespace fxsmith {

inline constexpr std::string_view kLfsPointerStart = "version https://git-lfs";
inline constexpr std::string_view kLfsPointerAdvice =
    "this is a Git LFS pointer, not the file itself; fetch that with `git lfs pull`";

// A smaller file is read whole, so that a corpus of thousands holds no file open.
inline constexpr uintmax_t kSmallFile = 1U << 20U;

// Throws InputError, with the file's name, if it is larger. A missing file is left to its reader.
void require_file_within(const std::filesystem::path& path, size_t mebibytes);

}  // namespace fxsmith
