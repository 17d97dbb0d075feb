// The weights with which samples make up the value at a place between them.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace fxsmith::math {

struct Tap {
  int64_t index;
  double weight;
};
using Taps = std::vector<Tap>;

inline double linear_weight(double distance) { return std::max(0.0, 1 - std::abs(distance)); }

// Keys' cubic convolution kernel, whose slope at distance 1 is `slope`.
inline double cubic_weight(double distance, double slope = -0.75) {
  const double x = std::abs(distance);
  if (x <= 1) return ((((slope + 2) * x) - (slope + 3)) * x * x) + 1;
  return x < 2 ? slope * (x - 1) * (x - 2) * (x - 2) : 0;
}

// The two or four samples around `place`, which must be finite. They may lie outside the signal.
inline Taps taps_around(double place, bool cubic) {
  const auto below = static_cast<int64_t>(std::floor(place));
  Taps taps;
  for (int64_t index = below - (cubic ? 1 : 0); index <= below + (cubic ? 2 : 1); ++index) {
    const double distance = place - static_cast<double>(index);
    taps.push_back({index, cubic ? cubic_weight(distance) : linear_weight(distance)});
  }
  return taps;
}

}  // namespace fxsmith::math
