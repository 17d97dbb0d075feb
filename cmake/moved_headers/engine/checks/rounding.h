// The path under which this was released, and what it declared beside that.
#pragma once

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/trial/elements.h"
#include "engine/trial/executor.h"
#include "engine/trial/rounding.h"

namespace fxsmith {

inline double distance_between(Complex left, Complex right) {
  return std::max(gap_between(left.real(), right.real()), gap_between(left.imag(), right.imag()));
}

inline double largest_finite_magnitude(const std::vector<Complex>& numbers) {
  double largest = 0;
  for (const Complex number : numbers) {
    if (std::isfinite(std::abs(number))) largest = std::max(largest, std::abs(number));
  }
  return largest;
}

struct RoundingSpread {
  bool rounds = false;
  std::map<Place, std::vector<double>> distances;
  std::set<Place> reshaped;

  double distance(const Place& place, size_t element) const {
    const auto found = distances.find(place);
    return found == distances.end() ? 0 : found->second[element];
  }
};

inline RoundingSpread measure_rounding(const Program& program, RunPlan plan,
                                       const Observation& expected, double least_error) {
  Noise noise = noise_for(program, least_error);
  plan.noise = &noise;
  RoundingSpread spread{.rounds = !noise.calls.empty()};
  for (; spread.rounds && noise.run < 12; ++noise.run) {
    for (const auto& [place, seen] : reference_executor().run(program, plan).seen) {
      if (!expected.contains(place)) continue;
      const std::vector<Complex> was = numbers_in(expected.at(place).value);
      const std::vector<Complex> is = numbers_in(seen.value);
      if (was.size() != is.size()) spread.reshaped.insert(place);
      std::vector<double>& distances = spread.distances[place];
      distances.resize(was.size());
      for (size_t i = 0; was.size() == is.size() && i < was.size(); ++i)
        distances[i] = std::max(distances[i], distance_between(was[i], is[i]));
    }
  }
  return spread;
}

}  // namespace fxsmith
