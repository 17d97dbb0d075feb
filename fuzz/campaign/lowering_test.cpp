#include "fuzz/campaign/lowering.h"

#include <gtest/gtest.h>

#include "fuzz/campaign/supply.h"
#include "generators/choice_sources.h"

namespace fxsmith {
namespace {

// Of 200 programs, for a subject that cannot judge one with a mutated input.
size_t futile_trials(std::optional<Prospects> prospects) {
  GeneratorOptions options{.dialect = Dialect::Edge};
  aim_at_lowering(options);
  const std::vector<StoredProgram> models;
  Supply supply(options, models, std::move(prospects));
  SeededChoices choices(1);
  size_t futile = 0;
  for (size_t trial = 0; trial < 200; ++trial) {
    const Program program = supply.next(choices);
    const bool is_futile = features_of(program).traits.contains("mutated input");
    futile += is_futile ? 1 : 0;
    supply.learn(program, {.outcome = is_futile ? Outcome::Unchecked : Outcome::Held}, {}, choices);
  }
  return futile;
}

TEST(Lowering, ProgramsLikeThoseThatShowedNothingBecomeRare) {
  EXPECT_LT(3 * futile_trials(Prospects()), futile_trials(std::nullopt));
}

TEST(Lowering, WhatAProfileSwitchesOffStaysOff) {
  GeneratorOptions options{.policy = {.control_flow = 0}};
  aim_at_lowering(options);
  EXPECT_EQ(options.policy.control_flow, 0);
  EXPECT_GT(options.policy.mutation, Policy().mutation);
}

}  // namespace
}  // namespace fxsmith
