// What a Python pass declares. The worker checks a declaration, wherever it was written; the engine
// only reads YAML for it, because PyTorch alone brings no parser.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/checks/contract.h"

namespace fxsmith {

// The entries for the pass `name` in `fxsmith.yaml`, in the pass's own folder and then in
// `folders`. Each is a record for the worker: `file`, `declared`, and the `lines` of its keys.
// Throws InputError.
std::vector<Dict> declarations_in_files(std::string_view name,
                                        const std::filesystem::path& source_file,
                                        const std::vector<std::filesystem::path>& folders);

// From a declaration that the worker has checked. Throws InputError for a rule that does not exist.
Contract contract_of(const Value& declaration);

}  // namespace fxsmith
