#include "fuzz/campaign/flow_aim.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/formats/case.h"
#include "generators/choice_sources.h"

namespace fxsmith {
namespace {

const GeneratorOptions kAimedOptions{.dialect = Dialect::Aten, .reproducible = true};

// The aim learns from what `backend` says of each of its programs.
std::vector<Verdict> campaign_of(FlowAim aim, uint64_t seed, size_t trials, const auto& backend) {
  SeededChoices choices(seed);
  std::vector<Verdict> verdicts;
  while (verdicts.size() < trials) {
    const Program program =
        aim.next(choices, [&] { return generate_program(choices, kAimedOptions); });
    aim.learn(program, verdicts.emplace_back(backend(program)));
  }
  return verdicts;
}

TEST(FlowAim, LearnsWhatTheBackendTakesAndSteersRoundAKnownFault) {
  const std::set<std::string> taken{"aten.relu.default", "aten.add.Tensor", "aten.mul.Tensor"};
  FlowAim aim(kAimedOptions, {});
  aim.steer_round(parse_program("x: f32[2] = input\ny = aten.relu.default(x)\nreturn y"));
  constexpr size_t kTrials = 60;
  size_t known = 0;
  const auto verdicts = campaign_of(std::move(aim), 1, kTrials, [&](const Program& program) {
    Verdict verdict;
    for (const CallTraits& call : traits_of_calls(program)) {
      verdict.changed = verdict.changed || taken.contains(call.op);
      if (!taken.contains(call.op)) verdict.declined.insert(call.op);
      if (call.op == "aten.relu.default") ++known;
    }
    return verdict;
  });
  size_t reached = 0;
  for (size_t trial = kTrials / 2; trial < kTrials; ++trial) {
    if (verdicts[trial].changed) ++reached;
  }
  EXPECT_GT(reached, kTrials / 2 * 6 / 10);
  EXPECT_LT(known, kTrials / 10);
}

TEST(FlowAim, KeepsToWhatIsTakenThoughAnOptionSometimesRulesItOut) {
  constexpr size_t kTrials = 120;
  std::set<std::string> convolutions;
  const auto verdicts =
      campaign_of({kAimedOptions, {"dynamic"}}, 2, kTrials, [&](const Program& program) {
        Verdict verdict;
        for (const CallTraits& call : traits_of_calls(program)) {
          const bool is_convolution =
              call.op.starts_with("aten.conv") && options_in(program).empty();
          if (is_convolution) convolutions.insert(call.op);
          if (is_convolution || call.op == "aten.add.Tensor" || call.op == "aten.linear.default") {
            verdict.changed = true;
          } else {
            verdict.declined.insert(call.op);
          }
        }
        return verdict;
      });
  const auto reached = static_cast<size_t>(std::ranges::count_if(verdicts, &Verdict::changed));
  EXPECT_GE(reached, kTrials * 6 / 10);
  EXPECT_TRUE(convolutions.contains("aten.conv2d.default"));
  EXPECT_TRUE(convolutions.contains("aten.conv1d.default"));
}

// It takes few operators, fewer with its option, and fails on many of the layers that it takes.
Verdict verdict_of_narrow_backend(const Program& program) {
  const bool is_dynamic = !options_in(program).empty();
  Verdict verdict;
  for (const CallTraits& call : traits_of_calls(program)) {
    const bool is_static_layer = call.op.starts_with("aten.conv") || call.op == "aten.add.Tensor";
    if (call.op != "aten.linear.default" && (is_dynamic || !is_static_layer)) {
      verdict.declined.insert(call.op);
      continue;
    }
    verdict.changed = true;
    if (call.unusual.contains("weight:shared") || call.unusual.contains("input:channels-last")) {
      verdict.outcome = Outcome::Finding;
      verdict.diagnostics = {{.rule = "result/fails-to-run"}};
    }
  }
  return verdict;
}

TEST(FlowAim, HoldsMostTrialsOnABackendThatFailsOftenAndStillMeetsItsFaults) {
  constexpr size_t kTrials = 120;
  size_t held = 0;
  size_t failed = 0;
  for (const Verdict& verdict :
       campaign_of({kAimedOptions, {"dynamic"}}, 5, kTrials, verdict_of_narrow_backend)) {
    if (verdict.changed) ++(verdict.outcome == Outcome::Held ? held : failed);
  }
  EXPECT_GE(held, kTrials * 6 / 10);
  EXPECT_GE(failed, 5U);
}

TEST(LayerTour, CallsEachLayerTwiceAndWithEachKindOfArgumentAndThenEnds) {
  SeededChoices choices(3);
  LayerTour tour(kAimedOptions);
  std::set<std::string> tried;
  size_t declined = 0;
  size_t turns = 0;
  for (; const std::optional<Program> program = tour.next(choices, true, {}); ++turns) {
    for (const CallTraits& call : traits_of_calls(*program)) {
      for (const std::string& trait : call.unusual) tried.insert(call.op + " " + trait);
      if (call.op == "aten.softplus.default") ++declined;
    }
    tour.learn(*program, {.changed = true, .declined = {"aten.softplus.default"}});
  }
  EXPECT_TRUE(tried.contains("aten.elu.default self:shared"));
  EXPECT_TRUE(tried.contains("aten.conv2d.default weight:shared"));
  EXPECT_TRUE(tried.contains("aten.upsample_bilinear2d.vec scale_factors=fraction"));
  EXPECT_LE(declined, 8U);
  EXPECT_TRUE(tried.contains("aten.permute.default self:channels-last"));
  EXPECT_LT(turns, 800U);
}

TEST(LayerTour, GoesOnWithWhatWasTakenWhileItMayNotExplore) {
  SeededChoices choices(4);
  LayerTour tour(kAimedOptions);
  EXPECT_FALSE(tour.next(choices, false, {}));
  tour.learn(parse_program("x: f32[2] = input\ny = aten.elu.default(x)\nreturn y"),
             {.changed = true});
  for (size_t turn = 0; turn < 3; ++turn) {
    const std::vector<CallTraits> calls = traits_of_calls(tour.next(choices, false, {}).value());
    EXPECT_GT(std::ranges::count(calls, "aten.elu.default", &CallTraits::op), 0);
  }
  EXPECT_FALSE(tour.next(choices, false, {{CallTraits{"aten.elu.default"}}}));
}

}  // namespace
}  // namespace fxsmith
