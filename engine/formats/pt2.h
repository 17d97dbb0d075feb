// PyTorch's `.pt2` archives. Each of these throws InputError with the file's name and the cause.
#pragma once

#include <filesystem>
#include <string>

#include "engine/ir/program.h"

namespace fxsmith {

// Only parses: a wrong program comes through as it is. Weights are read when first used.
Program read_pt2(const std::filesystem::path& path);
Program parse_pt2(std::string bytes, const std::string& name);
// An archive's `models/model.json` alone, which gives a program with no stored values.
Program parse_pt2_model(const std::string& json, const std::string& name);

// For lifted aten and core programs without custom objects; otherwise the error suggests `.yaml`.
void write_pt2(const Program& program, const std::filesystem::path& path);
std::string pt2_bytes(const Program& program);

}  // namespace fxsmith
