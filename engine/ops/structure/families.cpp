#include "engine/ops/registry.h"

namespace fxsmith {

void add_structure_operators(OperatorRegistry& /*registry*/) {}

}  // namespace fxsmith
