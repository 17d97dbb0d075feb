// PyTorch and the runtimes of the Python process, as an executor.
//
// What a pass has made may hold more than the engine's IR can, so it is not sent back. A request
// names a program by its recipe, from which the worker can make it again.
#pragma once

#include "bridge/python_worker.h"
#include "engine/trial/executor.h"

namespace fxsmith {

struct Recipe {
  std::string program;  // Encoded, and built directly. Or else:
  std::string source;   // A model, for the real front end.
  Dialect dialect = Dialect::Core;
  std::optional<size_t> prepared_for;  // The pass whose own pipeline comes next.
  std::vector<size_t> passes;          // Applied after that.
  std::vector<std::string> preserved;  // What `to_edge` is not to decompose in the model.
  std::vector<std::string> options;    // Switched on in the passes that have them.
  std::string left_out;                // A pass inside those.
  // The last of the passes changed nothing. They may have renamed nodes, unknown to the engine.
  size_t idle_passes = 0;

  Value value() const;
};

Program with_example_inputs(Program program);
// Inputs correspond by position, since a pass may rename them.
void copy_example_inputs(const Program& from, Program& to);

class PythonExecutor final : public Executor {
 public:
  explicit PythonExecutor(SubjectOptions options) : worker_(std::move(options)) {}

  Execution run(const Program& program, const RunPlan& plan) override;
  Execution run(const Artifact& artifact, const RunPlan& plan) override;

  // A file that was made of `program`, to be run as it ships.
  Artifact open(std::string format, const std::filesystem::path& file, const Program& program,
                const std::string& method);

  // The latest that is known to give this program, or else one that builds it directly.
  Recipe recipe_for(const Program& program);
  void remember(const Program& program, Recipe recipe);
  void forget_recipes();
  PythonWorker& worker() { return worker_; }

 private:
  PythonWorker worker_;
  std::vector<std::pair<Program, Recipe>> recipes_;
};

}  // namespace fxsmith
