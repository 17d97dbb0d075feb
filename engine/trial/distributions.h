// Compares random results by their distribution over many seeds.
//
// The elements of one run may depend on each other, so each run is summed up in a few numbers, and
// those are compared between the programs as in a Kolmogorov-Smirnov test.
#pragma once

#include <set>

#include "engine/trial/executor.h"

namespace fxsmith {

struct WrongDraws {
  Place place;
  std::string text;  // Follows "expected output 0 ".
  // A script counts, over seeds 1 to `seeds`, the runs in which `summary` is at most `threshold`.
  // Without a summary the result is fixed, or else it has become equal to `tied_to`.
  size_t seeds = 0;
  std::string summary;
  double threshold = 0;
  std::optional<Place> tied_to;
};

struct Draws {
  std::vector<Observation> before;
  std::vector<Observation> after;
  std::optional<WrongDraws> wrong;
};

// Throws Unsupported if either fails under some seed.
Draws compare_draws(const Runnable& before, const Runnable& after, const RunPlan& plan,
                    const std::set<Place>& places);

}  // namespace fxsmith
