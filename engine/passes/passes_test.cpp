// The conformance cases pin each pass's output. These are the whole-program checks, and the places
// where a pass must hold back.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/formats/pt2.h"
#include "engine/ir/errors.h"
#include "engine/passes/fake_program.h"
#include "engine/passes/lift_constants.h"
#include "engine/passes/pass_utilities.h"
#include "engine/passes/to_out_variant.h"
#include "engine/passes/unlift.h"
#include "engine/passes/write_back.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"

namespace fxsmith {
namespace {

Verdict trial_of_passes(std::string_view pipeline, const Program& program) {
  NativeSubject subject = NativeSubject::named(pipeline);
  return run_trial(program, subject);
}

std::vector<std::string> input_targets(const Program& program) {
  std::vector<std::string> targets;
  targets.reserve(program.signature.inputs.size());
  for (const InputSpec& spec : program.signature.inputs) {
    targets.push_back(fmt::format("{} {}", input_kind_name(spec.kind), spec.target));
  }
  return targets;
}

TEST(Passes, HoldOnTheCoreSeeds) {
  size_t seeds = 0;
  for (const auto& file : std::filesystem::directory_iterator(FXSMITH_SOURCE_DIR "/corpus/seeds")) {
    const std::string name = file.path().filename();
    if (!name.ends_with(".core.pt2") || name.starts_with("complex_io")) continue;
    const Program seed = read_pt2(file.path());
    if (seed.graph.nodes.size() > 50) continue;
    ++seeds;
    for (const char* pipeline : {"unlift,fold-constants,lift-constants,to-out-variant",
                                 "insert-qdq,remove-dead-code,to-out-variant,unlift"}) {
      EXPECT_EQ(trial_of_passes(pipeline, seed).str(), "held") << name << ": " << pipeline;
    }
  }
  EXPECT_GE(seeds, 12);
}

TEST(Passes, HoldBackWhereARewriteWouldBeWrong) {
  const std::string x = "x: f32[2,3] = input\n";
  const std::string b = "b: f32[2,3] = buffer(b)\n";
  const std::string unchanged = "held, with nothing changed";
  const std::vector<std::array<std::string, 3>> rows{
      {"fold-constants", unchanged, b + "y = aten.neg.default(b)\nreturn y as buffer_mutation(b)"},
      {"fold-constants", unchanged,
       "r = aten.rand.default([2])\ny = aten.neg.default(r)\nreturn y"},
      {"fold-constants", unchanged, "y = aten.full.default([300, 300], 1.0)\nreturn y"},
      {"fold-constants", unchanged,
       x + "z = aten.full.default([6], 0.0)\nv = aten.view.default(z, [2, 3])\n"
           "c = aten.copy_.default(v, x)\nreturn z"},
      {"remove-dead-code", unchanged, x + "r = aten.rand.default([2])\nreturn x"},
      {"remove-dead-code", unchanged, x + "r: f32[1] = my.op.default(x)\nreturn x"},
      {"to-out-variant", "missing out variants: a.op.default, b.op.default",
       x + "y: f32[1] = b.op.default(x)\nz: f32[1] = a.op.default(y)\nreturn z"},
      {"to-out-variant", "cannot become a copy",
       b + x + "v = aten.alias.default(b)\nc = aten.copy_.default(v, x)\nreturn x"},
      {"to-out-variant", "cannot become a copy",
       b + x + "v = aten.alias.default(b)\nreturn x as buffer_mutation(b), v"},
      {"to-out-variant", "reads strides",
       x + "v = aten.select.int(x, 0, 1)\ny = aten.as_strided.default(v, [2], [1], 0)\nreturn y"},
      {"to-out-variant", "no upper bound", x + "y = aten.nonzero.default(x)\nreturn y"},
  };
  for (const auto& [pass, expected, graph] : rows) {
    EXPECT_THAT(trial_of_passes(pass, parse_program(graph)).str(), testing::HasSubstr(expected))
        << graph;
  }
}

TEST(Passes, APlanIsMadeAfreshForWhatAProgramHasGainedSince) {
  const std::string planned = R"(
    b: f32[4] = buffer(b)
    x: f32[4] = input
    arenas = memory.arenas([0, 64])
    a = memory.alloc(([4], f32), arena=1, offset=32)
    y = aten.sin.out(x, out=a)
    )";
  EXPECT_EQ(trial_of_passes("plan-memory", parse_program(planned + "return y")).str(),
            "held, with nothing changed");
  for (const char* gained :
       {"z = aten.cos.default(y)\n    return z", "z = aten.view.default(y, [2, 2])\n    return z",
        "return y as buffer_mutation(b), x"}) {
    Program program = parse_program(planned + gained);
    const Verdict verdict = trial_of_passes("plan-memory", program);
    ASSERT_EQ(verdict.str(), "held") << gained;
    program = *verdict.after;
    EXPECT_FALSE(to_out_variant(program)) << gained;
    EXPECT_FALSE(write_back(program)) << gained;
  }
}

TEST(Passes, PlanningAgainTakesInTheCallsThatAnotherPassAdded) {
  const Program program = parse_program("table: f32[1] = constant(table)\nreturn table");
  EXPECT_EQ(trial_of_passes("plan-memory,insert-qdq,plan-memory", program).str(), "held");
}

TEST(Passes, FoldingKeepsTheEndOfAChainOnly) {
  const Verdict verdict = trial_of_passes("fold-constants", parse_program(R"(
    w: f32[2] = parameter(w)
    unread: f32[2] = parameter(unread)
    x: f32[2] = input
    a = aten.neg.default(w)
    b = aten.exp.default(a)
    y = aten.mul.Tensor(x, b)
    return y)"));
  ASSERT_EQ(verdict.str(), "held");
  EXPECT_THAT(input_targets(*verdict.after),
              testing::ElementsAre("parameter unread", "constant folded_0", "user "));
  EXPECT_EQ(verdict.after->graph.call_count(), 1);
  EXPECT_FALSE(verdict.after->state_dict.contains("w"));
}

TEST(Passes, StateComesBackAsWhatItWas) {
  const Program lifted = parse_program(R"(
    w: f32[2] = parameter(fc.w)
    kept: f32[2] = buffer(kept)
    scratch: f32[2] = buffer(scratch, persistent=False)
    x: f32[2] = input
    return x as buffer_mutation(scratch), w)");
  Program program = lifted;
  ASSERT_TRUE(unlift(program));
  EXPECT_EQ(module_state_dict(program), lifted.state_dict);
  ASSERT_TRUE(lift_constants(program));
  EXPECT_EQ(input_targets(program), input_targets(lifted));
  EXPECT_EQ(program.state_dict, lifted.state_dict);
  EXPECT_EQ(program.constants, lifted.constants);
}

TEST(Passes, LiftingTakesNamesFromTheConstantMap) {
  Program program = parse_program(R"(
    attributes: {t: "f32[2]", u: "f32[2]"}
    graph: |
      lifted_tensor_0: f32[2] = input
      u = get_attr(u) @ foo
      t = get_attr(t)
      return t, u)");
  const Value known = program.graph.attribute("t")->value;
  ConstantMap map;
  map.add(known, "a.first");
  map.add(known, "second");
  EXPECT_THROW(map.add(3, "number"), InvalidCall);
  lift_constants(program, map);
  EXPECT_THAT(input_targets(program),
              testing::ElementsAre("constant foo.lifted_tensor_1", "constant a.first", "user "));
  EXPECT_EQ(program.constants.at("second"), known);
}

TEST(Passes, UtilitiesRefuseWhatTheyCannotDo) {
  Program program = parse_program("n = input(3)\nreturn n");
  EXPECT_THROW(get_fake_program(program), InvalidCall);
  EXPECT_THROW(get_param_tensor(program, &program.graph.nodes[0]), InvalidCall);
  EXPECT_THROW(get_first_fake_tensor(program.graph.nodes[0]), InvalidCall);
  EXPECT_EQ(get_param_tensor(program, nullptr), std::nullopt);
  GraphEditor editor(program);
  const Value type = TensorType::contiguous(DType::F32, {2});
  EXPECT_THROW(make_alloc_node(editor, {}, {}), InternalError);
  EXPECT_THROW(make_alloc_node(editor, Value::list({type, {}}), {}), InternalError);
  EXPECT_THROW(make_alloc_node(editor, Value::list({type}), Value::list({type, type})),
               InternalError);
  EXPECT_THROW(register_pass(unlift_pass()), InternalError);
}

}  // namespace
}  // namespace fxsmith
