#include "engine/interpreter/interpreter.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/case.h"

namespace fxsmith {
namespace {

using testing::ElementsAre;

TEST(Instance, ALaterCallSeesWhatAnEarlierOneWroteAndTheProgramDoesNot) {
  const Program program = parse_program(R"yaml(
    state: {total: "f32[2](1, 2)"}
    graph: |
      total: f32[2] = buffer
      x: f32[2] = input
      sum = aten.add.Tensor(total, x)
      twice = aten.mul.Tensor(x, 2)
      return sum as buffer_mutation(total), twice as input_mutation(x), sum
  )yaml");
  const Tensor x = Tensor::of<double>(DType::F32, {2}, {10, 20});
  Instance instance(program);
  instance.call({x});
  EXPECT_THAT(instance.call({x}).at(0).as<Tensor>().elements<double>(), ElementsAre(31, 62));
  EXPECT_THAT(x.elements<double>(), ElementsAre(40, 80));
  EXPECT_THAT(program.stored("total")->as<Tensor>().elements<double>(), ElementsAre(1, 2));
}

TEST(Instance, TellsAnUnknownOperatorFromAWrongCall) {
  const auto run = [](const std::string& call) {
    const Program program = parse_program("x: f32[2] = input\ny: f32[2] = " + call + "\nreturn y");
    Instance(program).call(example_arguments(program));
  };
  EXPECT_THROW(run("vendor.fused.default(x)"), Unsupported);
  EXPECT_THAT([&] { run("aten.select.int(x, 0, 5)"); },
              testing::ThrowsMessage<InvalidCall>(testing::HasSubstr("y = aten.select.int")));
}

}  // namespace
}  // namespace fxsmith
