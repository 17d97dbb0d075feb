#include "bridge/python_launch.h"

#include <fmt/core.h>

#include <cstdlib>

namespace fxsmith {

std::filesystem::path project_folder() {
  std::error_code none;
  std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", none);
  for (int up = 0; up < 3; ++up) {
    folder = folder.parent_path();
    for (const std::filesystem::path& home : {folder, folder / "share/fxsmith"}) {
      if (std::filesystem::exists(home / "python/fxsmith/launch.py", none)) return home;
    }
  }
  return std::filesystem::path(__FILE__).parent_path().parent_path();
}

std::vector<std::string> python_command(std::string python, std::string_view module) {
  const char* chosen = std::getenv("FXSMITH_PYTHON");
  if (python.empty()) python = chosen != nullptr && *chosen != 0 ? chosen : "python3";
  return {python, "-c",
          fmt::format("import sys; sys.path = [sys.argv.pop(), *filter(None, sys.path)]\n"
                      "from {} import main; main()",
                      module),
          (project_folder() / "python").string()};
}

}  // namespace fxsmith
