// The Python process of a subject. python/fxsmith/protocol/requests.py defines what it is asked.
// Each request carries all that it needs, so a process that is lost is simply started again.
#pragma once

#include <chrono>
#include <optional>

#include "bridge/child_process.h"
#include "bridge/subjects.h"
#include "engine/formats/wire.h"

namespace fxsmith {

// For importing PyTorch and for the real torch.export, on a busy machine.
inline constexpr std::chrono::milliseconds kPatience = std::chrono::minutes(5);

struct WorkLimits {
  std::chrono::milliseconds time = kPatience;
  int64_t megabytes = 2048;  // Of growth.

  // What one run of a pass may take on this program, if it may take `time` on a small one.
  static WorkLimits on(const Program& program, std::chrono::milliseconds time);
  double seconds() const { return std::chrono::duration<double>(time).count(); }
};

struct Answer {
  Value record;
  std::optional<Program> program;
};

class PythonWorker {
 public:
  explicit PythonWorker(SubjectOptions options) : options_(std::move(options)) {}

  // Loads these passes, which later requests name by position, and tells what is known of them.
  // Throws InputError.
  Value load(const std::vector<std::string>& passes);
  // Throws as expect_success does, and ChildEnded if the process was lost.
  Answer ask(std::string_view kind, NamedValues fields, const WorkLimits& limits = {},
             Dialect dialect = Dialect::Core);

  // For a field of a request. Its large tensors stay shared until `forget_tensors`.
  std::string encoded(const Program& program);
  // The same as the Python of a model.
  std::string source_of(const Program& program);
  void forget_tensors() { shared_ = {}; }

  // The end of what it has printed since the last request.
  std::string output() const { return supervisor_ ? supervisor_->output_tail() : ""; }
  const SubjectOptions& options() const { return options_; }

 private:
  SubjectOptions options_;
  std::string subject_;  // Encoded.
  SharedStorages shared_;
  std::optional<ChildProcess> supervisor_;
};

}  // namespace fxsmith
