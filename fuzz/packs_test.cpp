#include "fuzz/packs.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

// It rebuilds each program, and takes `sin` for `cos`.
class CountedLowering final : public Subject {
 public:
  std::string name() const override { return stages_.front().name; }
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return {}; }
  Executor* executor() override { return &reference_executor(); }
  Application apply(size_t /*stage*/, const Program& before) override {
    ++lowerings;
    Program after = before;
    for (Node& node : after.graph.nodes) {
      if (node.calls("aten.sin.default")) node.target = "aten.cos.default";
    }
    return {.after = std::move(after), .rebuilt = true};
  }

  size_t lowerings = 0;

 private:
  std::vector<Stage> stages_{{"lowering"}};
};

Program one_call_of(std::string_view op) {
  return parse_program(fmt::format(R"(
    w: f32[2] = parameter(weight)
    x: f32[2] = input
    y = aten.add.Tensor(x, w)
    z = aten.{}.default(y)
    return z)",
                                   op));
}

TEST(Packs, GeneratedProgramsMakeAValidOne) {
  SeededChoices choices(1);
  std::vector<Program> programs;
  while (programs.size() < 40) {
    Program program = generate_program(choices, {.dialect = Dialect::Aten, .reproducible = true});
    if (can_be_packed(program)) programs.push_back(std::move(program));
  }
  std::vector<const Program*> members;
  size_t calls = 0;
  for (const Program& program : programs) {
    members.push_back(&program);
    calls += program.graph.call_count();
  }
  const Program pack = packed(members);
  EXPECT_EQ(pack.graph.call_count(), calls);
  for (const Diagnostic& diagnostic : check_program(pack).diagnostics)
    ADD_FAILURE() << diagnostic.str();
}

TEST(Packs, OnlyTheWrongMemberFails) {
  std::vector<Program> programs(16, one_call_of("tanh"));
  programs[5] = one_call_of("sin");
  CountedLowering subject;
  const std::vector<Verdict> verdicts = Packer().judge(programs, subject, Scope::AllRules);
  for (size_t at = 0; at < programs.size(); ++at)
    EXPECT_EQ(verdicts[at].outcome, at == 5 ? Outcome::Finding : Outcome::Held) << at;
  EXPECT_EQ(subject.lowerings, 9);  // The whole, and two halves at each of four levels.
}

TEST(Packs, GrowWhileProgramsHoldAndShrinkWhileTheyFail) {
  CountedLowering subject;
  Packer packer;
  for (int round = 0; round < 4; ++round)
    packer.judge(std::vector(16, one_call_of("tanh")), subject, Scope::AllRules);
  EXPECT_EQ(packer.size(), 16);
  packer.judge(std::vector(16, one_call_of("sin")), subject, Scope::AllRules);
  EXPECT_EQ(packer.size(), 1);
}

}  // namespace
}  // namespace fxsmith
