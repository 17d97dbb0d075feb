#include "fuzz/campaign/lowering.h"

#include <algorithm>
#include <array>

namespace fxsmith {
namespace {

// An unchecked trial has still had its plan checked, so nothing is ruled out for good.
constexpr double kLeastOddsOfTrying = 0.05;

constexpr auto kLeastOddsForLowering = std::to_array<std::pair<double Policy::*, double>>({
    {&Policy::control_flow, 0.1},
    {&Policy::mutation, 0.25},
    {&Policy::everyday, 0.5},  // Most views and copies are among those.
    {&Policy::state, 0.4},
    {&Policy::known_shape, 0.6},
    {&Policy::tied, 0.15},
    {&Policy::extra_output, 0.35},
});

auto feature_kinds(const Features& features) {
  return std::array{&features.operators, &features.dtypes, &features.traits};
}

}  // namespace

void aim_at_lowering(GeneratorOptions& options) {
  options.reproducible = true;
  const bool partitions = options.dialect != Dialect::Edge && !options.focus.empty();
  if (partitions) return;
  for (const auto& [member, least] : kLeastOddsForLowering) {
    double& odds = options.policy.*member;
    if (odds > 0) odds = std::max(odds, least);
  }
}

void Prospects::learn(const Features& features, Outcome outcome) {
  for (const auto* kind : feature_kinds(features)) {
    for (const std::string& feature : *kind) {
      Trials& trials = trials_[feature];
      ++trials.all;
      if (outcome == Outcome::Held || outcome == Outcome::Finding) ++trials.judged;
    }
  }
}

double Prospects::odds_of_trying(const Features& features) const {
  double least = 1;
  for (const auto* kind : feature_kinds(features)) {
    for (const std::string& feature : *kind) {
      const auto found = trials_.find(feature);
      if (found != trials_.end()) least = std::min(least, found->second.judged / found->second.all);
    }
  }
  return std::max(least * least, kLeastOddsOfTrying);
}

}  // namespace fxsmith
