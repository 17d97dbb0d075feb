#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/files.h"
#include "engine/formats/pt2.h"
#include "engine/formats/pt2/archive_testing.h"
#include "engine/formats/pt2/srepr.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

TEST(Pt2Reader, PutsBackGetItemAndGetAttrNodes) {
  const Program program = read_pt2(seed_path("cond.core.pt2"));
  const Node& cond = *program.graph.find("cond");
  EXPECT_EQ(cond.target, "higher_order.cond");
  const Node& branch = *program.graph.find(*cond.args.at(1).node_name());
  EXPECT_EQ(branch.kind, NodeKind::GetAttr);
  EXPECT_TRUE(program.graph.attribute(branch.target)->value.is<GraphRef>());
  EXPECT_EQ(program.graph.find("getitem")->args, (std::vector<Value>{cond.ref(), 0}));
}

TEST(Pt2Reader, ReadsCallSpecsAndLiteralInputs) {
  const Program program = read_pt2(seed_path("pytree_io.core.pt2"));
  EXPECT_EQ(program.call_spec.inputs.str(), R"((({"a": *, "b": [*, *]}, *, *), {"bias": *}))");
  EXPECT_EQ(program.signature.input("scale")->literal, Value(2.5));
  EXPECT_EQ(program.graph.output().args.back(), Value(3));
}

TEST(Pt2Reader, TellsTheDialect) {
  EXPECT_EQ(read_pt2(seed_path("mlp.aten.pt2")).dialect, Dialect::Aten);
  EXPECT_EQ(read_pt2(seed_path("mlp.core.pt2")).dialect, Dialect::Core);
  const std::string edge = edited_seed("mlp.core.pt2", "models/model.json", "torch.ops.aten.addmm",
                                       "executorch.exir.dialects.edge._ops.aten.addmm");
  EXPECT_EQ(parse_pt2(edge, "edge.pt2").dialect, Dialect::Edge);
}

TEST(Pt2Reader, TiedWeightsAreOneTensorThatIsReadOnFirstUse) {
  const Program program = read_pt2(seed_path("tied_weights.core.pt2"));
  std::set<const void*> tensors;
  for (const auto& [target, value] : program.state_dict) {
    tensors.insert(value.as<Tensor>().identity());
    EXPECT_FALSE(value.as<Tensor>().storage()->is_loaded()) << target;
  }
  EXPECT_EQ(tensors.size(), program.state_dict.size() - 1);
}

TEST(Pt2Reader, LetsAWrongProgramThrough) {
  const std::string bytes = edited_seed("pytree_io.core.pt2", "models/model.json",
                                        R"("arg": {"as_tensor": {"name": "batch_b_0")",
                                        R"("arg": {"as_tensor": {"name": "gone")");
  EXPECT_EQ(parse_pt2(bytes, "wrong.pt2").graph.find("mul")->args.at(0), Value(NodeRef{"gone"}));
}

TEST(Pt2Reader, NamesTheFileAndTheCause) {
  const std::string whole = read_file(seed_path("mlp.core.pt2"));
  const auto edited = [](const char* entry, const char* from, const char* to) {
    return edited_seed("mlp.core.pt2", entry, from, to);
  };
  const char* model = "models/model.json";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {whole.substr(0, whole.size() / 2), "cut short"},
      {"graph():", "no zip file"},
      {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
      {zip_of({{"weights/data.pkl", "x"}}), "torch.save"},
      {zip_of({{"serialized_exported_program.json", "{}"}}), "old layout"},
      {zip_of({{"m/archive_format", "pt2"}, {"m/archive_version", "0"}}), "no exported program"},
      {edited("archive_version", "0", "1"), "too new"},
      {edited("byteorder", "little", "big"), "byte order"},
      {edited(model, R"("major": 8)", R"("major": 9)"), "too new"},
      {edited(model, R"("major": 8)", R"("major": 7)"), "too old"},
      {edited(model, "{", "["), "JSON"},
      {edited(model, "as_ints", "as_quaternion"), R"(node "permute": unknown kind of argument)"},
      {edited(model, R"("dtype": 7)", R"("dtype": 99)"), "unknown dtype 99"},
      {edited("data/weights/model_weights_config.json", "weight_0", "weight_99"), "missing"},
      {edited("data/weights/model_weights_config.json", R"("storage_offset": {"as_int": 0})",
              R"("storage_offset": {"as_int": 9000})"),
       "stored value"},
  };
  for (const auto& refused : cases) {
    EXPECT_THAT(
        input_error_of([&] { parse_pt2(refused.first, "my model.pt2"); }),
        testing::AllOf(testing::StartsWith("my model.pt2: "), testing::HasSubstr(refused.second)));
  }
}

TEST(Pt2Reader, ReadsOrRefusesADamagedModel) {
  const std::string model = seed_entries("dynamic_batch.core.pt2").at("models/model.json");
  NumberStream random(1);
  size_t refused = 0;
  constexpr size_t kTrials = 150;
  for (size_t trial = 0; trial < kTrials; ++trial) {
    std::string damaged = model;
    damaged[random.next() % model.size()] = model[random.next() % model.size()];
    if (!input_error_of([&] { parse_pt2_model(damaged, "model"); }).empty()) ++refused;
  }
  EXPECT_GT(refused, 0U);
  EXPECT_LT(refused, kTrials);
}

TEST(Srepr, ParsesWhatSympyPrints) {
  const std::string s0 = "Symbol('s0', positive=True, integer=True)";
  const std::string text = "Add(Mul(Integer(2), " + s0 + "), Integer(1))";
  const SymInt size = pt2::parse_srepr(text, {{"s0", 3}}).value_or(0);
  EXPECT_EQ(size.str(), "2*s0 + 1");
  EXPECT_EQ(size.hint(), 7);
  EXPECT_EQ(pt2::srepr(size), text);
  EXPECT_FALSE(pt2::parse_srepr("TruncToInt(ToFloat(" + s0 + "))", {}));
  EXPECT_FALSE(pt2::parse_srepr("FloorDiv(" + s0 + ", Integer(0))", {}));
}

}  // namespace
}  // namespace fxsmith
