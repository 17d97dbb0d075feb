// What `check` found in each file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/checks/check.h"
#include "engine/trial/elements.h"

namespace fxsmith {

// Of a file that was run against its program.
struct FileComparison {
  ElementCount elements;
  double largest_error = 0;
};

struct CheckedFile {
  std::string path;
  size_t calls = 0;
  CheckResult result;
  std::vector<std::string> models;  // If it holds several.
  Diagnostics waived;
  std::optional<FileComparison> comparison;
};

std::string check_json(const std::vector<CheckedFile>& files);
// Throws InputError. It reads only paths and diagnostics.
std::vector<CheckedFile> read_check_json(const std::filesystem::path& file);
std::string check_text(const CheckedFile& file);

}  // namespace fxsmith
