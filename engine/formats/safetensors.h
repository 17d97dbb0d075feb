// Each of these throws InputError with the file's name and the cause.
#pragma once

#include <filesystem>

#include "engine/ir/graph.h"

namespace fxsmith {

NameMap<Tensor> read_safetensors(const std::filesystem::path& path);
void write_safetensors(const NameMap<Tensor>& tensors, const std::filesystem::path& path);

}  // namespace fxsmith
