// Whole files. Each of these throws InputError with the file's name and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fxsmith {

std::string read_file(const std::filesystem::path& path);
// Makes the folder if need be, and replaces the file in one step, so that no reader sees half.
void write_file(const std::filesystem::path& path, std::string_view bytes);
struct FileContent {
  std::filesystem::path path;
  std::vector<std::string_view> parts;
};
// For files that belong together: none is replaced until all are written.
void write_files(const std::vector<FileContent>& files);
// Of a file while it is being written.
inline constexpr std::string_view kDraftExtension = ".fxsmith-part";
// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);

}  // namespace fxsmith
