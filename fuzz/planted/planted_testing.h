// Variants of the built-in passes with one realistic mistake each. They show that the fuzzers
// find faults, and are linked into tests only.
#pragma once

#include <span>

#include "engine/passes/pass.h"

namespace fxsmith {

struct PlantedFault {
  std::string_view name;    // The pass is registered as `planted-<name>`.
  std::string_view base;    // Whose contract it has.
  std::string_view family;  // Of the rule that must report it.
  PassFunction faulty;
};

std::span<const PlantedFault> planted_faults();
// Does nothing after the first time.
void register_planted_passes();

}  // namespace fxsmith
