#include "generators/program_files.h"

#include <fmt/core.h>

#include "engine/formats/program_file.h"
#include "engine/formats/safetensors.h"
#include "engine/interpreter/interpreter.h"
#include "generators/choice_sources.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

NameMap<Tensor> inputs_and_results(const Program& program) {
  NameMap<Tensor> tensors;
  add_numbered_tensors(tensors, "input", example_arguments(program));
  add_numbered_tensors(tensors, "output", Instance(program).call(writable_arguments(program)));
  return tensors;
}

// Lowering adds and removes calls, so the number asked for is met only where a few tries reach it.
Program lowered_program(const ProgramGenerator& generator, Choices& choices, const Lowering& lower,
                        size_t calls) {
  constexpr int kTries = 40;
  std::optional<Program> last;
  std::string refusal;
  for (int tried = 0; tried < kTries && (!last || last->graph.call_count() != calls); ++tried) {
    try {
      last = lower(generator.generate(choices));
    } catch (const Refusal& cause) {
      refusal = cause.what();
    }
  }
  if (!last) throw InputError("no such program has a form in that dialect: " + refusal);
  return *last;
}

}  // namespace

void write_generated_programs(const GeneratorOptions& options, uint64_t seed, size_t count,
                              const std::string& format, const std::filesystem::path& folder,
                              const Lowering& lower) {
  ProgramGenerator generator(options);
  for (size_t number = 0; number < count; ++number) {
    const std::string name = fmt::format("program_{:05}", number);
    SeededChoices choices(stable_hash(fmt::format("{} {}", seed, number)));
    generator.start_batch(choices);
    const Program program = lower ? lowered_program(generator, choices, lower, options.calls)
                                  : generator.generate(choices);
    save_program(program, folder / fmt::format("{}.{}", name, format));
    if (format == "pt2")
      write_safetensors(inputs_and_results(program), folder / (name + ".io.safetensors"));
  }
}

}  // namespace fxsmith
