// Choices drawn from RapidCheck, which then shrinks each of them towards 0.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/ops/choices.h"

namespace fxsmith {

// Gives nothing if it holds, and otherwise what went wrong. An exception is a failure too.
using Property = std::function<std::optional<std::string>(Choices&)>;

// Runs `property` on `runs` cases, always the same ones for a seed. Gives the message of the
// smallest failing case that shrinking finds, or nothing if all hold.
std::optional<std::string> falsify(const Property& property, int runs = 100, uint64_t seed = 1);

}  // namespace fxsmith
