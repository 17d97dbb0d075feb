// PyTorch's `.pt2` archives. Each of these throws InputError with the file's name and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

inline constexpr std::string_view kMainModel = "model";

struct NamedModel {
  std::string name;
  Program program;
};

// These only parse: a wrong program comes through as it is. Weights are read when first used.
std::vector<NamedModel> read_pt2_models(const std::filesystem::path& path);
// The only model, or else the main one.
Program read_pt2(const std::filesystem::path& path);
Program parse_pt2(std::string bytes, const std::string& name);
// An archive's `models/model.json` alone, which gives a program with no stored values.
Program parse_pt2_model(const std::string& json, const std::string& name);

// For lifted aten and core programs without custom objects; otherwise the error suggests `.yaml`.
void write_pt2(const Program& program, const std::filesystem::path& path);
std::string pt2_bytes(const Program& program);

}  // namespace fxsmith
