// The first step of `to-out-variant`: view operators become their `_copy` forms.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// In every graph, with the strides in the metadata brought up to date. Throws Refusal where a copy
// would behave otherwise: a view that is written through, or read after a write to its base, or
// whose strides another call reads.
bool views_to_copies(Program& program);

}  // namespace fxsmith
