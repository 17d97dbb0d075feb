// Finds cases, picks among them, runs them, and holds the results to the known differences.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "conformance/runner.h"

namespace fxsmith {

struct Selection {
  std::vector<std::string> names;  // Parts of names; any of them will do.
  std::vector<std::string> tags;   // Tags or systems; any of them will do.
  std::vector<std::string> without_tags;
};

struct KnownDifference {
  std::string reason;
  // If there are any, each difference must say one of these, so that no other is excused.
  std::vector<std::string> shows;
};
using KnownDifferences = NameMap<KnownDifference>;  // By the case's name.

// The project's `conformance` folder.
std::filesystem::path conformance_folder();

// From files, and from the YAML files anywhere below folders. These throw InputError.
std::vector<Case> find_cases(const std::vector<std::filesystem::path>& paths);
KnownDifferences read_known_differences(const std::filesystem::path& path);

bool is_selected(const Case& candidate, const Selection& selection);
// Keeps the cases that run passes or only hold a program, and gives each these passes.
void use_subject(std::vector<Case>& suite, std::string_view subject);
Report run_suite(const std::vector<Case>& suite, Implementation& implementation,
                 const KnownDifferences& known);

// Failures, known differences, the reasons for skips, and the counts by system.
std::string suite_text(const Report& report);

}  // namespace fxsmith
