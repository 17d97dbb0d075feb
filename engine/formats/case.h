// The one case format: conformance cases, reduced findings and regressions. See docs/cases.md.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/formats/reach.h"
#include "engine/formats/weights_file.h"
#include "engine/ir/program.h"

namespace fxsmith {

inline constexpr int kCaseVersion = 1;

// Where a reduced case came from. It expects nothing: such a case fails while the fault stands.
struct RecordedFinding {
  std::string rule;
  std::string node;
  std::string message;
  std::optional<uint64_t> seed;
  NameMap<std::string> versions;
  std::string reported;  // A link to where the fault is known.
  std::optional<Reach> reach;
  std::string pass;  // The guilty one, where that is inside the subject.
};

struct Scenario;  // In case/scenario.h.

struct Case {
  std::string name;
  std::optional<Program> program;
  std::vector<std::string> passes;  // The stages of the subject.
  std::optional<Dialect> dialect;   // In which a Python subject gets the program.
  std::optional<RecordedFinding> finding;
  std::string system;  // The heading under which reports count it.
  std::vector<std::string> tags;
  // Its calls, its scripted pass and its expectations. Null if it has none of these.
  std::shared_ptr<const Scenario> scenario;
  std::string file;  // Where it was read.
  int line = 0;
  std::string model;  // Its name in an archive that holds several.
};

// A file may hold several. These throw InputError with the file, the line and the cause.
// Only the first looks for weights, in `weights_path_for(path)`, and reads them on first use.
std::vector<Case> read_cases(const std::filesystem::path& path);
std::vector<Case> parse_cases(const std::string& text, const std::string& file_name);
// Bare graph text, or the mapping that a case has under `program`. Either may be indented.
Program parse_program(std::string_view yaml_or_graph_text);

// Reads back as the same case, weights and example inputs included, but for its scenario.
std::string case_text(const Case& written);
// The same in a file, but with its large tensors in `weights_path_for(path)`. If it has none, the
// weights of the case that it replaces are removed.
void save_case(const Case& written, const std::filesystem::path& path);
// What save_case writes beside a case of this program: each storage of SharedBlock::kWorthSharing
// bytes or more, unless its name seeds it.
WeightsFile weights_of(const Program& program);
// The top-level graph, one node a line with its type, for people. No weights.
std::string graph_text(const Program& program);

}  // namespace fxsmith
