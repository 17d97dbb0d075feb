// From a failing program to a small one that fails in the same way, and to the files that show it.
#pragma once

#include <chrono>
#include <filesystem>

#include "engine/formats/case.h"
#include "engine/trial/trial.h"
#include "reports/report.h"

namespace fxsmith {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Reduction {
  Program program;
  Verdict verdict;
  Confirmation confirmation;
  // Where passes of a pipeline were dropped: the names of the rest, and a subject of them.
  std::vector<std::string> passes;
  std::shared_ptr<Subject> part;
  std::vector<Reduction> larger;  // The steps that led here, until it is confirmed.
};

using GivesUp = std::function<bool()>;
GivesUp gives_up_after(Seconds budget);

// `verdict` is the finding that `subject` gives on `program`. The result is not yet confirmed.
Reduction reduce_finding(const Program& program, const Verdict& verdict, Subject& subject,
                         const GivesUp& gives_up);
// A wrong value may merely have been seen first in a mutated tensor. If the program still fails
// when it returns that instead, this gives the plainer finding.
Reduction without_needless_mutation(Reduction reduction, Subject& subject, const GivesUp& gives_up);
// If the smallest program does not confirm, it goes back to the last one that does.
void confirm(Reduction& reduction, Subject& subject);
// For a program that breaks a rule with no pass applied. It keeps breaking that rule first.
Program reduce_invalid_program(const Program& program, const GivesUp& gives_up);

// The graph that the guilty stage made, or the instructions that it emitted. Empty after a crash.
std::string result_text(const Verdict& verdict);

struct FindingOrigin {
  std::string subject;
  std::optional<Dialect> dialect;
  std::optional<uint64_t> seed;
  NameMap<std::string> versions;
  Holders holders;
};

Case finding_case(const Program& program, const Verdict& verdict, const FindingOrigin& origin);
// Writes the case to `folder / case_path`, and the script beside it if there is one.
FindingReport save_finding(const Reduction& reduction, const FindingOrigin& origin,
                           const std::filesystem::path& folder,
                           const std::filesystem::path& case_path);
// Those that exist of the case, its script and its weights.
std::vector<std::filesystem::path> files_of_finding(const std::filesystem::path& case_file);
void remove_finding(const std::filesystem::path& case_file);

}  // namespace fxsmith
