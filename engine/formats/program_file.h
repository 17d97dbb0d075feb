// Programs in files of any of our formats, told apart by extension.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/formats/case.h"

namespace fxsmith {

bool is_case_file(const std::filesystem::path& path);  // `.yaml` or `.yml`.

// A `.pt2` gives one case without passes. Any other extension than these three is taken for the
// wire form, because libFuzzer names its artifacts itself. All throw InputError.
std::vector<Case> load_cases(const std::filesystem::path& path);
// The file must hold exactly one case with a program.
Case load_case(const std::filesystem::path& path);

// Writes `.pt2`; or `.yaml`, `.yml` or `.py`, with large tensors in `weights_path_for(path)`.
void save_program(const Program& program, const std::filesystem::path& path);

// Keeps the tensors among `leaves`, under `prefix` and their number: `input.0`.
void add_numbered_tensors(NameMap<Tensor>& table, std::string_view prefix,
                          const std::vector<Value>& leaves);

}  // namespace fxsmith
