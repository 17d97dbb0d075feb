#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/checks/check.h"
#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/pte.h"
#include "engine/ir/errors.h"
#include "engine/memory/program_plan.h"
#include "reports/graph_svg.h"
#include "reports/plan_svg.h"
#include "reports/text.h"

namespace fxsmith::cli {
namespace {

void print_programs(const std::string& file, const std::string& model) {
  if (is_runtime_file(file)) {
    fmt::print("{}", plan_text(read_pte(file).methods));
    return;
  }
  const std::vector<Case> cases =
      model.empty() ? load_cases(file) : std::vector{load_case(file, model)};
  for (const Case& loaded : cases) {
    if (!loaded.program) continue;
    if (cases.size() > 1) fmt::print("# {}\n", printable(loaded.name));
    fmt::print("{}", printable(graph_text(*loaded.program)));
  }
}

std::string picture_of(const std::string& file, const std::string& model) {
  if (is_runtime_file(file)) return plan_svg(read_pte(file).methods);
  const Program program = *load_chosen_case(file, model).program;
  const Diagnostics found = check_program(program).diagnostics;
  const auto is_about_memory = [](const Diagnostic& each) { return each.family() == "memory"; };
  if (!is_planned(program) || !std::ranges::all_of(found, is_about_memory))
    return graph_svg(program, found);
  return plan_svg({plan_of(program)});
}

}  // namespace

Action declare_show(CLI::App& command) {
  struct Options {
    std::string file;
    std::string picture;
    std::string model;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->file, ".pt2, .pte, .yaml or a libFuzzer artifact")
      ->required();
  command.add_option("-o,--output", options->picture,
                     "Draw its graph, or its memory plan if it has one, in this .svg file");
  add_model_option(command, options->model);
  return [options] {
    const auto& [file, picture, model] = *options;
    if (!picture.empty() && extension_of(picture) != ".svg") {
      throw InputError(picture + ": the extension must be .svg");
    }
    try {
      picture.empty() ? print_programs(file, model) : write_file(picture, picture_of(file, model));
    } catch (const Unsupported& limit) {
      throw InputError(fmt::format("{}: cannot be shown: {}", file, limit.what()));
    }
    return kHeld;
  };
}

}  // namespace fxsmith::cli
