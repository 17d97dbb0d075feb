#include "engine/ir/dataflow.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/case.h"

namespace fxsmith {
namespace {

Graph graph_after_x(const std::string& calls) {
  return parse_program("x: f32[2] = input\n" + calls).graph;
}

TEST(Dataflow, FollowsUsesBothWays) {
  const Dataflow flow(graph_after_x("a = aten.neg.default(x)\nb = aten.sin.default(x)\nreturn a"));
  EXPECT_THAT(flow.needed_by({3}), testing::ElementsAre(true, true, false, true));
  EXPECT_THAT(flow.reached_from({1}), testing::ElementsAre(false, true, false, true));
}

TEST(Dataflow, OrdersDefinitionsUnlessThereIsACycle) {
  const std::string late = "a: f32[2] = aten.neg.default(b)\nb: f32[2] = aten.sin.default(";
  EXPECT_EQ(Dataflow(graph_after_x(late + "x)\nreturn a")).definition_order(),
            (std::vector<size_t>{0, 2, 1, 3}));
  EXPECT_EQ(Dataflow(graph_after_x(late + "a)\nreturn a")).definition_order(), std::nullopt);
}

TEST(Dataflow, IsomorphismIgnoresNamesAndOrderButNotArguments) {
  const Graph graph = graph_after_x(
      "a = aten.neg.default(x)\nb = aten.sin.default(x)\nc = aten.sub.Tensor(a, b)\nreturn c");
  const std::string renamed =
      "q = aten.sin.default(x)\np = aten.neg.default(x)\nr = aten.sub.Tensor";
  EXPECT_TRUE(isomorphic(graph, graph_after_x(renamed + "(p, q)\nreturn r")));
  EXPECT_FALSE(isomorphic(graph, graph_after_x(renamed + "(q, p)\nreturn r")));
}

}  // namespace
}  // namespace fxsmith
