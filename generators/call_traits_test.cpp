#include "generators/call_traits.h"

#include <gmock/gmock.h>

#include "engine/formats/case.h"
#include "generators/shrink/shrink.h"

namespace fxsmith {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

TEST(CallTraits, TellArgumentsAndOperandsApart) {
  const std::vector<CallTraits> calls = traits_of_calls(parse_program(R"(
    w: f32[4,1,3,3]{9,1,3,1} = parameter(weight)
    x: f32[1,4,5,5] = input
    y: f32[1,4,5,5] = input
    a = aten.convolution.default(x, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 4)
    b = aten.convolution.default(y, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 4)
    c = aten.constant_pad_nd.default(a, [-1, 0])
    d = aten.constant_pad_nd.default(b, [1, 0])
    return c, d)"));
  ASSERT_EQ(calls.size(), 4);
  EXPECT_THAT(calls[0].unusual,
              IsSupersetOf({"groups=above one", "weight:channels-last", "weight:shared"}));
  EXPECT_THAT(calls[0].usual, Contains("weight:stored"));
  EXPECT_THAT(calls[2].unusual, ElementsAre("pad=negative", "self:channels-last"));
  EXPECT_TRUE(calls[2].covers(calls[3]));
  EXPECT_FALSE(calls[3].covers(calls[2]));
}

TEST(CallTraits, TellAnOptionFromAnOperandOfItsName) {
  EXPECT_EQ(kind_of_operand("input:dynamic"), kind_of_operand("other:dynamic"));
  EXPECT_NE(kind_of_operand("input:dynamic"), kind_of_operand("option:dynamic"));
}

TEST(ShrinkingSparingly, KeepsTheTraitsThatMatterInFewerTries) {
  const Program program = parse_program(R"(
    w: f64[4,3] = parameter(weight)
    x: f64[4,3] = input
    a = aten.relu.default(x)
    b = aten.add.Tensor(a, w, alpha=3)
    c = aten.sin.default(b)
    d = aten.mul.Tensor(c, a)
    return d)");
  size_t tries = 0;
  const Acceptance has_alpha = [&](const Program& candidate) {
    ++tries;
    return std::ranges::any_of(candidate.graph.nodes,
                               [](const Node& node) { return !node.kwargs.empty(); });
  };
  const std::vector<CallTraits> left =
      traits_of_calls(shrink_sparingly(program, has_alpha, nullptr, nullptr));
  ASSERT_EQ(left.size(), 1);
  EXPECT_THAT(left[0].unusual, ElementsAre("alpha=above one"));
  const size_t sparing = std::exchange(tries, 0);
  shrink(program, has_alpha);
  EXPECT_LT(sparing, tries);
}

}  // namespace
}  // namespace fxsmith
