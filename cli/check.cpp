#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/pte.h"
#include "engine/ir/errors.h"
#include "reports/check_report.h"
#include "reports/text.h"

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
  if (extension_of(path) == ".pte") return check_pte_file(path);
  CheckedFile file{.path = path};
  size_t programs = 0;
  for (const Case& loaded : load_cases(path)) {
    if (!loaded.program) continue;
    const CheckResult result = check_program(*loaded.program);
    std::ranges::copy(result.diagnostics, std::back_inserter(file.result.diagnostics));
    file.result.unchecked += result.unchecked;
    file.calls += loaded.program->graph.call_count();
    ++programs;
  }
  if (programs == 0) throw InputError(path + ": it holds no program");
  return file;
}

}  // namespace

Action declare_check(CLI::App& command) {
  struct Options {
    std::vector<std::string> files;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files, ".pt2, .pte or .yaml")->required();
  command.add_flag("--json", options->json, "Print the results as JSON");
  return [options] {
    ExitStatus status = kHeld;
    std::vector<CheckedFile> files;
    for (const std::string& path : options->files) {
      try {
        const CheckedFile& file = files.emplace_back(check_file(path));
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
