#include "engine/ops/registry.h"

namespace fxsmith {

void add_math_operators(OperatorRegistry& /*registry*/) {}

}  // namespace fxsmith
