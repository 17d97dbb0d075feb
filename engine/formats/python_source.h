// A program as the Python that a person would have written.
#pragma once

#include <filesystem>
#include <string>

#include "engine/formats/stored_at.h"
#include "engine/ir/program.h"

namespace fxsmith {

// Defines `Model`, an nn.Module; `example_inputs()`, which gives fresh `(args, kwargs)`; and
// `DYNAMIC_SHAPES`, for torch.export. It starts with its imports, and runs nothing.
// Throws InputError for a program that has no such form.
std::string python_source(const Program& program);
// `locate` is asked about every storage that is not empty, small ones and seeded inputs too. The
// source holds no text of one that it places, and maps those bytes, copy on write, at each call of
// `Model` or `example_inputs`. A relative file is looked for beside the script's `__file__`.
std::string python_source(const Program& program, const StorageLocator& locate);

// With its large tensors in `weights_path_for(path)`.
void save_python_source(const Program& program, const std::filesystem::path& path);

}  // namespace fxsmith
