#include "fuzz/targets/pass_target.h"

#include <fmt/core.h>

#include <cstdlib>

#include "engine/checks/check.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/trial/native_subject.h"
#include "fuzz/reducer.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

std::optional<FuzzInput> valid_input(std::span<const uint8_t> bytes) {
  try {
    FuzzInput input =
        decode_fuzz_input({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    NativeSubject::named(input.subject);
    if (check_program(input.program).diagnostics.empty()) return input;
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

ProgramGenerator generator_for(Dialect dialect, Choices& choices) {
  static const ProgramGenerator kAten({.dialect = Dialect::Aten, .unlifted = true});
  static const ProgramGenerator kCore({.dialect = Dialect::Core, .unlifted = true});
  ProgramGenerator generator = dialect == Dialect::Aten ? kAten : kCore;
  generator.start_batch(choices);
  return generator;
}

}  // namespace

PassTarget::PassTarget(size_t fewest_passes, size_t most_passes)
    : fewest_passes_(fewest_passes), most_passes_(most_passes) {
  if (const char* named = std::getenv("FXSMITH_SUBJECT"))
    fixed_subject_ = NativeSubject::named(named).name();
}

std::string PassTarget::draw_subject(Choices& choices) const {
  if (!fixed_subject_.empty()) return fixed_subject_;
  std::string subject;
  for (size_t left = fewest_passes_ + choices.index(most_passes_ - fewest_passes_ + 1); left > 0;
       --left) {
    subject += passes()[choices.index(passes().size())].name + (left > 1 ? "," : "");
  }
  return subject;
}

bool PassTarget::test(std::span<const uint8_t> input) {
  const std::optional<FuzzInput> decoded = valid_input(input);
  if (!decoded) return false;
  NativeSubject subject = NativeSubject::named(decoded->subject);
  const Verdict verdict = run_trial(decoded->program, subject);
  if (verdict.outcome != Outcome::Finding && verdict.outcome != Outcome::ToolError) return true;
  fmt::print(stderr, "{}\n", verdict.str());
  if (verdict.outcome == Outcome::Finding) {
    fmt::print(stderr, "{}",
               case_text(finding_case(decoded->program, verdict, {decoded->subject})));
  }
  fmt::print(stderr,
             "replay: fxsmith repro ARTIFACT\nreduce: fxsmith reduce ARTIFACT -o case.yaml\n");
  std::abort();
}

std::string PassTarget::mutate(std::span<const uint8_t> input, uint64_t seed) const {
  SeededChoices choices(seed);
  const std::optional<FuzzInput> parent = valid_input(input);
  if (!parent || choices.chance(0.3)) {
    const Dialect dialect = choices.chance(0.3) ? Dialect::Aten : Dialect::Core;
    const std::string subject = draw_subject(choices);
    return encode_fuzz_input(subject, generator_for(dialect, choices).generate(choices));
  }
  if (fixed_subject_.empty() && choices.chance(0.15))
    return encode_fuzz_input(draw_subject(choices), parent->program);
  return encode_fuzz_input(
      fixed_subject_.empty() ? parent->subject : fixed_subject_,
      generator_for(parent->program.dialect, choices).mutate(parent->program, choices));
}

std::string PassTarget::crossover(std::span<const uint8_t> first, std::span<const uint8_t> second,
                                  uint64_t seed) const {
  const std::optional<FuzzInput> mother = valid_input(first);
  const std::optional<FuzzInput> father = valid_input(second);
  if (!mother || !father) return mutate(first, seed);
  SeededChoices choices(seed);
  return encode_fuzz_input(fixed_subject_.empty() ? mother->subject : fixed_subject_,
                           generator_for(mother->program.dialect, choices)
                               .crossover(mother->program, father->program, choices));
}

}  // namespace fxsmith
