#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/safetensors.h"
#include "engine/interpreter/input_binding.h"
#include "engine/interpreter/interpreter.h"
#include "reports/check_report.h"
#include "reports/text.h"

namespace fxsmith::cli {

Action declare_run(CLI::App& command) {
  struct Options {
    std::string file;
    std::string inputs;
    std::string output;
    std::string model;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->file, ".pt2 or .yaml")->required();
  command.add_option("--inputs", options->inputs,
                     "A safetensors file with input.N (default: the program's example inputs)");
  command.add_option("-o,--output", options->output, "The safetensors file for output.N")
      ->required();
  add_model_option(command, options->model);
  return [options] {
    const Program program = *load_chosen_case(options->file, options->model).program;
    if (const CheckResult result = check_program(program); !result.diagnostics.empty()) {
      fmt::print("{}", check_text({.path = options->file, .result = result}));
      return kFailed;
    }
    if (options->inputs.empty() && program.example_inputs.empty() &&
        extension_of(options->file) == ".pt2") {
      fmt::print(stderr,
                 "fxsmith: {} has no example inputs that are plain tensors; using seeded values\n",
                 printable(options->file));
    }
    const std::string* blamed = &options->inputs;
    try {
      const std::vector<Value> inputs =
          options->inputs.empty()
              ? example_arguments(program)
              : bind_numbered_inputs(program, read_safetensors(options->inputs));
      blamed = &options->file;
      NameMap<Tensor> results;
      add_numbered_tensors(results, "output", Instance(program).call(inputs));
      write_safetensors(results, options->output);
    } catch (const InvalidCall& error) {
      throw InputError(fmt::format("{}: {}", *blamed, error.what()));
    } catch (const Unsupported& error) {
      throw InputError(fmt::format("{}: cannot be interpreted: {}", options->file, error.what()));
    }
    return kHeld;
  };
}

}  // namespace fxsmith::cli
