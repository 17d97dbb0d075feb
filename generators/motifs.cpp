#include "generators/motifs.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/program_file.h"
#include "engine/ir/errors.h"
#include "generators/shrink/edits.h"

namespace fxsmith {

const std::vector<Program>& built_in_motifs() {
  static const std::vector<Program> kMotifs = [] {
    const std::string text = {
#include "generators/motifs.inc"
    };
    std::vector<Program> programs;
    for (Case& motif : parse_cases(text, "motifs.yaml"))
      programs.push_back(std::move(*motif.program));
    return programs;
  }();
  return kMotifs;
}

std::vector<Program> read_motifs(const std::filesystem::path& file) {
  std::vector<Program> programs;
  for (Case& motif : load_cases(file)) {
    const auto refuse = [&](const std::string& cause) {
      throw InputError(fmt::format("{}: the motif '{}' {}", file.string(), motif.name, cause));
    };
    if (!motif.program) refuse("has no program");
    Program& program = *motif.program;
    Diagnostics found = check_program(program).diagnostics;
    const auto has_hint = [](const auto& symbol) { return symbol.second.hint.has_value(); };
    if (!found.empty() && std::ranges::any_of(program.symbols, has_hint)) {
      try {
        found = check_program(specialise_symbols(program)).diagnostics;
      } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the first cause stands.
      }
    }
    if (!found.empty()) refuse("breaks " + found.front().str());
    programs.push_back(std::move(program));
  }
  return programs;
}

}  // namespace fxsmith
