// Programs in files of any of our formats, told apart by extension.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/formats/case.h"

namespace fxsmith {

bool is_case_file(const std::filesystem::path& path);  // `.yaml` or `.yml`.

// A `.pt2` gives a case without passes for each of its models. Any other extension than these three
// is taken for the wire form, because libFuzzer names its artifacts itself. All throw InputError.
std::vector<Case> load_cases(const std::filesystem::path& path);
// The only case with a program, or of several models the one that `torch.export.load` gives.
Case load_case(const std::filesystem::path& path);
// The case or the model of this name, if there is a name.
Case load_case(const std::filesystem::path& path, std::string_view name);

// Writes `.pt2`; or `.yaml`, `.yml` or `.py`, with large tensors in `weights_path_for(path)`.
void save_program(const Program& program, const std::filesystem::path& path);

// Keeps the tensors among `leaves`, under `prefix` and their number: `input.0`.
void add_numbered_tensors(NameMap<Tensor>& table, std::string_view prefix,
                          const std::vector<Value>& leaves);

}  // namespace fxsmith
