// The case format on programs that nobody wrote by hand, and on text that is damaged.
#include <gtest/gtest.h>

#include "engine/formats/case.h"
#include "engine/formats/files.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

void expect_round_trip(const Program& program) {
  const std::string text = case_text({.name = "t", .program = program});
  SCOPED_TRACE(text);
  Case again;
  ASSERT_NO_THROW(again = parse_cases(text, "t.yaml").at(0));
  EXPECT_TRUE(same_program(program, *again.program));
  EXPECT_EQ(case_text(again), text);
}

TEST(CaseText, GeneratedProgramsRoundTrip) {
  SeededChoices choices(static_cast<uint64_t>(GTEST_FLAG_GET(random_seed)));
  for (int i = 0; i < 40; ++i) {
    const Dialect dialect = i % 2 == 0 ? Dialect::Core : Dialect::Aten;
    expect_round_trip(generate_program(choices, {.dialect = dialect, .unlifted = true}));
  }
}

TEST(CaseText, DamagedTextIsRefusedOrRoundTrips) {
  const std::string text = read_file(FXSMITH_SOURCE_DIR "/conformance/cases/rules/signature.yaml");
  SeededChoices choices(static_cast<uint64_t>(GTEST_FLAG_GET(random_seed)));
  size_t refused = 0;
  for (int i = 0; i < 200; ++i) {
    const size_t start = text.rfind("name:", choices.below(text.size()));
    std::string damaged = text.substr(start, text.find("---", start) - start);
    const std::string piece = text.substr(choices.below(text.size()), choices.below(6));
    damaged.replace(choices.below(damaged.size()), choices.below(3), piece);
    try {
      for (const Case& read : parse_cases(damaged, "t.yaml")) expect_round_trip(*read.program);
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, 200);
}

}  // namespace
}  // namespace fxsmith
