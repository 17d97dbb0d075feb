// The findings that a campaign starts with: a baseline's, and those of an earlier run in its
// folder.
#pragma once

#include <optional>

#include "fuzz/campaign/corpus.h"
#include "reports/report.h"

namespace fxsmith {

// Of the case of a hit that an interruption kept from being reduced.
inline constexpr std::string_view kUnreducedEnding = "-unreduced.yaml";

// Each path is a case, a folder of cases, or a run. Throws InputError.
std::vector<StoredProgram> load_findings(std::vector<std::filesystem::path> paths);

// Which stages of the subject the finding names, if it names no other. The reducer drops passes.
std::optional<std::vector<size_t>> stages_named(const StoredProgram& finding,
                                                std::string_view subject);

struct EarlierFinding {
  StoredProgram stored;
  FindingReport report;  // What stands for it until it has been replayed.
};
// Those in `out` that belong to one of the subjects.
std::vector<EarlierFinding> earlier_findings(const std::filesystem::path& out,
                                             const std::vector<std::string>& subjects);

}  // namespace fxsmith
