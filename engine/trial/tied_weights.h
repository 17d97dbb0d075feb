#pragma once

#include <optional>
#include <string_view>

#include "engine/ir/program.h"

namespace fxsmith {

// The program with one more stored tensor, which shares the storage of `target` and is returned.
// A pass that writes into `target` makes that output wrong. Nothing if there is no such tensor.
std::optional<Program> with_tied_twin(Program program, std::string_view target);

}  // namespace fxsmith
