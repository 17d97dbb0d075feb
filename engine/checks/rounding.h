// How far a program's results may move by rounding alone.
//
// No formula gives that for a whole graph, so it is measured: the program runs again with each
// rounded result moved by a few units in its last place. What cancels, jumps or amplifies shows
// as a wide spread, and what never rounds shows none and is compared exactly.
#pragma once

#include "engine/checks/observation.h"

namespace fxsmith {

struct RoundingSpread {
  bool rounds = false;  // Whether any call of the program does.
  // For each element, the furthest that it moved. Places that never moved are left out.
  std::map<Place, std::vector<double>> distances;
  std::set<Place> reshaped;  // Where rounding decides even the sizes.

  double distance(const Place& place, size_t element) const;
};

// `expected` is what `observe` gave for this program with seed 0. With a `least_error` above 0,
// every floating result counts as rounded, by at least that share.
RoundingSpread measure_rounding(const Program& program, const RunPlan& plan,
                                const Observation& expected, double least_error);

// A tensor's elements, or a number as one element. Empty for anything else.
std::vector<Complex> numbers_in(const Value& value);
// Zero for two NaNs or two equal infinities, and infinite where only one is not finite.
double distance_between(Complex left, Complex right);
double largest_finite_magnitude(const std::vector<Complex>& numbers);

}  // namespace fxsmith
