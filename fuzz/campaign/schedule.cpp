#include "fuzz/campaign/schedule.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace fxsmith {

Schedule::Schedule(size_t hunters, size_t threads, std::optional<double> seconds)
    : standings_(hunters),
      seconds_(seconds),
      turn_length_(std::numeric_limits<double>::infinity()) {
  constexpr double kLongestTurn = 300;
  if (seconds && hunters > threads) {
    turn_length_ = std::min(
        kLongestTurn, *seconds * static_cast<double>(threads) / static_cast<double>(2 * hunters));
  }
}

std::optional<Schedule::Turn> Schedule::take(double now) {
  const std::scoped_lock lock(mutex_);
  const auto priority = [](const Standing& standing) {
    if (!standing.available) return -1.0;
    if (standing.turns == 0) return std::numeric_limits<double>::infinity();
    // Dividing by the turns lets even a quiet subject come round again.
    return std::sqrt(1.0 + static_cast<double>(standing.last_discoveries)) /
           static_cast<double>(standing.turns);
  };
  const auto best = std::ranges::max_element(standings_, {}, priority);
  const double end = seconds_.value_or(std::numeric_limits<double>::infinity());
  // A subject that never ran would make the whole run show nothing, so it runs even if late.
  if (best == standings_.end() || !best->available || (now >= end && best->turns > 0))
    return std::nullopt;
  best->available = false;
  const bool is_late = now >= end && std::isfinite(turn_length_);
  ++best->turns;
  return Turn{static_cast<size_t>(best - standings_.begin()),
              is_late ? now + turn_length_ : std::min(end, now + turn_length_)};
}

void Schedule::give_back(size_t hunter, size_t discoveries, bool is_done) {
  const std::scoped_lock lock(mutex_);
  standings_.at(hunter).last_discoveries = discoveries;
  standings_.at(hunter).available = !is_done;
}

}  // namespace fxsmith
