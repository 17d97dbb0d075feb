// Writes what the front end makes of generated programs, for real_route_test.py to hold against
// PyTorch. Each file is a wire message: a model's source, its route, and the program.
#include <fmt/core.h>

#include <span>

#include "engine/formats/files.h"
#include "engine/formats/python_source.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "engine/ops/registry.h"
#include "frontend/front_end.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

// PyTorch's own kernels disagree on some. And `to_edge` lays constants out anew, but leaves their
// readers' metadata stale, which no pass is to be blamed for.
bool has_open_strides(const Program& program, Dialect dialect) {
  bool found = false;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    for (const Node& node : graph.nodes) {
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      found = found || (op != nullptr && op->has(Trait::LooseLayout));
    }
  });
  for (const InputSpec& spec : program.signature.inputs) {
    if (dialect != Dialect::Edge || !spec.is_state() || spec.kind == InputKind::Parameter) continue;
    const TensorType& type = program.stored(spec.target)->type();
    found = found || !(type.is_contiguous() || type.is_contiguous(MemoryFormat::ChannelsLast));
  }
  return found;
}

std::string sample_of(Program program, Dialect dialect) {
  WireWriter sample;
  try {
    program = as_exported(program);
    const bool is_direct = dialect == Dialect::Aten || !needs_real_decompositions(program);
    Program given = as_traced(program);
    if (is_direct && dialect == Dialect::Edge) given = as_edge(given);
    sample.text(python_source(program));
    const char* direct = has_open_strides(program, dialect) ? "direct, any strides" : "direct";
    sample.text(is_direct ? direct : "real route");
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
