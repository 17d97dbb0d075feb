// What a Python pass declares. The worker checks a declaration, wherever it was written; the engine
// only reads YAML for it, because PyTorch alone brings no parser.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/checks/contract.h"

namespace fxsmith {

// The entries for the pass `name` in `fxsmith.yaml`, in the pass's own folder and then in
// `folders`. Each is a record for the worker: `key`, `file`, `declared`, and the `lines` of its
// keys. Throws InputError.
std::vector<Value> declarations_in_files(std::string_view name,
                                         const std::filesystem::path& source_file,
                                         const std::vector<std::filesystem::path>& folders);

// Such records for all that the catalogue says of upstream's passes and backends.
std::vector<Value> catalogue_entries();
// The passes that have an entry of their own, as `package.module:name`.
std::vector<std::string> catalogued_subjects();

// From a declaration that the worker has checked. Throws InputError for a rule that does not exist.
Contract contract_of(const Value& declaration);

// Throws InputError unless it is a rule or a family.
void require_known_rule(const std::string& name);

}  // namespace fxsmith
