#include "generators/program_generator.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numbers>

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/formats/pt2.h"
#include "engine/formats/wire.h"
#include "engine/interpreter/interpreter.h"
#include "engine/ir/equality.h"
#include "engine/ops/registry.h"
#include "generators/autograd.h"
#include "generators/choice_sources.h"
#include "generators/features.h"
#include "generators/graft.h"
#include "generators/motifs.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

// Empty if it breaks no rule, runs twice, and is finite the first time.
std::string flaw_in(const Program& program) {
  const Diagnostics found = check_program(program).diagnostics;
  if (!found.empty()) return found.front().str() + "\n" + graph_text(program);
  std::string flaw;
  try {
    Instance instance(program);
    const std::vector<Value> arguments = writable_arguments(program);
    instance.call(arguments, [&](const Node& node, const Value& value) {
      if (value.is<Tensor>() && !std::isfinite(largest_magnitude(value.as<Tensor>())))
        flaw = node.name + " is not finite";
    });
    instance.call(arguments);
  } catch (const std::exception& error) {
    flaw = error.what();
  }
  return flaw.empty() ? flaw : flaw + "\n" + graph_text(program);
}

Features features_of_many(const GeneratorOptions& options, int count) {
  ProgramGenerator generator(options);
  SeededChoices choices(1);
  Features all;
  for (int i = 0; i < count; ++i) {
    generator.start_batch(choices);
    const Program program = generator.generate(choices);
    EXPECT_EQ(flaw_in(program), "");
    if (options.calls > 0) EXPECT_EQ(program.graph.call_count(), options.calls);
    Features features = features_of(program);
    all.operators.merge(features.operators);
    all.dtypes.merge(features.dtypes);
    all.traits.merge(features.traits);
  }
  return all;
}

TEST(Generator, CoreProgramsAreValidAndVaried) {
  const Features all = features_of_many({.calls = 10}, 400);
  EXPECT_GE(all.operators.size(), 150);
  EXPECT_THAT(all.operators, IsSupersetOf({"higher_order.cond", "higher_order.map_impl",
                                           "higher_order.while_loop"}));
  EXPECT_THAT(all.dtypes,
              IsSupersetOf({"bool", "u8", "i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64"}));
  EXPECT_THAT(all.traits, IsSupersetOf({"0-d tensor",
                                        "buffer",
                                        "channels-last",
                                        "constant",
                                        "control flow",
                                        "data-dependent size",
                                        "dynamic size",
                                        "empty tensor",
                                        "input or state as output",
                                        "literal input",
                                        "literal output",
                                        "mixed dtypes",
                                        "mutated buffer",
                                        "mutated input",
                                        "no user input",
                                        "None for a tensor",
                                        "non-persistent buffer",
                                        "parameter",
                                        "pytree or keyword input",
                                        "random",
                                        "scalar for a tensor",
                                        "second user",
                                        "size 1",
                                        "sliced weight",
                                        "tied weights",
                                        "unused input",
                                        "view as output",
                                        "zero stride"}));
}

TEST(Generator, AtenProgramsHaveCompositeAndInPlaceCalls) {
  const Features all = features_of_many({.dialect = Dialect::Aten, .unlifted = true}, 300);
  EXPECT_THAT(all.operators, IsSupersetOf({"aten.linear.default", "aten.copy_.default"}));
  EXPECT_THAT(all.traits, IsSupersetOf({"in-place call", "unlifted"}));
}

TEST(Generator, ConstantChoicesGiveValidPrograms) {
  for (const int byte : {0, 1, 127, 255}) {
    const std::vector<uint8_t> bytes(600, static_cast<uint8_t>(byte));
    ByteChoices choices(bytes);
    EXPECT_EQ(flaw_in(generate_program(choices, {.calls = 6, .unlifted = true})), "") << byte;
  }
}

TEST(Generator, ASeedDecidesTheProgram) {
  const auto bytes_for = [](uint64_t seed) {
    SeededChoices choices(seed);
    return encode_fuzz_input("", generate_program(choices));
  };
  EXPECT_EQ(bytes_for(7), bytes_for(7));
  EXPECT_NE(bytes_for(7), bytes_for(8));
}

TEST(Generator, OffspringAreValidAndLeaveTheirParentsAlone) {
  for (const Dialect dialect : {Dialect::Core, Dialect::Aten}) {
    ProgramGenerator generator({.dialect = dialect, .unlifted = true});
    SeededChoices choices(2);
    Program parent = generator.generate(choices);
    for (int i = 0; i < 120; ++i) {
      generator.start_batch(choices);
      const std::string before = encode_fuzz_input("", parent);
      const Program child = i % 4 == 0
                                ? generator.crossover(parent, generator.generate(choices), choices)
                                : generator.mutate(parent, choices);
      ASSERT_EQ(flaw_in(child), "");
      ASSERT_EQ(encode_fuzz_input("", parent), before);
      parent = child;
    }
  }
}

TEST(Generator, AMutantOftenKeepsAnInputThatNothingReads) {
  const Program parent = parse_program(R"(
    spare: f32[7] = parameter
    x: f32[2] = input
    y = aten.neg.default(x)
    return y)");
  const ProgramGenerator generator({.policy = {.unusual_interface = 0}});
  SeededChoices choices(2);
  int kept = 0;
  for (int i = 0; i < 50; ++i)
    kept += features_of(generator.mutate(parent, choices)).traits.contains("unused input") ? 1 : 0;
  EXPECT_GE(kept, 15);
}

TEST(Generator, ADynamicSizeIsSometimesAnOperand) {
  const ProgramGenerator generator(
      {.calls = 6, .policy = {.motif = 0, .dynamic = 1}, .focus = {"aten.mul.Tensor"}});
  SeededChoices choices(2);
  int found = 0;
  for (int i = 0; i < 50; ++i) {
    const Program program = generator.generate(choices);
    ASSERT_EQ(flaw_in(program), "");
    const NodeIndex index(program.graph);
    found += static_cast<int>(std::ranges::count_if(program.graph.nodes, [&](const Node& node) {
      const Node* other = node.calls("aten.mul.Tensor") ? index.resolve(node.args[1]) : nullptr;
      return other != nullptr && other->calls("aten.sym_size.int");
    }));
  }
  EXPECT_GT(found, 0);
}

TEST(Generator, SlicesKeepTheOperatorsOfARealModel) {
  const Program model = read_pt2(FXSMITH_SOURCE_DIR "/corpus/seeds/conv_channels_last.core.pt2");
  const ProgramGenerator generator;
  SeededChoices choices(3);
  std::set<std::string> called;
  for (int i = 0; i < 20; ++i) {
    const Program slice = generator.slice(model, choices);
    EXPECT_EQ(flaw_in(slice), "");
    called.merge(features_of(slice).operators);
  }
  EXPECT_THAT(called, IsSupersetOf(features_of(model).operators));
}

TEST(Generator, FocusTakesAnyFormOfAName) {
  for (const auto& [name, generated] :
       {std::pair{"edge.aten.diagonal_copy.default", "aten.diagonal.default"},
        {"aten.atan2_", "aten.atan2.default"},
        {"dim_order_ops._to_dim_order_copy", "aten._to_copy.default"}}) {
    EXPECT_THAT(features_of_many({.calls = 4, .focus = {name}}, 12).operators, Contains(generated));
  }
}

TEST(Generator, ATwinRepeatsACallAndOneCallReadsBoth) {
  const ProgramGenerator generator({.calls = 3, .policy = {.motif = 0, .twin = 1}});
  SeededChoices choices(6);
  int joined = 0;
  for (int i = 0; i < 40; ++i) {
    const Program program = generator.generate(choices);
    ASSERT_EQ(flaw_in(program), "");
    const NodeIndex index(program.graph);
    for (const Node& node : program.graph.nodes) {
      if (node.args.size() != 2 || !node.args[0].is<NodeRef>() || !node.args[1].is<NodeRef>())
        continue;
      const Node& left = *index.resolve(node.args[0]);
      const Node& right = *index.resolve(node.args[1]);
      if (&left != &right && left.is_call() && left.target == right.target &&
          left.args == right.args) {
        ++joined;
      }
    }
  }
  EXPECT_GE(joined, 4);
}

TEST(Generator, AWriteIsOftenFollowedByOneToOtherState) {
  const auto with_several_writes = [](double more_mutation) {
    const ProgramGenerator generator(
        {.calls = 4, .policy = {.motif = 0, .more_mutation = more_mutation}});
    SeededChoices choices(7);
    int count = 0;
    for (int i = 0; i < 150; ++i) {
      const Program program = generator.generate(choices);
      if (std::ranges::count_if(program.signature.outputs, &OutputSpec::is_mutation) > 1) ++count;
    }
    return count;
  };
  EXPECT_GT(with_several_writes(1), 2 * with_several_writes(0));
}

TEST(Workbench, ALoopThatFeedsControlFlowCarriesNothingTrainable) {
  const ProgramGenerator generator(
      {.calls = 2, .policy = {.motif = 0, .control_flow = 1, .chain = 1, .state = 1}});
  SeededChoices choices(8);
  int frozen = 0;
  for (int i = 0; i < 150; ++i) {
    const Program program = generator.generate(choices);
    const NodeIndex index(program.graph);
    for (const Node& node : program.graph.nodes) {
      if (!node.calls("higher_order.cond")) continue;
      const Node& item = *index.resolve(node.args.at(3).items().front());
      const Node* loop = item.calls(kGetItem) ? index.resolve(item.args.front()) : nullptr;
      if (loop == nullptr || !loop->calls("higher_order.while_loop")) continue;
      const Node& carried = *index.resolve(loop->args.at(2).items().back());
      EXPECT_FALSE(carried.tensor_type()->requires_grad) << graph_text(program);
      if (carried.name.starts_with("p_")) ++frozen;
    }
  }
  EXPECT_GT(frozen, 0);
}

TEST(Generator, NothingTrainableIsSummedIntoIntegers) {
  Program program = parse_program(R"(
    summed: f32[2] requires_grad = parameter
    cast: f32[2] requires_grad = parameter
    a = aten.cumsum.default(summed, 0, dtype=i8)
    b = aten._to_copy.default(cast, dtype=i8)
    return a, b)");
  freeze_for_export(program);
  EXPECT_FALSE(program.graph.find("summed")->tensor_type()->requires_grad);
  EXPECT_TRUE(program.graph.find("cast")->tensor_type()->requires_grad);
}

TEST(Generator, KeepsToRequirements) {
  GeneratorOptions options;
  keep_to({.static_shapes = true, .no_mutation = true, .no_control_flow = true}, options);
  const Features all = features_of_many(options, 100);
  for (const char* trait : {"dynamic size", "mutated buffer", "mutated input", "control flow"}) {
    EXPECT_THAT(all.traits, Not(Contains(trait)));
  }
}

TEST(Workbench, TurnsDownWhatTwoCorrectRuntimesMayDisagreeOn) {
  SeededChoices choices(1);
  const Policy policy;
  Workbench bench(choices, policy, Dialect::Core);
  const Tensor pi = Tensor::of<double>(DType::F32, {1, 1, 1}, {std::numbers::pi});
  const Value x = bench.ref(bench.add_placeholder({.name = "x"}, pi.type(), pi));
  const Value nearly_zero = bench.ref(bench.add_call("aten.sin.default", {x}));
  EXPECT_THROW(bench.add_call("aten.any.default", {nearly_zero}), Unsupported);
  EXPECT_THROW(bench.add_call("aten.floor.default", {nearly_zero}), Unsupported);
  EXPECT_NO_THROW(bench.add_call("aten.floor.default", {x}));
  const auto convolve = [&](int64_t stride) {
    bench.add_call("aten.convolution.default",
                   {x, x, Value(), Shape{stride}, Shape{1}, Shape{1}, false, Shape{0}, 1});
  };
  EXPECT_THROW(convolve(2), Unsupported);
  EXPECT_NO_THROW(convolve(1));
}

TEST(Motifs, EachCanBeReplayedWhole) {
  ASSERT_EQ(read_motifs(FXSMITH_SOURCE_DIR "/generators/motifs.yaml").size(),
            built_in_motifs().size());
  const Policy policy{.empty = 0, .other_dtype = 0};
  for (const Program& motif : built_in_motifs()) {
    std::set<std::string> missing = features_of(motif).operators;
    missing.erase("aten.sym_size.int");
    SeededChoices choices(4);
    for (int attempt = 0; attempt < 4; ++attempt) {
      Workbench bench(choices, policy, motif.dialect);
      graft(bench, motif, {.as_motif = true, .other_operator = [&] {
                             const auto free =
                                 std::ranges::find_if(motif.graph.nodes, is_free_call);
                             return find_operator(free->target);
                           }});
      for (const Slot& slot : bench.slots()) missing.erase(slot.node.target);
    }
    EXPECT_THAT(missing, testing::IsEmpty()) << graph_text(motif);
  }
}

TEST(Motifs, ANearMissChangesOneArgumentAndKeepsThePattern) {
  const Program motif = parse_program(R"(
    weight: f32[7,5] = parameter
    bias: f32[7] = parameter
    x: f32[6,5] = input
    transposed = aten.permute.default(weight, [1, 0])
    y = aten.addmm.default(bias, x, transposed)
    return y)");
  const Policy policy{.other_dtype = 0};
  SeededChoices choices(4);
  std::set<std::string> keywords;
  for (int attempt = 0; attempt < 200; ++attempt) {
    Workbench bench(choices, policy, Dialect::Core);
    graft(bench, motif, {.as_motif = true, .near_miss = 0.5, .other_operator = [] {
                           return find_operator("aten.neg.default");
                         }});
    const Node& last = bench.slots().back().node;
    if (last.calls("aten.addmm.default") && last.kwargs.size() == 1 &&
        bench[bench.slot_of(last.args[2])].node.calls("aten.permute.default")) {
      keywords.insert(last.kwargs.front().name);
    }
  }
  EXPECT_THAT(keywords, testing::ElementsAre("alpha", "beta"));
}

}  // namespace
}  // namespace fxsmith
