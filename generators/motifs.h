// Motifs are the programs of cases. Unlike other programs, their state may have symbolic sizes.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Such a call stands for any operator that keeps its operand's dtype and rank.
inline bool is_free_call(const Node& node) {
  return node.is_call() && node.name.starts_with("free");
}

const std::vector<Program>& built_in_motifs();
// From a case file or a `.pt2` model. Throws InputError if one breaks a rule at its example sizes.
std::vector<Program> read_motifs(const std::filesystem::path& file);

}  // namespace fxsmith
