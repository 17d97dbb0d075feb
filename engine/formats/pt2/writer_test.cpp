// That PyTorch takes what is written is shown by pytorch_formats_test.py.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/pt2.h"
#include "engine/formats/pt2/archive_testing.h"
#include "engine/ir/equality.h"
#include "engine/passes/graph_builder.h"

namespace fxsmith {
namespace {

Program through_pt2(const Program& program) { return parse_pt2(pt2_bytes(program), "written"); }

TEST(Pt2Writer, EverySeedComesBackAsItWasAndGivesTheSameBytes) {
  size_t seeds = 0;
  for (const auto& file : std::filesystem::directory_iterator(seed_path(""))) {
    if (file.path().extension() != ".pt2") continue;
    const Program program = read_pt2(file.path());
    const std::string bytes = pt2_bytes(program);
    const Program again = parse_pt2(bytes, "written");
    EXPECT_TRUE(same_program(again, program)) << file;
    EXPECT_TRUE(pt2_bytes(again) == bytes) << file;
    ++seeds;
  }
  EXPECT_GE(seeds, 26U);
}

TEST(Pt2Writer, RenamesWhatPyTorchWouldMisread) {
  GraphBuilder builder;
  const SymInt users = builder.symbol("users", {.min = 2, .max = 8, .hint = 3});
  builder.output(builder.input("x", TensorType::contiguous(DType::F32, {users})));
  Program program = builder.finish();
  replace_uses(program, {{"x", NodeRef{"1 for"}}});
  program.graph.nodes[0].name = program.signature.inputs[0].name = "1 for";

  const Program written = through_pt2(program);
  EXPECT_EQ(written.signature.inputs[0].name, "v1_for");
  EXPECT_EQ(written.graph.output().args[0], Value(NodeRef{"v1_for"}));
  EXPECT_EQ(written.graph.nodes[0].tensor_type()->str(), "f32[s0]");
  EXPECT_EQ(written.symbols.at("s0"), program.symbols.at("users"));
}

TEST(Pt2Writer, LetsAnInputShadowABuiltinOnlyWhereFxCopes) {
  GraphBuilder builder;
  for (const char* name : {"input", "input_1", "type", "id"}) {
    const Value input = builder.input(name, TensorType::contiguous(DType::F32, {}));
    if (*input.node_name() == "id")
      builder.mutation(input, builder.call("aten.neg.default", {input}));
  }
  std::vector<std::string> names;
  for (const InputSpec& spec : through_pt2(builder.finish()).signature.inputs)
    names.push_back(spec.name);
  EXPECT_THAT(names, testing::ElementsAre("input_2", "input_1", "type", "id_1"));
}

TEST(Pt2Writer, RenamesAMutatedInputThatIsNamedAsStateIs) {
  GraphBuilder builder;
  const Value x = builder.input("x", TensorType::contiguous(DType::F32, {}));
  builder.mutation(x, builder.buffer("x", Tensor::zeros(DType::F32, {})));
  const Signature signature = through_pt2(builder.finish()).signature;
  EXPECT_EQ(signature.inputs.back().name, "x_1");
  EXPECT_EQ(signature.outputs.front().target, "x_1");
}

TEST(Pt2Writer, GivesEachResultOneNameAndEachMutationItsOwnNode) {
  GraphBuilder builder;
  const Value x = builder.input("x", TensorType::contiguous(DType::F32, {2}));
  const Value parts = builder.call("aten.split_with_sizes.default", {x, Shape{1, 1}});
  const Value last = builder.call(kGetItem, {parts, 1});
  builder.output(last);
  builder.output(builder.call(kGetItem, {parts, -1}));
  for (const char* target : {"a", "b"}) {
    builder.mutation(builder.buffer(target, Tensor::zeros(DType::F32, {1})), last);
  }
  EXPECT_EQ(through_pt2(builder.finish()).graph.output().args,
            (std::vector<Value>{last, NodeRef{"clone"}, last, last}));
}

TEST(Pt2Writer, SuggestsYamlForWhatAnArchiveCannotHold) {
  const Program valid = read_pt2(seed_path("mlp.core.pt2"));
  const auto call = [](Program& program) -> Node& { return *program.graph.find("addmm"); };
  const std::vector<std::pair<std::string, std::function<void(Program&)>>> cases{
      {"unlifted", [](Program& program) { program.lifted = false; }},
      {"edge", [](Program& program) { program.dialect = Dialect::Edge; }},
      {"allocation", [&](Program& program) { call(program).target = kAlloc; }},
      {"names of its parameters",
       [&](Program& program) { call(program).target = "my.op.default"; }},
      {"before its definition", [&](Program& program) { call(program).args[0] = NodeRef{"gone"}; }},
      {"no plain tensor",
       [](Program& program) { program.constants["o"] = std::make_shared<const CustomObject>(); }},
  };
  for (const auto& [cause, damage] : cases) {
    Program program = valid;
    damage(program);
    EXPECT_THAT(input_error_of([&] { pt2_bytes(program); }),
                testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr(".yaml")));
  }
}

}  // namespace
}  // namespace fxsmith
