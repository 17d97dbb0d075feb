// Which of a program's results follow from random numbers.
#pragma once

#include <set>

#include "engine/trial/observation.h"

namespace fxsmith {

// Whether a call draws random numbers. A dropout that is switched off does not.
bool draws_random_numbers(const Node& node);
// Whether both make the same random calls in the same order, so that one seed gives both the same.
bool draw_alike(const Program& before, const Program& after);

// The places of `seen` that may depend on a node for which `is_source` holds.
std::set<Place> places_reached(const Program& program, const Observation& seen,
                               bool (*is_source)(const Node&));

}  // namespace fxsmith
