#include <gtest/gtest.h>

#include <algorithm>

#include "bridge/subjects.h"
#include "fuzz/planted/planted_testing.h"
#include "fuzz/rapidcheck_testing.h"
#include "fuzz/reducer.h"
#include "fuzz/replay/replay.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

class Planted : public testing::TestWithParam<PlantedFault> {};

TEST_P(Planted, IsFoundByRapidCheckReducedAndReplayed) {
  register_planted_passes();
  const std::string name = "planted-" + std::string(GetParam().name);
  const std::unique_ptr<Subject> subject = open_subject(name);
  ProgramGenerator generator({.unlifted = true});
  Program failing;
  Verdict finding;
  const Property holds = [&](Choices& choices) -> std::optional<std::string> {
    generator.start_batch(choices);
    Program program = generator.generate(choices);
    Verdict verdict = run_trial(program, *subject);
    if (verdict.outcome != Outcome::Finding) return std::nullopt;
    failing = std::move(program);
    finding = std::move(verdict);
    return finding.str();
  };
  ASSERT_TRUE(falsify(holds, 5000));
  ASSERT_EQ(finding.diagnostics.at(0).family(), GetParam().family) << finding.str();

  const Reduction reduction = reduce_finding(failing, finding, *subject, nullptr);
  const std::string text = case_text(finding_case(reduction.program, reduction.verdict, {name}));
  EXPECT_LE(reduction.program.graph.call_count(), 5) << text;

  const Case stored = parse_cases(text, "finding.yaml").at(0);
  EXPECT_TRUE(replay_case(stored, "finding.yaml", {}).verdict.same_failure(finding)) << text;
  const Verdict sound = replay_case(stored, "finding.yaml", {std::string(GetParam().base)}).verdict;
  EXPECT_EQ(sound.outcome, Outcome::Held) << sound.str() << text;
}

INSTANTIATE_TEST_SUITE_P(Faults, Planted,
                         testing::ValuesIn(planted_faults().begin(), planted_faults().end()),
                         [](const auto& fault) {
                           std::string name(fault.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace fxsmith
