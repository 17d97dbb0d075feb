// The diagnostics of `check` that a user has accepted.
#pragma once

#include <set>
#include <tuple>

#include "reports/check_report.h"

namespace fxsmith {

class Waivers {
 public:
  std::vector<std::string> rules;  // Or families.

  // Throws InputError.
  void add_baseline(const std::filesystem::path& file);
  // Moves those of the file to its `waived`.
  void apply(CheckedFile& file) const;

 private:
  // The name of a file without its folder, a rule and a node.
  std::set<std::tuple<std::string, std::string, std::string>> known_;
};

}  // namespace fxsmith
