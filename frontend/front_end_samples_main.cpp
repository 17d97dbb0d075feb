// Writes what the front end makes of generated programs, for real_route_test.py to hold against
// PyTorch. Each file is a wire message: a model's source, an outcome, and for "direct" the program.
#include <fmt/core.h>

#include <span>

#include "engine/formats/files.h"
#include "engine/formats/python_source.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "frontend/front_end.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

std::string sample_of(Program program, Dialect dialect) {
  WireWriter sample;
  try {
    program = as_exported(program);
    const bool is_direct = dialect == Dialect::Aten || !needs_real_decompositions(program);
    const Program given = is_direct && dialect == Dialect::Edge ? as_edge(program) : program;
    sample.text(python_source(program));
    sample.text(is_direct ? "direct" : "real route");
    sample.program(given);
  } catch (const Refusal& refusal) {
    sample.text(python_source(program));
    sample.text(refusal.what());
    sample.program(program);
  }
  return sample.bytes();
}

}  // namespace
}  // namespace fxsmith

int main(int count, char** words) try {
  using namespace fxsmith;
  const std::vector<std::string> arguments(words + 1, words + count);
  const std::optional<Dialect> dialect = count == 5 ? parse_dialect(arguments[0]) : std::nullopt;
  if (!dialect) throw InputError("usage: front_end_samples DIALECT SEED COUNT FOLDER");
  ProgramGenerator generator({.dialect = *dialect});
  for (size_t number = 0; number < std::stoul(arguments[2]); ++number) {
    SeededChoices choices(stable_hash(fmt::format("{} {} {}", arguments[0], arguments[1], number)));
    generator.start_batch(choices);
    write_file(fmt::format("{}/{:05}.wire", arguments[3], number),
               sample_of(generator.generate(choices), *dialect));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
