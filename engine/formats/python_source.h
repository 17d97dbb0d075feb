// A program as the Python that a person would have written.
#pragma once

#include <string>

#include "engine/ir/program.h"

namespace fxsmith {

// Defines `Model`, an nn.Module; `example_inputs()`, which gives fresh `(args, kwargs)`; and
// `DYNAMIC_SHAPES`, for torch.export. It starts with its imports, and runs nothing.
// Throws InputError for a program that has no such form.
std::string python_source(const Program& program);

}  // namespace fxsmith
