// The `result` and `layout` families: the one comparison of what two programs, or a program and an
// artifact, do. Most passes keep every bit, so that is tried first. Only a difference is then
// weighed against what the first program leaves open: rounding, ties, chance and uninitialised
// memory.
#pragma once

#include "engine/checks/contract.h"
#include "engine/trial/distributions.h"
#include "engine/trial/elements.h"
#include "engine/trial/executor.h"
#include "engine/trial/sizes.h"

namespace fxsmith {

// Where a finding shows, and what a script needs to show it again.
struct Difference {
  Place place;         // For a failure to run, only the call.
  InputShapes shapes;  // Empty at the example's sizes.
  std::optional<WrongElements> elements;
  std::optional<WrongDraws> draws;
};

struct Comparison {
  Diagnostics diagnostics;  // One at most: the next would be a consequence of it.
  std::optional<Difference> difference;
  std::set<Place> wrong_places;  // All whose values differ, in the calls that showed the first.
  ElementCount elements;
  double largest_error = 0;
  // False if all that the change can reach was left open, so that nothing has held.
  bool is_evidence = true;
};

// On the example inputs of `before`, whose executor must make noisy runs. Throws InvalidCall if
// `before` fails to run, Refusal if the executor of `after` refuses, and Unsupported.
Comparison compare_runs(const Runnable& before, const Runnable& after, const Changes& changes);

}  // namespace fxsmith
