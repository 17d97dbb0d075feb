#include "engine/trial/executor.h"

#include "engine/ir/errors.h"

namespace fxsmith {

std::string_view Artifact::bytes() const {
  if (!content.is<Tensor>()) return {};
  const std::span<const std::byte> held = content.as<Tensor>().storage()->bytes();
  return {reinterpret_cast<const char*>(held.data()), held.size()};
}

Execution Executor::run(const Program& /*program*/, const RunPlan& /*plan*/) {
  throw Unsupported("this executor runs no graph");
}

Execution Executor::run(const Artifact& artifact, const RunPlan& /*plan*/) {
  throw Unsupported("this executor runs no ." + artifact.format + " file");
}

}  // namespace fxsmith
