#include "generators/motifs.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/program_file.h"
#include "engine/ir/errors.h"
#include "generators/shrink/edits.h"

namespace fxsmith {
namespace {

constexpr std::string_view kOrigin = "made from ";
constexpr std::string_view kHindsight = " (written for a known fault)";

Program motif_of(Case& motif) {
  // The rows of a table are one motif.
  std::string origin = "the motif '" + motif.name.substr(0, motif.name.find(" [")) + "'";
  if (motif.program.value().annotations.contains("hindsight")) origin += kHindsight;
  add_origin(motif.program.value(), origin);
  return std::move(*motif.program);
}

}  // namespace

std::set<std::string> origins_of(const Program& program) {
  std::set<std::string> origins;
  for (const auto& [key, text] : program.annotations) {
    if (key.starts_with(kOrigin)) origins.insert(key.substr(kOrigin.size()));
  }
  return origins;
}

void add_origin(Program& program, std::string_view origin) {
  program.annotations[fmt::format("{}{}", kOrigin, origin)];
}

void forget_origins(Program& program) {
  std::erase_if(program.annotations, [](const auto& it) { return it.first.starts_with(kOrigin); });
}

bool is_from_hindsight(const Program& program) {
  return std::ranges::any_of(origins_of(program),
                             [](const std::string& it) { return it.ends_with(kHindsight); });
}

const std::vector<Program>& built_in_motifs() {
  static const std::vector<Program> kMotifs = [] {
    const std::string text = {
#include "generators/motifs.inc"
    };
    std::vector<Program> programs;
    for (Case& motif : parse_cases(text, "motifs.yaml")) programs.push_back(motif_of(motif));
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
    programs.push_back(motif_of(motif));
  }
  return programs;
}

}  // namespace fxsmith
