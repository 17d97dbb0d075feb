// What can be told of an artifact without running it, by its format.
#pragma once

#include "engine/ir/diagnostic.h"
#include "engine/trial/executor.h"

namespace fxsmith {

// For a `.pte` file, the `memory` family.
Diagnostics check_artifact(const Artifact& artifact);
// What tells this finding's cause from others under its rule. May be empty.
std::string site_in(const Artifact& artifact, const Diagnostic& diagnostic);

}  // namespace fxsmith
