// Results that a program leaves open: those that follow from random or uninitialised values.
#pragma once

#include <set>

#include "engine/checks/diagnostic.h"
#include "engine/checks/observation.h"

namespace fxsmith {

// Whether a call draws random numbers. A dropout that is switched off does not.
bool draws_random_numbers(const Node& node);
// Whether both make the same random calls in the same order, so that one seed gives both the same.
bool draw_alike(const Program& before, const Program& after);

// The places of `seen` that may depend on a call for which `is_source` holds.
std::set<Place> places_reached(const Program& program, const Observation& seen,
                               bool (*is_source)(const Node&));

// `result/random`: runs both with many seeds, and looks at the places in `random`.
Diagnostics compare_randomness(const Program& before, const Program& after, const RunPlan& plan,
                               const std::set<Place>& random);

}  // namespace fxsmith
