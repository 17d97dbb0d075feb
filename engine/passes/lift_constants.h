// `lift-constants`: each get_attr of a tensor or a custom object becomes a placeholder.
#pragma once

#include "engine/passes/constant_map.h"
#include "engine/passes/pass.h"

namespace fxsmith {

// An attribute that is a parameter or a buffer is lifted as that, whether or not it is read. Any
// other becomes a constant, under its names in `known` if it has some. Throws Refusal for an
// attribute of another type, and for a name under which something else is stored.
bool lift_constants(Program& program, const ConstantMap& known = {});
Pass lift_constants_pass();

}  // namespace fxsmith
