// Runs a stored case again: what `repro` and `reduce` start from.
#pragma once

#include "bridge/subjects.h"
#include "engine/formats/case.h"
#include "reports/report.h"

namespace fxsmith {

struct ReplayOptions {
  std::string subject;  // In place of the case's own passes.
  std::optional<Dialect> dialect;
  SubjectOptions subject_options;
  bool grades = true;  // `reduce` finds out the reach. See fuzz/grading.h.
};

struct Replay {
  std::unique_ptr<Subject> subject;  // Null if the program itself breaks a rule, or has no passes.
  std::optional<Dialect> dialect;
  Verdict verdict;
};

// `stored` was read from `file`, and has a program. Where neither it nor the options give a
// dialect, those that the subject may fire in are tried in turn. Throws InputError.
Replay replay_case(const Case& stored, const std::filesystem::path& file, ReplayOptions options);

// Prints what became of the failure. 1 while it stands, 0 once it is gone, 3 if that is not known.
ExitStatus report_replay(const Case& stored, const std::filesystem::path& file,
                         const ReplayOptions& options);
// Reduces the one case of `file`, or the first of its models that fails, into `output`, and prints
// the result.
ExitStatus reduce_file(const std::filesystem::path& file, const std::filesystem::path& output,
                       const ReplayOptions& options, double seconds);

}  // namespace fxsmith
