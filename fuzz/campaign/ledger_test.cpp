#include "fuzz/campaign/ledger.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzz/campaign/schedule.h"

namespace fxsmith {
namespace {

Ledger::Entry entry_calling(const std::vector<std::string>& operators, const std::string& rule,
                            std::vector<uint32_t> lines) {
  std::string text = "x: f32[2] = input\n";
  for (const std::string& name : operators) text += name + " = aten." + name + ".default(x)\n";
  const Reduction reduction{
      parse_program(text + "return x"),
      {.outcome = Outcome::Finding, .stage = "p.py:f", .diagnostics = {{rule}}},
      {.confirmed = true}};
  Ledger::Entry entry{.reduction = reduction,
                      .symptoms = symptoms_of(reduction.program, reduction.verdict)};
  entry.symptoms.rewrite_lines = std::move(lines);
  return entry;
}

class LedgerTest : public testing::Test {
 protected:
  LedgerTest() { std::filesystem::remove_all(folder_); }
  auto files() const {
    return std::distance(std::filesystem::directory_iterator(folder_ / "findings"), {});
  }

  std::filesystem::path folder_ = testing::TempDir() + "fxsmith ledger " + std::to_string(getpid());
  Ledger ledger_{folder_};
};

TEST_F(LedgerTest, OneRewriteThatBreaksTwoRulesIsOneFindingWithItsSmallestProgram) {
  EXPECT_TRUE(ledger_.add(entry_calling({"neg", "sin"}, "meta/dtype", {4, 5})));
  EXPECT_FALSE(ledger_.add(entry_calling({"cos"}, "result/dtype", {4, 5, 6})));
  const std::vector<FindingReport> findings = ledger_.findings();
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].calls, 1);
  EXPECT_EQ(findings[0].hits, 2);
  EXPECT_THAT(findings[0].other_rules, testing::ElementsAre("meta/dtype"));
  EXPECT_EQ(files(), 1);
}

TEST_F(LedgerTest, AKnownFaultDoesNotHideAnotherUnderTheSameRule) {
  ledger_.add(entry_calling({"neg"}, "result/values", {4, 5}));
  EXPECT_FALSE(ledger_.wants(entry_calling({"neg", "sin"}, "result/values", {}).symptoms, 0));
  const Ledger::Entry other = entry_calling({"sin"}, "result/values", {9});
  EXPECT_TRUE(ledger_.wants(other.symptoms, 0));
  EXPECT_FALSE(ledger_.absorbs(other));
  EXPECT_TRUE(ledger_.add(other));
  EXPECT_EQ(files(), 2);
}

Symptoms symptoms_on(const std::string& graph) {
  return symptoms_of(parse_program(graph), {.stage = "p.py:f", .diagnostics = {{"result/values"}}});
}

TEST(Symptoms, WrongResultsThatNeedDifferentThingsHaveTwoCauses) {
  const Symptoms plain = symptoms_on("x: f32[2] = input\ny = aten.add.Tensor(x, x)\nreturn y");
  const Symptoms integers = symptoms_on("x: i32[2] = input\ny = aten.add.Tensor(x, x)\nreturn y");
  const Symptoms alpha =
      symptoms_on("x: f32[2] = input\ny = aten.add.Tensor(x, x, alpha=2)\nreturn y");
  EXPECT_FALSE(same_cause(integers, alpha));
  EXPECT_FALSE(explains(integers, alpha));
  EXPECT_FALSE(same_cause(plain, alpha));
  EXPECT_TRUE(same_cause(plain, integers));
  Symptoms promoted = integers;
  promoted.rule = "result/dtype";
  EXPECT_FALSE(same_cause(plain, promoted));
  EXPECT_TRUE(same_cause(integers, promoted));
  EXPECT_TRUE(explains(plain, alpha));
}

TEST(Symptoms, AFailureThatNeedsADynamicSizeDoesNotHideStaleMetadata) {
  const Symptoms stale = entry_calling({"neg"}, "meta/shape", {4, 5}).symptoms;
  Symptoms failure = entry_calling({"neg"}, "result/fails-to-run", {4, 5}).symptoms;
  EXPECT_TRUE(same_cause(stale, failure));
  failure.needs.insert("dynamic size");
  EXPECT_FALSE(same_cause(stale, failure));
  failure.rule = "result/shape";
  EXPECT_TRUE(same_cause(stale, failure));
}

TEST(Symptoms, AWrongShapeDoesNotHideTheWrongValuesOfAnotherOperator) {
  const Symptoms shape = entry_calling({"neg"}, "result/shape", {4, 5}).symptoms;
  EXPECT_FALSE(same_cause(shape, entry_calling({"sin"}, "result/values", {4, 5}).symptoms));
  EXPECT_TRUE(same_cause(shape, entry_calling({"neg", "sin"}, "result/values", {4, 5}).symptoms));
}

TEST_F(LedgerTest, HitsThatAFindingExplainsAreStillReducedNowAndThen) {
  const Ledger::Entry known = entry_calling({"neg"}, "result/values", {4});
  ledger_.add(known);
  int reductions = 0;
  for (int i = 0; i < 1000; ++i) reductions += ledger_.wants(known.symptoms, 0) ? 1 : 0;
  EXPECT_EQ(reductions, 4);
}

TEST_F(LedgerTest, RepeatsAreReducedEverMoreSeldom) {
  const Symptoms hit = entry_calling({"sin"}, "result/values", {}).symptoms;
  int reductions = 0;
  for (int i = 0; i < 1000; ++i) reductions += ledger_.wants(hit, 0) ? 1 : 0;
  EXPECT_EQ(reductions, 10);
}

TEST(Schedule, EveryHunterGetsATurnAndThoseThatYieldGetMore) {
  Schedule schedule(3, 1, 6000);
  std::vector<int> turns(3);
  for (double now = 0; const auto turn = schedule.take(now); now = turn->until) {
    ++turns.at(turn->hunter);
    schedule.give_back(turn->hunter, turn->hunter == 1 ? 50 : 0, false);
  }
  EXPECT_GE(turns[0], 1);
  EXPECT_GE(turns[2], 1);
  EXPECT_GT(turns[1], turns[0] + turns[2]);
}

}  // namespace
}  // namespace fxsmith
