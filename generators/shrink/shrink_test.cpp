#include "generators/shrink/shrink.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "generators/choice_sources.h"
#include "generators/features.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

Program shrunk_keeping(const Program& program, const std::string& wanted) {
  return shrink(program, [&](const Program& candidate) {
    if (!check_program(candidate).diagnostics.empty()) return false;
    const Features features = features_of(candidate);
    return features.operators.contains(wanted) || features.traits.contains(wanted);
  });
}

TEST(Shrink, DropsCallsStateOutputsSizesAndArguments) {
  const Program program = parse_program(R"(
    w: f64[6,5] = parameter
    total: f64[4,5] = buffer
    x: f64[4,6] = input
    unused: i64[3] = input
    product = aten.mm.default(x, w)
    y = aten.sub.Tensor(product, total, alpha=2)
    z = aten.relu.default(y)
    return z as buffer_mutation(total), product, y
  )");
  const Program small = shrunk_keeping(program, "aten.sub.Tensor");
  ASSERT_EQ(small.graph.call_count(), 1);
  EXPECT_TRUE(small.state_dict.empty());
  EXPECT_EQ(small.signature.outputs.size(), 1);
  EXPECT_EQ(small.signature.inputs.size(), 2);
  EXPECT_TRUE(small.graph.find("sub")->kwargs.empty());
  EXPECT_EQ(small.graph.find("sub")->tensor_type()->str(), "f32[1]");
}

TEST(Shrink, DropsTheOperandsOfAJoinThatDoNotMatter) {
  const Program program = parse_program(R"(
    x: f32[2] = input
    y: f32[2] = input
    odd: i32[2] = input
    joined = aten.cat.default([x, y, odd, x, y])
    return joined
  )");
  EXPECT_EQ(shrunk_keeping(program, "mixed dtypes").graph.find("cat")->args[0].items().size(), 2);
}

TEST(Shrink, CutsAroundOperatorsThatItDoesNotKnow) {
  const Program program = parse_program(R"(
    x: f32[2,3] = input
    a: f32[5] = vendor.first.default(x)
    b: f32[7] = vendor.second.default(a)
    c: f32[2] = vendor.third.default(b)
    return c
  )");
  const Program small = shrunk_keeping(program, "vendor.second.default");
  ASSERT_EQ(small.graph.call_count(), 1);
  EXPECT_EQ(small.graph.nodes.front().tensor_type()->str(), "f32[5]");
}

TEST(Shrink, KeepsASymbolOnlyIfItMatters) {
  const Program program = parse_program(R"(
    symbols: {s0: {min: 2, max: 8, hint: 3}}
    graph: |
      x: f32[s0,4] = input
      rows = aten.sym_size.int(x, 0)
      y = aten.view.default(x, [rows, 2, 2])
      return y
  )");
  const Program fixed = shrunk_keeping(program, "aten.view.default");
  EXPECT_EQ(fixed.graph.call_count(), 1);
  EXPECT_TRUE(fixed.symbols.empty());
  EXPECT_EQ(shrunk_keeping(program, "dynamic size").symbols.size(), 1);
}

TEST(Shrink, SparinglyLeavesSmallTensorsAndNoModulePathsAfterOneTest) {
  const Program program = parse_program(R"(
    x: f32[3,5,7] = input
    y = aten.relu.default(x) @ layers.0
    return y
  )");
  size_t tests = 0;
  const Acceptance counts = [&](const Program& candidate) {
    return candidate.graph.call_count() == 1 && !candidate.signature.outputs.empty() && ++tests > 0;
  };
  const Program small = shrink_sparingly(program, counts, nullptr, nullptr);
  EXPECT_THAT(graph_text(small), testing::HasSubstr("f32[2,2,2]"));
  EXPECT_EQ(small.graph.nodes.at(1).meta.module_stack, module_stack_for(""));
  EXPECT_EQ(tests, 1U);
}

TEST(Shrink, TakesAnyGeneratedProgramDownToOneOfItsCalls) {
  SeededChoices choices(1);
  for (int i = 0; i < 40; ++i) {
    const Program program = generate_program(
        choices,
        {.dialect = i % 2 == 0 ? Dialect::Core : Dialect::Aten, .calls = 10, .unlifted = true});
    std::vector<std::string> targets;
    for (const Node& node : program.graph.nodes) {
      if (node.is_call() && node.tensor_type() != nullptr && !node.calls(kGetItem))
        targets.push_back(node.target);
    }
    const Program small = shrunk_keeping(program, choices.one_of(targets));
    EXPECT_EQ(small.graph.call_count(), 1) << graph_text(small);
  }
}

}  // namespace
}  // namespace fxsmith
