#include "fuzz/campaign/ledger.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzz/campaign/schedule.h"

namespace fxsmith {
namespace {

Ledger::Entry entry_calling(const std::vector<std::string>& operators, const std::string& rule) {
  std::string text = "x: f32[2] = input\n";
  for (const std::string& name : operators) text += name + " = aten." + name + ".default(x)\n";
  const Reduction reduction{
      parse_program(text + "return x"),
      {.outcome = Outcome::Finding, .stage = "p.py:f", .diagnostics = {{rule}}},
      {.confirmed = true}};
  const SubjectFacts facts{.named_operators = {"aten.neg", "aten.sin"}, .lines = {{"p.py", 1}}};
  return {.reduction = reduction, .symptoms = symptoms_of(reduction, facts)};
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
  EXPECT_TRUE(ledger_.add(entry_calling({"neg", "cos"}, "meta/dtype")));
  EXPECT_FALSE(ledger_.add(entry_calling({"neg"}, "result/dtype")));
  const std::vector<FindingReport> findings = ledger_.findings();
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].calls, 1);
  EXPECT_EQ(findings[0].hits, 2);
  EXPECT_THAT(findings[0].other_rules, testing::ElementsAre("meta/dtype"));
  EXPECT_EQ(files(), 1);
}

TEST_F(LedgerTest, AKnownFaultDoesNotHideAnotherUnderTheSameRule) {
  ledger_.add(entry_calling({"neg"}, "result/values"));
  EXPECT_FALSE(ledger_.wants(entry_calling({"neg", "sin"}, "result/values").symptoms, 0));
  const Ledger::Entry other = entry_calling({"sin"}, "result/values");
  EXPECT_TRUE(ledger_.wants(other.symptoms, 0));
  EXPECT_FALSE(ledger_.absorbs(other));
  EXPECT_TRUE(ledger_.add(other));
  EXPECT_EQ(files(), 2);
}

TEST_F(LedgerTest, HitsThatAFindingExplainsAreStillReducedNowAndThen) {
  const Ledger::Entry known = entry_calling({"neg"}, "result/values");
  ledger_.add(known);
  int reductions = 0;
  for (int i = 0; i < 1000; ++i) reductions += ledger_.wants(known.symptoms, 0) ? 1 : 0;
  EXPECT_EQ(reductions, 4);
}

TEST_F(LedgerTest, RepeatsAreReducedEverMoreSeldom) {
  const Symptoms hit = entry_calling({"sin"}, "result/values").symptoms;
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
