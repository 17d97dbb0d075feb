// The cost of each stage of a trial, on generated programs of ten calls.
#include <benchmark/benchmark.h>

#include "engine/checks/check.h"
#include "engine/formats/wire.h"
#include "engine/interpreter/interpreter.h"
#include "engine/passes/lift_constants.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

using StageWork = std::function<void(const Program&, const ProgramGenerator&, Choices&)>;

void time_stage(benchmark::State& state, const StageWork& work) {
  ProgramGenerator generator({.calls = 10, .unlifted = true});
  SeededChoices choices(1);
  std::vector<Program> programs(256);
  for (Program& program : programs) program = generator.generate(choices);
  for (size_t next = 0; state.KeepRunning(); ++next)
    work(programs[next % programs.size()], generator, choices);
}

template <class Work>
void add_stage(const char* name, Work work) {
  benchmark::RegisterBenchmark(
      name, time_stage,
      StageWork(
          [work](const Program& program, const ProgramGenerator& generator, Choices& choices) {
            benchmark::DoNotOptimize(work(program, generator, choices));
          }))
      ->Unit(benchmark::kMicrosecond);
}

[[maybe_unused]] const bool kStagesAdded = [] {
  add_stage("generate",
            [](auto&, auto& generator, auto& choices) { return generator.generate(choices); });
  add_stage("mutate", [](auto& program, auto& generator, auto& choices) {
    return generator.mutate(program, choices);
  });
  add_stage("check", [](auto& program, auto&, auto&) { return check_program(program); });
  add_stage("lift", [](Program program, auto&, auto&) { return lift_constants(program); });
  add_stage("interpret", [](auto& program, auto&, auto&) {
    return Instance(program).call(example_arguments(program));
  });
  add_stage("compare",
            [](auto& program, auto&, auto&) { return compare_behaviour(program, program, {}); });
  add_stage("wire", [](auto& program, auto&, auto&) {
    return decode_fuzz_input(encode_fuzz_input("", program));
  });
  add_stage("trial", [](auto& program, auto&, auto&) {
    NativeSubject subject = NativeSubject::named("lift-constants");
    return run_trial(program, subject);
  });
  return true;
}();

}  // namespace
}  // namespace fxsmith
