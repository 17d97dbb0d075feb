// The `memory` family. trace.h says what it proves and what it cannot.
#pragma once

#include "engine/ir/diagnostic.h"
#include "engine/memory/trace.h"

namespace fxsmith {

// Throws Unsupported as trace_plan does.
Diagnostics check_plan(const Plan& plan);

// Names the value that was lost, the step that overwrote it, the reader and the bytes.
Diagnostic describe_conflict(const Plan& plan, const Conflict& conflict);

}  // namespace fxsmith
