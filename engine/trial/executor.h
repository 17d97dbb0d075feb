// Runs a program or an artifact. The reference interpreter, PyTorch and each runtime are one
// executor each, and the comparison knows none of them.
#pragma once

#include <string>

#include "engine/trial/observation.h"

namespace fxsmith {

inline constexpr std::string_view kPteFormat = "pte";

// Bytes that a runtime loads.
struct Artifact {
  std::string format;
  Value content;  // A tensor of its bytes, or the path of a file.
  Value calling;  // What its executor must know to call it, in a form of that one's choosing.

  std::string_view bytes() const;  // Empty for a file.
};

struct Execution {
  // A refusal names a kernel or a dtype that the executor lacks. Any other error is a failure.
  enum class Ending : uint8_t { Ran, Refused, Failed };
  Ending ending = Ending::Ran;
  std::string reason;

  Observation seen;
  int calls = 0;
  bool settled = true;      // The last call left the state as it was.
  bool shows_state = true;  // Some runtimes keep theirs to themselves.
  bool drew = false;        // Random numbers.
  NameMap<Value> tapped;
};

// Both forms of `run` throw Unsupported for what the executor cannot judge.
class Executor {
 public:
  virtual ~Executor() = default;

  virtual Execution run(const Program& program, const RunPlan& plan);
  virtual Execution run(const Artifact& artifact, const RunPlan& plan);
  // How large the results of a call may be, on average, at other sizes than the example's.
  virtual int64_t affordable_elements() const { return int64_t{1} << 16U; }
};

// It keeps nothing between runs, so threads may share it.
Executor& reference_executor();

// A program or an artifact, with what runs it.
struct Runnable {
  Executor& executor;
  const Program& program;  // For an artifact, the one that it was made from.
  const Artifact* artifact = nullptr;

  Execution run(const RunPlan& plan) const {
    return artifact != nullptr ? executor.run(*artifact, plan) : executor.run(program, plan);
  }
};

}  // namespace fxsmith
