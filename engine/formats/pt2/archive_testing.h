// The archives of corpus/seeds, whole and taken apart.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "engine/ir/graph.h"

namespace fxsmith {

std::filesystem::path seed_path(std::string_view file);
// By path below the archive's one folder.
NameMap<std::string> seed_entries(std::string_view file);
std::string zip_of(const NameMap<std::string>& entries);
// With the first `from` in one entry replaced.
std::string edited_seed(std::string_view file, const std::string& entry, std::string_view from,
                        std::string_view to);
// The message of the InputError that `action` throws, or nothing.
std::string input_error_of(const std::function<void()>& action);

}  // namespace fxsmith
