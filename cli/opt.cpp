#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/formats/program_file.h"
#include "engine/ir/errors.h"
#include "engine/trial/native_subject.h"
#include "reports/check_report.h"

namespace fxsmith::cli {
namespace {

bool passes_rules(const Program& program, const std::string& label) {
  const CheckResult result = check_program(program);
  if (result.diagnostics.empty()) return true;
  fmt::print("{}", check_text({.path = label, .result = result}));
  return false;
}

}  // namespace

Action declare_opt(CLI::App& command) {
  struct Options {
    std::string file;
    std::string passes;
    std::string output;
    std::string model;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->file, ".pt2 or .yaml")->required();
  command.add_option("--passes", options->passes, "Built-in passes, with commas between them");
  command.add_option("-o,--output", options->output, ".pt2, .yaml or .py")->required();
  add_model_option(command, options->model);
  return [options] {
    const NativeSubject pipeline = NativeSubject::named(options->passes);
    Program program = *load_chosen_case(options->file, options->model).program;
    bool valid = passes_rules(program, options->file);
    for (const Stage& stage : pipeline.stages()) {
      if (!valid) return kFailed;
      try {
        if (const auto unmet = unmet_requirement(stage.contract.requirements, program)) {
          throw Refusal(*unmet);
        }
        find_pass(stage.name)->create()(program);
      } catch (const Refusal& refusal) {
        throw InputError(
            fmt::format("{}: {} refuses it: {}", options->file, stage.name, refusal.what()));
      }
      valid = passes_rules(program, fmt::format("{} after {}", options->file, stage.name));
    }
    // Text holds a wrong program too, and is the way to look at one.
    if (valid || is_case_file(options->output)) save_program(program, options->output);
    return valid ? kHeld : kFailed;
  };
}

}  // namespace fxsmith::cli
