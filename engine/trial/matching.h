// Which nodes a pass has left alone. Names say nothing, since a retrace renumbers them, so the two
// graphs are aligned as a diff aligns two texts. A match is a guess: it decides only where to look.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// By position among the top-level nodes: for each node of one program, its partner in the other.
struct Matching {
  std::vector<std::optional<size_t>> of_before;
  std::vector<std::optional<size_t>> of_after;
  // Two nodes that have no partner, or not each other, and that matched nodes read in one place.
  // They have one dtype and shape, and ought to have one value.
  struct Seam {
    size_t before;
    size_t after;
  };
  std::vector<Seam> seams;
};

// Calls match if they have the same operator, literals, weights and type. So do user inputs.
Matching match_nodes(const Program& before, const Program& after);

// For each node of `later`, the nearest of the `source` that a front end and earlier passes made it
// of.
std::vector<size_t> origins_in(const Program& source, const Program& later);

// The user outputs, by number, that both compute by the same calls from the same values.
std::set<size_t> outputs_computed_alike(const Program& before, const Program& after);

}  // namespace fxsmith
