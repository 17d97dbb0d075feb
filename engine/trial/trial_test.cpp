#include "engine/trial/trial.h"

#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/ir/errors.h"
#include "engine/trial/native_subject.h"

namespace fxsmith {
namespace {

Pass test_pass(std::string name, const PassFunction& function, Contract contract = {}) {
  return {.name = std::move(name), .contract = std::move(contract), .create = [function] {
            return function;
          }};
}

Pass calling_instead(const std::string& target) {
  return test_pass(target, [target](Program& program) {
    program.graph.find("y")->target = target;
    return true;
  });
}

Verdict verdict_of(std::vector<Pass> pipeline, const std::string& type = "f32[2]") {
  NativeSubject subject(std::move(pipeline));
  return run_trial(
      parse_program("x: f32[2] = input\ny: " + type + " = aten.clone.default(x)\nreturn y"),
      subject);
}

TEST(Trial, HoldsAndSaysWhetherAnythingChanged) {
  EXPECT_EQ(verdict_of({test_pass("idle", [](Program&) { return false; })}).str(),
            "held, with nothing changed");
  EXPECT_EQ(verdict_of({calling_instead("aten.alias.default")}).str(), "held");
}

TEST(Trial, NamesTheGuiltyPassOfAPipeline) {
  const Verdict verdict =
      verdict_of({calling_instead("aten.alias.default"), calling_instead("aten.neg.default"),
                  calling_instead("aten.clone.default")});
  ASSERT_EQ(verdict.outcome, Outcome::Finding);
  EXPECT_EQ(verdict.stage, "aten.neg.default");
  EXPECT_EQ(verdict.rule(), "result/values");
}

TEST(Trial, TheOtherThreeOutcomesAreNoSuccess) {
  const PassFunction declines = [](Program&) -> bool { throw Refusal("not today"); };
  EXPECT_EQ(verdict_of({test_pass("declines", declines)}).str(), "refused: not today");
  const PassFunction never_runs = [](Program&) -> bool { throw InternalError("it ran"); };
  const Contract picky{.requirements = {.any_operator = {"aten.mm"}}};
  EXPECT_EQ(verdict_of({test_pass("picky", never_runs, picky)}).outcome, Outcome::Refused);
  EXPECT_EQ(verdict_of({calling_instead("vendor.fused.default")}).outcome, Outcome::Unchecked);
  EXPECT_EQ(verdict_of({test_pass("any", never_runs)}, "f32[3]").outcome, Outcome::ToolError);
}

TEST(Trial, AWaivedFamilyIsNotReported) {
  Pass pass = calling_instead("aten.neg.default");
  pass.contract.changes.rules = {"result"};
  EXPECT_EQ(verdict_of({pass}).outcome, Outcome::Held);
}

}  // namespace
}  // namespace fxsmith
