#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/ir/errors.h"
#include "frontend/front_end.h"
#include "generators/program_files.h"
#include "reports/text.h"

namespace fxsmith::cli {

Action declare_gen(CLI::App& command) {
  struct Options {
    uint64_t seed = 0;
    size_t count = 1;
    std::optional<Dialect> dialect;
    std::string format = "yaml";
    std::string folder;
    GeneratorOptions generator{.calls = 10, .reproducible = true};
  };
  const auto options = std::make_shared<Options>();
  command.add_option("--seed", options->seed);
  command.add_option("--count", options->count, "How many programs (default: 1)")
      ->check(CLI::Range(1, 100'000'000));
  command.add_option("--calls", options->generator.calls, "Calls in each (default: 10)")
      ->check(CLI::Range(1, 100'000));
  add_dialect_option(command, options->dialect);
  command.add_option("--format", options->format, "Default: yaml")
      ->transform(CLI::IsMember({"pt2", "yaml", "py"}, CLI::ignore_case));
  command.add_flag("--unlifted", options->generator.unlifted,
                   "Read constants with get_attr; for yaml only");
  add_generator_options(command, options->generator);
  command.add_option("-o,--output", options->folder, "The folder to write to")->required();
  return [options] {
    if (options->dialect == Dialect::Edge && options->format == "pt2") {
      throw InputError(
          "a .pt2 archive holds no edge program; use --format yaml, or --dialect core");
    }
    options->generator.dialect = options->dialect.value_or(Dialect::Core);
    // torch.export.load does not know these until something else has registered them.
    const auto is_quantised = [](const std::string& name) {
      return name.starts_with("quantized_decomposed");
    };
    if (options->format != "yaml" && std::ranges::none_of(options->generator.focus, is_quantised)) {
      options->generator.avoid.emplace_back("quantized_decomposed");
    }
    Lowering lower;
    // Python source is what comes before any dialect.
    if (options->dialect == Dialect::Edge && options->format == "yaml") {
      lower = [](Program core) { return as_edge(as_traced(as_exported(std::move(core)))); };
    }
    write_generated_programs(options->generator, options->seed, options->count, options->format,
                             options->folder, lower);
    fmt::print("wrote {} programs to {}\n", options->count, printable(options->folder));
    return kHeld;
  };
}

}  // namespace fxsmith::cli
