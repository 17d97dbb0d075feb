#include "engine/trial/executor.h"

#include "engine/ir/errors.h"

namespace fxsmith {

Execution Executor::run(const Program& /*program*/, const RunPlan& /*plan*/) {
  throw Unsupported("this executor runs no graph");
}

Execution Executor::run(const Artifact& artifact, const RunPlan& /*plan*/) {
  throw Unsupported("this executor runs no ." + artifact.format + " file");
}

}  // namespace fxsmith
