// Differential fuzzing: generated programs through a built-in pass and through upstream's.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bridge/subjects.h"
#include "reports/report.h"

namespace fxsmith {

struct DifferentialOptions {
  std::vector<std::string> passes;  // Empty for all that upstream has.
  uint64_t seed = 0;
  double seconds = 10;
  std::optional<size_t> runs;  // Of each pass, in place of the time.
  std::filesystem::path out;
  SubjectOptions subject_options;
};

// One row for each pass that agreed, for each known difference that was met, and for each
// unexplained one, which is reduced and written to `out` as a case. Throws InputError.
Report run_differential(const DifferentialOptions& options);

}  // namespace fxsmith
