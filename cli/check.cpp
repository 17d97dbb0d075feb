#include <fmt/core.h>

#include "bridge/declarations.h"
#include "cli/commands.h"
#include "engine/formats/program_file.h"
#include "engine/formats/pte.h"
#include "engine/ir/errors.h"
#include "fuzz/replay/against.h"
#include "reports/check_report.h"
#include "reports/text.h"
#include "reports/waivers.h"

namespace fxsmith::cli {
namespace {

CheckedFile check_pte_file(const std::string& path) {
  const PteFile pte = read_pte(path);
  try {
    return {path, pte.calls, check_pte(pte)};
  } catch (const Unsupported& limit) {
    throw InputError(fmt::format("{}: cannot be checked: {}", path, limit.what()));
  }
}

CheckedFile check_file(const std::string& path) {
  if (is_runtime_file(path)) return check_pte_file(path);
  CheckedFile file{.path = path};
  size_t programs = 0;
  for (const Case& loaded : load_cases(path)) {
    if (!loaded.program) continue;
    const CheckResult result = check_program(*loaded.program);
    for (Diagnostic found : result.diagnostics) {
      if (!loaded.model.empty())
        found.node = loaded.model + (found.node.empty() ? "" : ".") + found.node;
      file.result.diagnostics.push_back(std::move(found));
    }
    if (!loaded.model.empty()) file.models.push_back(loaded.model);
    file.result.unchecked += result.unchecked;
    file.calls += loaded.program->graph.call_count();
    ++programs;
  }
  if (programs == 0) throw InputError(path + ": it holds no program");
  return file;
}

struct Against {
  std::string model;
  std::string inputs;
  SubjectOptions subject;
};

// Its plan is checked too.
CheckedFile check_against(const std::string& path, const Against& against) {
  CheckedFile file = is_runtime_file(path) ? check_pte_file(path) : CheckedFile{.path = path};
  for (const Case& model : load_cases(against.model)) {
    if (!model.program || !file.result.diagnostics.empty()) continue;
    const Verdict verdict = compare_file(path, model, against.inputs, against.subject);
    if (verdict.outcome != Outcome::Held && verdict.outcome != Outcome::Finding)
      throw Unsupported(fmt::format("{}: cannot be compared: {}", path, verdict.reason));
    for (Diagnostic found : verdict.diagnostics) {
      found.node = model.model;
      file.result.diagnostics.push_back(std::move(found));
    }
    if (!model.model.empty()) file.models.push_back(model.model);
    if (!file.comparison) file.comparison = FileComparison();
    file.comparison->elements += verdict.elements;
    file.comparison->largest_error =
        std::max(file.comparison->largest_error, verdict.largest_error);
  }
  if (!file.comparison && file.result.diagnostics.empty())
    throw InputError(against.model + ": it holds no program");
  return file;
}

}  // namespace

Action declare_check(CLI::App& command) {
  struct Options {
    std::vector<std::string> files;
    bool json = false;
    Waivers waivers;
    Against against;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files, ".pt2, .pte or .yaml; with --against, .pte or .onnx")
      ->required();
  CLI::Option* against = command.add_option("--against", options->against.model,
                                            "Run the file, and compare it with this .pt2 model");
  command
      .add_option("--inputs", options->against.inputs,
                  "A safetensors file with input.N (default: the model's example inputs)")
      ->needs(against);
  command
      .add_option("--python", options->against.subject.python,
                  "The Python that has the runtime (default: FXSMITH_PYTHON, else python3)")
      ->needs(against);
  command.add_flag("--json", options->json, "Print the results as JSON");
  command.add_option("--waive", options->waivers.rules, "A rule or a family that fails no file")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->each(require_known_rule);
  command
      .add_option_function<std::vector<std::filesystem::path>>(
          "--baseline",
          [options](const std::vector<std::filesystem::path>& files) {
            for (const std::filesystem::path& file : files) options->waivers.add_baseline(file);
          },
          "What an earlier check --json printed; those diagnostics fail no file")
      ->allow_extra_args(false);
  return [options] {
    ExitStatus status = kHeld;
    std::vector<CheckedFile> files;
    for (const std::string& path : options->files) {
      try {
        CheckedFile& file = files.emplace_back(options->against.model.empty()
                                                   ? check_file(path)
                                                   : check_against(path, options->against));
        options->waivers.apply(file);
        if (!file.result.diagnostics.empty()) status = std::max(status, kFailed);
        if (!options->json) fmt::print("{}", check_text(file));
      } catch (const InputError& error) {
        fmt::print(stderr, "fxsmith: {}\n", printable(error.what()));
        status = kBadInput;
      }
    }
    if (options->json) fmt::print("{}", check_json(files));
    return status;
  };
}

}  // namespace fxsmith::cli
