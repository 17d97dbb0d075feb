#include "engine/trial/regions.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/trial/matching.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"

namespace fxsmith {
namespace {

// Thirty layers of two calls. `ending` makes `y` of the last.
Program deep_program(const std::string& prefix, const std::string& ending) {
  std::string text = "w: f32[8] = parameter(w)\n" + prefix + "0: f32[8] = input\n";
  for (int layer = 0; layer < 30; ++layer) {
    text += fmt::format(
        "{0}_sum{1} = aten.add.Tensor({0}{1}, w)\n{0}{2} = aten.{3}.default({0}_sum{1})\n", prefix,
        layer, layer + 1, layer == 12 ? "atan" : "sin");
  }
  return parse_program(text + fmt::format(fmt::runtime(ending), prefix + "30") + "\nreturn y");
}

Verdict verdict_with_tanh_for_atan(const Program& program) {
  PassFunction replaces = [](Program& edited) {
    for (Node& node : edited.graph.nodes) {
      if (node.calls("aten.atan.default")) node.target = "aten.tanh.default";
    }
    return true;
  };
  NativeSubject subject({{.name = "tanh", .create = [&] { return replaces; }}});
  return run_trial(program, subject);
}

TEST(Regions, NodesAreMatchedWhateverTheirNames) {
  const Program before = deep_program("a", "y = aten.neg.default({})");
  Program after = deep_program("b", "y = aten.neg.default({})");
  after.graph.find("b13")->target = "aten.tanh.default";
  const std::vector<Region> regions = changed_regions(before, after, "");
  ASSERT_EQ(regions.size(), 1);
  EXPECT_EQ(regions[0].node, "b13");
  ASSERT_EQ(regions[0].before.size(), 1);
  EXPECT_EQ(before.graph.nodes[*regions[0].before.begin()].name, "a13");
}

TEST(Regions, AFindingOnTheWholeSaysWhereItFirstDiffers) {
  const Verdict verdict =
      verdict_with_tanh_for_atan(deep_program("a", "y = aten.cat.default([a14, {}])"));
  ASSERT_EQ(verdict.outcome, Outcome::Finding);
  EXPECT_EQ(verdict.diagnostics.front().note, "it first differs at a13");
}

TEST(Regions, AnErrorThatLaterCallsHideIsFoundOnAnExcerptThatSharesTheWeights) {
  const Program whole = deep_program("a", "y = aten.gt.Scalar({}, 2)");
  const Verdict verdict = verdict_with_tanh_for_atan(whole);
  ASSERT_EQ(verdict.outcome, Outcome::Finding);
  EXPECT_EQ(verdict.rule(), "result/values");
  EXPECT_EQ(verdict.excerpt.value_or(whole).graph.call_count(), 1);

  const Region region{{*NodeIndex(whole.graph).position("a_sum3")}};
  const Program excerpt = excerpts_around(region, whole, {reference_executor(), whole}).at(0);
  EXPECT_EQ(excerpt.state_dict.at("w").as<Tensor>().storage(),
            whole.state_dict.at("w").as<Tensor>().storage());
}

TEST(Regions, AFactorThatMovesPastARegionsEdgeIsNoFinding) {
  PassFunction moves_the_sign = [](Program& edited) {
    if (edited.graph.find("n") == nullptr || edited.graph.find("y") == nullptr) return false;
    std::swap(edited.graph.find("n")->target, edited.graph.find("y")->target);
    return true;
  };
  NativeSubject subject({{.name = "moves", .create = [&] { return moves_the_sign; }}});
  const Program program = deep_program(
      "a", "n = aten.neg.default({})\nodd = aten.sinh.default(n)\ny = aten.clone.default(odd)");
  EXPECT_EQ(run_trial(program, subject).str(), "held");
}

}  // namespace
}  // namespace fxsmith
