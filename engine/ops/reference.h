// The operator reference, written from the records.
#pragma once

#include <string>

#include "engine/ops/operator.h"

namespace fxsmith {

// The name, then the parameters, the traits and the related forms.
std::string operator_line(const Operator& op);

// The Markdown of docs/operators.md.
std::string operator_reference();

}  // namespace fxsmith
