#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fxsmith {

// The project's root: above the folder that the command was built in, or else where its source was.
std::filesystem::path project_folder();

// Calls `main` of one of the package's modules. `python` is as in SubjectOptions.
std::vector<std::string> python_command(std::string python, std::string_view module);

}  // namespace fxsmith
