#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/formats/wire.h"
#include "engine/ir/equality.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "fuzz/rapidcheck_testing.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

Program draw_program(Choices& choices) {
  return generate_program(
      choices, {.dialect = choices.one_of({Dialect::Core, Dialect::Aten}), .unlifted = true});
}

std::vector<Pass> sound_passes() {
  std::vector<Pass> sound = passes();
  std::erase_if(sound, [](const Pass& pass) { return pass.name.starts_with("planted-"); });
  return sound;
}

// Counts the trials that showed something, so that a test cannot pass on refusals alone.
std::optional<std::string> fault_in_trial(std::vector<Pass> pipeline, Choices& choices,
                                          int& shown) {
  NativeSubject subject(std::move(pipeline));
  const Program program = draw_program(choices);
  const Verdict verdict = run_trial(program, subject);
  if (verdict.outcome == Outcome::Held && verdict.changed) ++shown;
  if (verdict.outcome != Outcome::Finding && verdict.outcome != Outcome::ToolError)
    return std::nullopt;
  return subject.name() + ": " + verdict.str() + "\n" + graph_text(program);
}

TEST(PassProperties, EachPassHolds) {
  for (const Pass& pass : sound_passes()) {
    int shown = 0;
    EXPECT_EQ(falsify([&](Choices& choices) {
                return fault_in_trial({pass}, choices, shown);
              }).value_or(""),
              "");
    EXPECT_GT(shown, 0) << pass.name;
  }
}

TEST(PassProperties, PipelinesHold) {
  const std::vector<Pass> all = sound_passes();
  int shown = 0;
  const Property holds = [&](Choices& choices) {
    return fault_in_trial({choices.one_of(all), choices.one_of(all), choices.one_of(all)}, choices,
                          shown);
  };
  EXPECT_EQ(falsify(holds, 200).value_or(""), "");
  EXPECT_GT(shown, 20);
}

TEST(PassProperties, ProgramsSurviveTextAndWire) {
  const Property survives = [](Choices& choices) -> std::optional<std::string> {
    Case written;
    written.name = "generated";
    written.program = draw_program(choices);
    std::string text = case_text(written);
    const Program read = *parse_cases(text, "text").at(0).program;
    const Program received = decode_fuzz_input(encode_fuzz_input("", read)).program;
    if (!same_program(received, *written.program)) return text;
    return std::nullopt;
  };
  EXPECT_EQ(falsify(survives).value_or(""), "");
}

}  // namespace
}  // namespace fxsmith
