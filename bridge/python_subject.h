#pragma once

#include <optional>

#include "bridge/python_executor.h"
#include "bridge/subjects.h"

namespace fxsmith {

// Python passes, applied by the package in python/fxsmith. PyTorch computes both results.
class PythonSubject final : public Subject {
 public:
  // Throws InputError if Python, PyTorch or a pass cannot be loaded.
  PythonSubject(std::string_view name, SubjectOptions options);

  std::string name() const override;
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return facts_; }
  void use_dialect(Dialect dialect) override;

  std::optional<Program> prepare(const Program& source) override;
  Application apply(size_t stage, const Program& before) override;
  Executor* executor() override { return executor_.get(); }
  Diagnostics compare(size_t stage, const Program& before, const Program& after) override;
  Confirmation confirm(const Program& source, const Verdict& verdict) override;
  std::vector<InnerStep> inner_steps(size_t stage, const Program& before) override;
  std::unique_ptr<Subject> part(const std::vector<size_t>& stages) override;
  std::unique_ptr<Subject> leaving_out(const std::string& pass) override;
  Program nearer_source(const Program& source) override;
  std::optional<PassTrace> trace(const Program& source, bool with_patterns) override;
  NameMap<std::string> custom_schemas(const std::string& name) override;
  Value call_custom(const Node& call) override;

 private:
  // What is known of a stage beside its contract.
  struct Loaded {
    size_t number;  // By which requests name it.
    bool is_round_trip;
    bool needs_preparing;
    bool is_slow;      // It is a whole stage of a compiler.
    bool runs_passes;  // Through a pass manager.
    bool is_of_flow;
    size_t changes = 0;
    bool has_varied = false;
  };

  Program prepared(const Program& source, bool through_export);
  Program as_written(const Program& source) const;
  Program through_front_end(const Program& source, Dialect dialect, bool through_export);
  // Runs the partitioner, the earlier passes and the checks that the first stage declares.
  Program through_own_pipeline(Program program, Dialect dialect);
  Confirmation by_script(const Program& source, const Verdict& verdict);
  Value run_script(const std::string& text, const std::filesystem::path& path,
                   const std::string& rule, const Program& source);
  std::optional<std::string> shortened(const NamedValues& finding,
                                       const std::filesystem::path& path, const Program& source);
  Recipe recipe_for(const Program& before);
  WorkLimits limits_on(const Program& program) const;
  Dialect dialect_for(const Program& source) const;
  PythonWorker& worker() { return executor_->worker(); }

  std::shared_ptr<PythonExecutor> executor_;  // The parts of a subject share it.
  std::vector<Stage> stages_;
  std::vector<Loaded> loaded_;
  SubjectFacts facts_;
  std::optional<Dialect> dialect_;
  bool through_export_;
  std::vector<std::string> options_;  // Of the trial that is running.
  std::string left_out_;
  size_t lost_tracers_ = 0;
  std::optional<std::pair<Program, Program>> decomposed_;  // The last large one, before and after.
};

}  // namespace fxsmith
