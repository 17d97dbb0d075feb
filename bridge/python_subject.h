#pragma once

#include <optional>

#include "bridge/child_process.h"
#include "bridge/subjects.h"
#include "engine/formats/wire.h"

namespace fxsmith {

// Python passes, applied by the package in python/fxsmith. PyTorch computes both results.
class PythonSubject final : public Subject {
 public:
  // Throws InputError if Python, PyTorch or a pass cannot be loaded.
  PythonSubject(std::string_view name, SubjectOptions options);

  std::string name() const override { return name_; }
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return facts_; }
  void use_dialect(Dialect dialect) override;

  std::optional<Program> prepare(const Program& source) override;
  Application apply(size_t stage, const Program& before) override;
  Diagnostics compare(size_t stage, const Program& before, const Program& after) override;
  Confirmation confirm(const Program& source, const Verdict& verdict) override;

 private:
  Value load();
  void start();
  // The whole answer, which expect_success has passed. Throws ChildEnded if the worker was lost.
  std::string ask(std::string_view what, NamedValues asked, std::chrono::milliseconds time,
                  const Program* program = nullptr);
  Program through_front_end(const Program& source, Dialect dialect);
  // Runs the partitioner, the earlier passes and the checks that the first stage declares.
  Program through_own_pipeline(Program program, Dialect dialect);
  // Checks the file that a stage emitted, and runs it if its plan is sound.
  Application judge_emitted(size_t stage, const Program& before, std::string_view pte,
                            Application application);
  std::chrono::milliseconds time_for(const Program& program) const;
  Dialect dialect_for(const Program& source) const;

  std::string name_;
  SubjectOptions options_;
  std::vector<Stage> stages_;
  std::vector<bool> round_trips_;
  bool prepares_ = false;
  SubjectFacts facts_;
  std::optional<Dialect> dialect_;
  std::optional<ChildProcess> supervisor_;
  std::optional<Program> held_;  // What the worker has in its Python form.
};

}  // namespace fxsmith
