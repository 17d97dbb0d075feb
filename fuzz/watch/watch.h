// Runs a script unchanged, and judges each pass and each lowering that it runs.
#pragma once

#include <atomic>

#include "bridge/subjects.h"
#include "reports/report.h"

namespace fxsmith {

struct WatchOptions {
  std::vector<std::string> words;  // What would have followed `python`.
  std::optional<int> socket;       // In their place, to the process that has started this one.
  std::filesystem::path out = "fxsmith_watch";
  std::vector<std::filesystem::path> baseline;
  double fuzz_seconds = 0;
  double reduction_seconds = 300;  // For each finding.
  uint64_t seed = 0;
  SubjectOptions subject;
};

// A signal handler sets the signal, and then the flag.
struct Interruption {
  std::atomic<bool> is_set = false;
  std::atomic<int> signal_to_pass_on = 0;  // Zero if the terminal has sent it to the script too.
};

// Writes the reports, and progress to stderr. Throws InputError.
Report run_watch(const WatchOptions& options, Interruption& interruption);

}  // namespace fxsmith
