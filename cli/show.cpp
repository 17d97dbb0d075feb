#include <fmt/core.h>

#include "cli/commands.h"
#include "engine/formats/program_file.h"
#include "reports/text.h"

namespace fxsmith::cli {

Action declare_show(CLI::App& command) {
  const auto file = std::make_shared<std::string>();
  command.add_option("FILE", *file, ".pt2, .yaml or a libFuzzer artifact")->required();
  return [file] {
    const std::vector<Case> cases = load_cases(*file);
    for (const Case& loaded : cases) {
      if (!loaded.program) continue;
      if (cases.size() > 1) fmt::print("# {}\n", printable(loaded.name));
      fmt::print("{}", printable(graph_text(*loaded.program)));
    }
    return kHeld;
  };
}

}  // namespace fxsmith::cli
