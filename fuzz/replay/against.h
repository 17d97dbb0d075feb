// Runs a file that a lowering has made, and compares it with the program that it was made from.
#pragma once

#include "bridge/subjects.h"
#include "engine/formats/case.h"

namespace fxsmith {

// `file` is a .pte or an .onnx file. `inputs` is a safetensors file, or empty for the model's own
// examples. Throws InputError.
Verdict compare_file(const std::filesystem::path& file, const Case& model,
                     const std::filesystem::path& inputs, const SubjectOptions& options);

}  // namespace fxsmith
