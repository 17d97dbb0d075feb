#pragma once

#include <filesystem>

#include "generators/program_generator.h"

namespace fxsmith {

// Gives a program in a later dialect. Throws Refusal if it has no such form.
using Lowering = std::function<Program(Program)>;

// Writes `count` programs into `folder` with the given extension, each `.pt2` with its inputs and
// results beside it. A program depends on the seed and its number alone. Throws InputError.
void write_generated_programs(const GeneratorOptions& options, uint64_t seed, size_t count,
                              const std::string& format, const std::filesystem::path& folder,
                              const Lowering& lower = nullptr);

}  // namespace fxsmith
