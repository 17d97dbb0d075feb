#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <regex>
#include <sstream>

#include "engine/formats/files.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"
#include "generators/triggers/variation.h"

namespace fxsmith {
namespace {

using testing::HasSubstr;

Policy profile_of(const std::string& text) {
  const std::string file = testing::TempDir() + "fxsmith profile.yaml";
  write_file(file, text);
  return read_profile(file);
}

TEST(Profile, ChangesTheOddsThatItNames) {
  const Policy policy = profile_of(
      "\xEF\xBB\xBF"
      "dynamic: 1\r\nmutation: 0\r\ndtypes: [float16, i8]\r\n");
  EXPECT_EQ(policy.main_dtype, DType::F16);
  EXPECT_EQ(policy.chain, Policy().chain);
  SeededChoices choices(5);
  for (int batch = 0; batch < 20; ++batch) {
    const Policy varied = policy.varied(choices);
    EXPECT_EQ(varied.dynamic, 1);
    EXPECT_EQ(varied.mutation, 0);
  }
}

TEST(Profile, NamesTheLineAndTheCause) {
  for (const auto& [text, cause] :
       {std::pair{"focus: 1\ndinamic: 1", ":2: unknown key 'dinamic'; did you mean 'dynamic'"},
        {"dynamic: 2", ":1: expected a number from 0 to 1"},
        {"version: 2", "reads version 1"},
        {"ranks: []", "at least one"},
        {"ranks: [1, 6]", "from 0 to 5"},
        {"batch_factors: [0]", "from 0.01 to 100"},
        {"control_flow_kinds: [mop]", "did you mean 'map'"},
        {"max_calls: 0", "from 1 to 1000"}}) {
    const std::string profile = text;
    EXPECT_THAT([&] { profile_of(profile); }, testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

// Whether the two ever give other programs, fresh or mutated, from the same choices.
bool give_other_programs(const Policy& first, const Policy& second, uint64_t seeds,
                         const std::vector<std::string>& focus = {}, bool with_variation = false) {
  const auto made = [&](const Policy& policy, uint64_t seed) {
    SeededChoices choices(seed);
    ProgramGenerator generator({.dialect = seed % 2 == 0 ? Dialect::Core : Dialect::Aten,
                                .unlifted = true,
                                .policy = policy,
                                .focus = focus,
                                .for_campaign = true});
    generator.start_batch(choices);
    const Program fresh = generator.generate(choices);
    std::optional<Program> varied;
    if (with_variation && fresh.symbols.empty()) {
      const Workshop shop{plain_repertoire(fresh.dialect), policy, fresh.dialect, choices};
      Trigger trigger = trigger_of(fresh, shop);
      for (const Part& part : trigger.parts) {
        if (part.type() == nullptr) continue;
        trigger.conditions.push_back({.relation = "==",
                                      .left = Value::tuple({"dtype", part.name}),
                                      .right = Value::tuple({"const", part.type()->dtype}),
                                      .outcome = true});
      }
      varied = vary(trigger, shop);
    }
    return encode_fuzz_input("", varied.value_or(fresh)) +
           encode_fuzz_input("", generator.mutate(fresh, choices));
  };
  for (uint64_t seed = 0; seed < seeds; ++seed) {
    if (made(first, seed) != made(second, seed)) return true;
  }
  return false;
}

TEST(Profile, EachOddsHasAnEffect) {
  const Policy eventful{.control_flow = 0.1,
                        .mutation = 0.3,
                        .in_place = 0.2,
                        .twin = 0.3,
                        .tied = 0.5,
                        .other_layout = 0.5,
                        .dynamic = 0.4,
                        .unusual_interface = 0.4,
                        .state_names = {"_constant"}};
  for (const std::span<const NamedOdds> table : {policy_odds(), steady_odds()}) {
    for (const NamedOdds& named : table) {
      Policy never = eventful;
      Policy often = eventful;
      never.*named.odds = 0;
      often.*named.odds = 0.9;
      std::vector<std::string> focus;
      if (named.name.starts_with("focus"))
        focus = {"aten.add", "higher_order.cond", "aten.sym_size"};
      if (named.name == "consumed") focus = {"aten.nonzero"};
      const bool is_of_triggers =
          named.name.ends_with("_variation") || named.name == "dropped_condition";
      EXPECT_TRUE(give_other_programs(never, often, 500, focus, is_of_triggers)) << named.name;
    }
  }
}

TEST(Profile, TheManualListsEveryOddsAndTheTrueDefaults) {
  const std::regex row(R"(\| `(\w+)` \| `?([-\d.]+|\[.*\])`? \|)");
  std::istringstream manual(read_file(FXSMITH_SOURCE_DIR "/docs/generator.md"));
  std::string profile;
  std::smatch found;
  for (std::string line; std::getline(manual, line);) {
    if (std::regex_search(line, found, row))
      profile += fmt::format("{}: {}\n", found.str(1), found.str(2));
  }
  const Policy documented = profile_of(profile);
  for (const std::span<const NamedOdds> table : {policy_odds(), steady_odds()}) {
    for (const NamedOdds& named : table) {
      EXPECT_THAT("\n" + profile, HasSubstr(fmt::format("\n{}: ", named.name)));
      EXPECT_EQ(documented.*named.odds, Policy().*named.odds) << named.name;
    }
  }
  EXPECT_FALSE(give_other_programs(documented, {}, 50));
}

TEST(Profile, EachListAndFactorHasAnEffect) {
  for (const char* profile :
       {"batch_factors: [1]", "ranks: [4]", "special_scalars: [7]", "control_flow_kinds: [map]",
        "near_miss_kinds: [dropped]", "changes_per_mutation: 0", "unread_operand_weight: 1",
        "scalar_dtype_redraws: 0", "random_twin_factor: 0", "image_layout_factor: 5"}) {
    EXPECT_TRUE(give_other_programs(profile_of(profile), {}, 500)) << profile;
  }
}

}  // namespace
}  // namespace fxsmith
