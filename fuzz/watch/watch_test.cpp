#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/trial/rounding.h"
#include "fuzz/recorded.h"
#include "fuzz/watch/remembering_executor.h"
#include "fuzz/watch/same_computation.h"
#include "fuzz/watch/windows.h"
#include "reports/steps.h"

namespace fxsmith {
namespace {

Program scaled_view(std::string_view view, std::string_view factor, std::string_view more = "") {
  return parse_program(fmt::format(
      "x: f32[2,2] = input\nflat = {}(x, [4])\n{}y = aten.mul.Scalar(flat, {})\nreturn y", view,
      more, factor));
}

// Sixty sines, but for one call in the middle.
Program sines_with(std::string_view odd_one) {
  std::string text = "x0: f32[4] = input\n";
  for (int call = 0; call < 60; ++call)
    text +=
        fmt::format("x{} = aten.{}.default(x{})\n", call + 1, call == 40 ? odd_one : "sin", call);
  return parse_program(text + "return x60");
}

class CountingExecutor final : public Executor {
 public:
  using Executor::run;
  Execution run(const Program& program, const RunPlan& plan) override {
    ++runs;
    return reference_executor().run(program, plan);
  }
  int runs = 0;
};

TEST(SameComputation, IsProvedOnlyForTheSameCallsOnTheSameValues) {
  const Program before = scaled_view("aten.view.default", "0.1");
  EXPECT_TRUE(is_same_computation(before, scaled_view("aten.view_copy.default", "0.1")));
  EXPECT_FALSE(is_same_computation(before, scaled_view("aten.view.default", "0.1000000001")));
  const Program with_dead_call =
      scaled_view("aten.view.default", "0.1", "z = aten.log.default(x)\n");
  EXPECT_TRUE(is_same_computation(with_dead_call, before));
  EXPECT_FALSE(is_same_computation(before, with_dead_call));
  const Program writes = scaled_view("aten.view.default", "0.1", "z = aten.neg_.default(x)\n");
  EXPECT_FALSE(is_same_computation(writes, before));
}

TEST(SameComputation, NeedsTheSameWeights) {
  const Program before =
      parse_program("w: f32[2] = parameter(w)\ny = aten.neg.default(w)\nreturn y");
  Program after = before;
  after.state_dict["w"] = Tensor::zeros(DType::F32, {2});
  EXPECT_TRUE(is_same_computation(before, before));
  EXPECT_FALSE(is_same_computation(before, after));
}

TEST(Windows, HoldEachKindOfCallAndSkipWhatRepeats) {
  const Program whole = sines_with("cos");
  const std::vector<Positions> windows = windows_of(whole);
  ASSERT_EQ(windows.size(), 2);
  const Program part = program_of_window(windows.back(), {reference_executor(), whole});
  EXPECT_FALSE(is_large(part));
  EXPECT_EQ(std::ranges::count(part.graph.nodes, "aten.cos.default", &Node::target), 1);
}

TEST(RememberingExecutor, RunsAProgramOnceForEachSetOfInputs) {
  CountingExecutor counting;
  RememberingExecutor executor(counting);
  const Program first = sines_with("cos");
  const Program second = sines_with("tanh");
  RunPlan plan = plan_runs(first, first);
  for (const Program* program : {&first, &second, &first, &second}) executor.run(*program, plan);
  EXPECT_EQ(counting.runs, 2);
  plan.inputs = {Tensor::zeros(DType::F32, {4})};
  executor.run(first, plan);
  EXPECT_EQ(counting.runs, 3);
}

TEST(RecordedStep, IsJudgedByItsResultsWhenItsMetadataIsMissing) {
  const auto outcome_with = [](std::string_view odd_one, Scope scope) {
    Program after = sines_with(odd_one);
    after.graph.nodes.at(41).meta.val.reset();
    return judge_recorded(sines_with("sin"), {.after = after}, {"edit"}, reference_executor(),
                          scope);
  };
  EXPECT_EQ(outcome_with("sin", Scope::Results).outcome, Outcome::Held);
  EXPECT_EQ(outcome_with("cos", Scope::Results).rule(), "result/values");
  EXPECT_EQ(outcome_with("sin", Scope::AllRules).rule(), "meta/missing");
}

TEST(FoldedSteps, HaveOneRowForAPassOfAllPartitionsWithItsWorstOutcome) {
  const StepReport partition{.pass = "a:Backend.preprocess", .changed = true};
  const StepReport idle{.pass = "a:Fuse", .depth = 1};
  const StepReport wrong{
      .pass = "a:Fuse", .depth = 1, .changed = true, .outcome = Outcome::Finding};
  const std::vector<FoldedStep> rows =
      folded_steps({partition, idle, partition, wrong, partition, idle, {.pass = "a:Fuse"}});
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[1].changed_text(), "1 of 3");
  EXPECT_EQ(rows[1].verdict_text(), "finding");
}

}  // namespace
}  // namespace fxsmith
