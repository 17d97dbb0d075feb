// Turns a record into its operator, and derives the other forms from that.
#pragma once

#include "engine/ops/operator.h"

namespace fxsmith {

Operator functional_form(OperatorRecord record);
// Each keeps a pointer to `base`, which must outlive it.
Operator in_place_form(const Operator& base, std::string name);
Operator copy_form(const Operator& base, std::string name);
Operator out_form(const Operator& base, std::string_view declaration);

}  // namespace fxsmith
