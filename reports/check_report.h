// What `check` found in each file.
#pragma once

#include <string>
#include <vector>

#include "engine/checks/check.h"

namespace fxsmith {

struct CheckedFile {
  std::string path;
  size_t calls = 0;
  CheckResult result;
};

std::string check_json(const std::vector<CheckedFile>& files);
std::string check_text(const CheckedFile& file);

}  // namespace fxsmith
