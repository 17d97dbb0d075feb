// Motifs are the programs of cases. Unlike other programs, their state may have symbolic sizes.
#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Such a call stands for any operator that keeps its operand's dtype and rank.
inline bool is_free_call(const Node& node) {
  return node.is_call() && node.name.starts_with("free");
}

// The motifs, and the lessons from the pass, that have gone into a program. They are among its
// annotations, and so outlast a corpus.
std::set<std::string> origins_of(const Program& program);
void add_origin(Program& program, std::string_view origin);
void forget_origins(Program& program);
// Whether it was written with a known fault in view, or made of such a motif.
bool is_from_hindsight(const Program& program);

const std::vector<Program>& built_in_motifs();
// From a case file or a `.pt2` model. Throws InputError if one breaks a rule at its example sizes.
std::vector<Program> read_motifs(const std::filesystem::path& file);

}  // namespace fxsmith
