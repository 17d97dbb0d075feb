#pragma once

#include "engine/ir/program.h"
#include "engine/ops/choices.h"
#include "generators/policy.h"

namespace fxsmith {

// Turns some of the state that a valid, lifted program only reads into attributes behind get_attr,
// as tracing leaves them: read once or at each use, under one name or two, as one tensor or as
// equal ones. Now and then it adds a custom object, or an attribute that nothing reads.
void sink_into_attributes(Program& program, Choices& choices, const Policy& policy = {});

}  // namespace fxsmith
