#include "fuzz/triage/signature.h"

#include <gtest/gtest.h>

namespace fxsmith {
namespace {

Symptoms reduced_to(const std::string& call, const std::string& rule,
                    const std::string& dtype = "f32") {
  const Reduction reduction{
      parse_program("x: " + dtype + "[2] = input\ny = " + call + "\nreturn y"),
      {.stage = "p.py:f", .diagnostics = {{rule}}}};
  return symptoms_of(reduction,
                     {.named_operators = {"aten.add.Tensor", "aten.sin", "aten.view_copy"},
                      .lines = {{"p.py", 1}}});
}

constexpr const char* kPlainSum = "aten.add.Tensor(x, x)";

TEST(Signature, AKnownCauseUnderAnotherRuleIsNotNew) {
  const Symptoms known = reduced_to(kPlainSum, "result/values");
  for (const char* rule : {"result/shape", "result/dtype", "meta/shape", "result/fails-to-run"})
    EXPECT_TRUE(same_cause(known, reduced_to(kPlainSum, rule))) << rule;
  EXPECT_FALSE(same_cause(known, reduced_to(kPlainSum, "contract/modified-flag")));
}

TEST(Signature, WhatAFaultNeedsSetsItApart) {
  const Symptoms plain = reduced_to(kPlainSum, "result/values");
  const Symptoms alpha = reduced_to("aten.add.Tensor(x, x, alpha=2)", "result/values");
  const Symptoms integers = reduced_to(kPlainSum, "result/values", "i32");
  EXPECT_FALSE(same_cause(plain, alpha));
  EXPECT_TRUE(same_cause(plain, integers));
  EXPECT_TRUE(same_cause(reduced_to(kPlainSum, "alloc/missing"),
                         reduced_to("aten.add.Tensor(x, x, alpha=2)", "alloc/missing")));
  EXPECT_TRUE(explains(plain, alpha));
  EXPECT_FALSE(explains(integers, alpha));
}

TEST(Signature, OnlyTheOperatorsThatThePassNamesSetFaultsApart) {
  const auto through = [](const char* call) { return reduced_to(call, "result/values"); };
  EXPECT_FALSE(same_cause(through(kPlainSum), through("aten.sin.default(x)")));
  EXPECT_TRUE(same_cause(through(kPlainSum), through("aten.add.Scalar(x, 1)")));
  EXPECT_TRUE(same_cause(through("aten.cos.default(x)"), through("aten.neg.default(x)")));
  EXPECT_FALSE(same_cause(through("aten.cos.default(x)"), through("aten.view.default(x, [2])")));
}

TEST(Signature, StaleMetadataDoesNotStandForTheWrongValuesBehindIt) {
  Symptoms hidden = reduced_to(kPlainSum, "result/values");
  hidden.was_hidden = true;
  EXPECT_FALSE(same_cause(reduced_to(kPlainSum, "meta/dtype"), hidden));
  hidden.rule = "result/dtype";
  EXPECT_TRUE(same_cause(reduced_to(kPlainSum, "meta/dtype"), hidden));
}

TEST(Signature, ASiteIsOneCauseOnAnyProgram) {
  Symptoms overlap = reduced_to(kPlainSum, "memory/overlap");
  Symptoms overwritten = reduced_to("aten.sin.default(x)", "memory/overwritten");
  overlap.site = overwritten.site = "a result in a branch";
  EXPECT_TRUE(same_cause(overlap, overwritten));
  overlap.site = "an input";
  EXPECT_FALSE(same_cause(overlap, overwritten));
}

}  // namespace
}  // namespace fxsmith
