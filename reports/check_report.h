// What `check` found in each file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/checks/check.h"

namespace fxsmith {

struct CheckedFile {
  std::string path;
  size_t calls = 0;
  CheckResult result;
  std::vector<std::string> models;  // If it holds several.
  Diagnostics waived;
};

std::string check_json(const std::vector<CheckedFile>& files);
// Throws InputError. It reads only paths and diagnostics.
std::vector<CheckedFile> read_check_json(const std::filesystem::path& file);
std::string check_text(const CheckedFile& file);

}  // namespace fxsmith
