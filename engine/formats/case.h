// The one case format: conformance cases, reduced findings and regressions.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Where a reduced case came from. It expects nothing: such a case fails while the fault stands.
struct RecordedFinding {
  std::string rule;
  std::string node;
  std::string message;
  std::optional<uint64_t> seed;
  NameMap<std::string> versions;
};

struct Case {
  std::string name;
  std::optional<Program> program;
  std::vector<std::string> passes;  // The stages of the subject.
  std::optional<Dialect> dialect;   // In which a Python subject gets the program.
  std::optional<RecordedFinding> finding;
};

// A file may hold several. These throw InputError with the file, the line and the cause.
std::vector<Case> read_cases(const std::filesystem::path& path);
std::vector<Case> parse_cases(const std::string& text, const std::string& file_name);
// Reads back as the same case, weights and example inputs included.
std::string case_text(const Case& written);

// The graph as a case writes it, one node a line, for people. No weights.
std::string graph_text(const Program& program);

}  // namespace fxsmith
