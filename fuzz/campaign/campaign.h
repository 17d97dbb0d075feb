// Fuzzes subjects for a while, and reports what held and what did not.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bridge/subjects.h"
#include "generators/program_generator.h"
#include "reports/report.h"

namespace fxsmith {

struct CampaignOptions {
  std::vector<std::string> subjects;  // Every built-in pass if empty.
  double seconds = 60;                // For all subjects together.
  std::optional<size_t> runs;         // Trials of each subject, in place of a time.
  uint64_t seed = 0;
  size_t jobs = 1;
  size_t shard = 0;  // This run is one of `shards`, which split the subjects or else the seeds.
  size_t shards = 1;
  std::optional<size_t> max_findings;  // Ends a subject's turn after so many confirmed ones.
  std::optional<Dialect> dialect;
  // C++ passes run in a child process, so that a signal or a hang is a finding. That costs a third
  // of the speed.
  bool isolate = true;
  bool blind = false;  // Takes no hint and no feedback from the subject.
  std::vector<std::filesystem::path> corpus;
  std::vector<std::filesystem::path> baseline;
  std::filesystem::path out;
  GeneratorOptions generator;
  SubjectOptions subject;
  bool grades = true;  // Finds out the reach of each new finding at the end. See fuzz/grading.h.
};

// Once `interrupted` is set, from any thread or a signal handler, it winds up and still reports.
// Progress goes to stderr. Throws InputError.
Report run_campaign(const CampaignOptions& options, std::atomic<bool>& interrupted);

}  // namespace fxsmith
