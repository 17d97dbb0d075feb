// Real programs, damaged in one place at a time: each fault gets one diagnostic, of its family.
#include <gtest/gtest.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/pt2.h"

namespace fxsmith {
namespace {

const std::filesystem::path kCorpusFolder = FXSMITH_SOURCE_DIR "/corpus";

void expect_one_diagnostic(const Program& damaged, const std::string& family) {
  const Diagnostics found = check_program(damaged).diagnostics;
  ASSERT_EQ(found.size(), 1) << family << (found.empty() ? "" : ": " + found.back().str());
  EXPECT_EQ(found[0].family(), family) << found[0].str();
}

TEST(Damage, TheBrokenCorpusGetsItsFamilies) {
  const YAML::Node index = YAML::LoadFile(kCorpusFolder / "broken/index.json");
  ASSERT_EQ(index.size(), 19);
  for (const auto& entry : index) {
    SCOPED_TRACE(entry.first.Scalar());
    expect_one_diagnostic(read_pt2(kCorpusFolder / "broken" / entry.first.Scalar()),
                          entry.second["family"].Scalar());
  }
}

TensorType with_other_dtype(TensorType type) {
  type.dtype = type.dtype == DType::F64 ? DType::F32 : DType::F64;
  return type;
}

TensorType with_other_shape(const TensorType& type) {
  Sizes sizes = type.sizes.empty() ? Sizes{1} : type.sizes;
  sizes[0] += 1;
  return TensorType::contiguous(type.dtype, sizes);
}

template <class Damage>
void expect_damage_found(Program program, const std::string& family, const Damage& damage) {
  damage(program);
  expect_one_diagnostic(program, family);
}

void damage_call(const Program& sound, size_t at) {
  const Node& call = sound.graph.nodes[at];
  SCOPED_TRACE(call.name);
  const auto expect = [&](const std::string& family, const std::function<void(Node&)>& damage) {
    expect_damage_found(sound, family, [&](Program& program) { damage(program.graph.nodes[at]); });
  };
  expect("graph", [&](Node& node) { node.name = sound.graph.nodes[0].name; });
  expect("graph", [](Node& node) { node.args.emplace_back(NodeRef{"erased"}); });
  expect("graph", [&](Node& node) { node.args.push_back(sound.graph.nodes[at + 1].ref()); });
  expect("op", [](Node& node) { node.args.clear(), node.kwargs.clear(); });
  if (const TensorType* type = call.tensor_type()) {
    expect("meta", [&](Node& node) { node.meta.val = with_other_dtype(*type); });
    expect("meta", [&](Node& node) { node.meta.val = with_other_shape(*type); });
  }
}

void damage_input(const Program& sound, size_t at) {
  const InputSpec& spec = sound.signature.inputs[at];
  SCOPED_TRACE(spec.name);
  expect_damage_found(sound, "signature", [&](Program& program) {
    program.signature.inputs.erase(program.signature.inputs.begin() + static_cast<int>(at));
  });
  if (at > 0) {
    expect_damage_found(sound, "signature", [&](Program& program) {
      std::swap(program.signature.inputs[at], program.signature.inputs[0]);
    });
  }
  if (!spec.is_state()) return;
  expect_damage_found(sound, "state",
                      [&](Program& program) { program.table_for(spec).erase(spec.target); });
  const TensorType& type = sound.stored(spec.target)->type();
  for (const TensorType& other : {with_other_dtype(type), with_other_shape(type)}) {
    expect_damage_found(sound, "state", [&](Program& program) {
      program.table_for(spec)[spec.target] = Tensor::zeros(other);
    });
  }
}

TEST(Damage, EachPlaceOfEachSeedIsReportedOnce) {
  size_t seeds = 0;
  for (const auto& file : std::filesystem::directory_iterator(kCorpusFolder / "seeds")) {
    if (file.path().extension() != ".pt2") continue;
    const Program sound = read_pt2(file.path());
    if (sound.graph.nodes.size() > 50) continue;
    SCOPED_TRACE(file.path().filename());
    ++seeds;
    ASSERT_TRUE(check_program(sound).diagnostics.empty());
    for (size_t at = 1; at < sound.graph.nodes.size(); ++at) {
      if (sound.graph.nodes[at].is_call()) damage_call(sound, at);
    }
    for (size_t at = 0; at < sound.signature.inputs.size(); ++at) damage_input(sound, at);
  }
  EXPECT_GE(seeds, 26);
}

}  // namespace
}  // namespace fxsmith
