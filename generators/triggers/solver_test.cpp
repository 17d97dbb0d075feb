#include "generators/triggers/solver.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/checks/check.h"
#include "engine/formats/program_file.h"
#include "generators/choice_sources.h"
#include "generators/layers.h"
#include "generators/triggers/variation.h"

namespace fxsmith {
namespace {

constexpr uint64_t kSeeds = 8;

Program program_of(const std::string& graph) {
  return *parse_cases("name: a\nprogram:\n  graph: |\n" + graph, "a").at(0).program;
}

Program convolution_and_relu() {
  return program_of(R"(
    w: f32[3,2,1,1] = parameter
    b: f32[3] = parameter
    x: f32[1,2,3,3] = input
    y = aten.convolution.default(x, w, b, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)
    z = aten.relu.default(y)
    return z
)");
}

Condition equality(const Value& term, const Value& literal) {
  return {
      .relation = "==", .left = term, .right = Value::tuple({"const", literal}), .outcome = true};
}

class Solving : public testing::Test {
 protected:
  Policy policy;
  SeededChoices choices{1};
  Workshop shop{plain_repertoire(Dialect::Core), policy, Dialect::Core, choices};

  // The results of the programs that were found, each of which must be valid.
  std::vector<TensorType> solved(const Program& start, const Condition& goal) {
    std::vector<TensorType> results;
    for (uint64_t round = 0; round < kSeeds; ++round) {
      Trigger trigger = trigger_of(start, shop);
      const std::optional<Program> program = solve(trigger, goal, shop);
      if (!program) continue;
      EXPECT_THAT(check_program(*program).diagnostics, testing::IsEmpty());
      results.push_back(*program->graph.nodes.end()[-2].tensor_type());
    }
    return results;
  }
};

TEST_F(Solving, MeetsARemainderAndKeepsTheOtherOperandsFitting) {
  const Value channels = Value::tuple({"size", "z", 1});
  const Value remainder = Value::tuple({"%", channels, Value::tuple({"const", 8})});
  const std::vector<TensorType> results = solved(convolution_and_relu(), equality(remainder, 0));
  EXPECT_GE(results.size(), kSeeds - 1);
  for (const TensorType& result : results) EXPECT_EQ(result.size(1).value() % 8, 0);
}

TEST_F(Solving, KeepsTheOperandsOfABatchNormVectors) {
  const Program norm = program_of(R"(
    mean: f32[1] = buffer
    variance: f32[1] = buffer
    x: f32[2,1,3] = input
    y = aten._native_batch_norm_legit_no_training.default(x, None, None, mean, variance, 0.1, 0.1)
    z = getitem(y, 0)
    return z
)");
  EXPECT_FALSE(solved(norm, equality(Value::tuple({"rank", "x"}), 4)).empty());
  EXPECT_TRUE(solved(norm, equality(Value::tuple({"rank", "mean"}), 3)).empty());
}

TEST_F(Solving, ChangesADTypeThroughout) {
  const std::vector<TensorType> results =
      solved(convolution_and_relu(), equality(Value::tuple({"dtype", "z"}), DType::F64));
  EXPECT_GE(results.size(), kSeeds - 1);
  for (const TensorType& result : results) EXPECT_EQ(result.dtype, DType::F64);
}

TEST_F(Solving, GivesNothingForWhatCannotBe) {
  EXPECT_THAT(solved(convolution_and_relu(), equality(Value::tuple({"rank", "y"}), 9)),
              testing::IsEmpty());
}

TEST_F(Solving, VariesIntoValidProgramsOnly) {
  size_t made = 0;
  for (uint64_t round = 0; round < 100; ++round) {
    const std::optional<Program> program = vary(trigger_of(convolution_and_relu(), shop), shop);
    if (!program) continue;
    ++made;
    EXPECT_THAT(check_program(*program).diagnostics, testing::IsEmpty());
  }
  EXPECT_GE(made, 50);
}

TEST(Layers, HoldOnlyTheCallsThatTheyWouldMake) {
  Program program = convolution_and_relu();
  label_layers(program, {"torch.nn.modules.conv.Conv1d", "torch.nn.modules.conv.Conv2d"});
  EXPECT_EQ(program.graph.find("y")->meta.module_stack.back().class_name,
            "torch.nn.modules.conv.Conv2d");
  EXPECT_LT(program.graph.find("z")->meta.module_stack.size(), 2);
}

}  // namespace
}  // namespace fxsmith
