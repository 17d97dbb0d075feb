// One call as a Python expression.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/formats/python/preamble.h"

namespace fxsmith::python {

// The function that a node's target names: `aten.add.Tensor`, `math.trunc`. Refuses a target that
// is no operator, since the text would be run.
std::string function_text(std::string_view target, Preamble& preamble);

// What a person writes in place of a call on sizes and Python values: `a + b`, `x.size(0)`.
std::optional<std::string> idiom_for(std::string_view target, const std::vector<std::string>& args);

std::string keyword_argument(const std::string& name, const std::string& value);

}  // namespace fxsmith::python
