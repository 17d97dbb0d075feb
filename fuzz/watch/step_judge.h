// The verdict on one step of a script, from the programs that it took and gave.
#pragma once

#include "bridge/python_executor.h"
#include "fuzz/watch/remembering_executor.h"
#include "fuzz/watch/step_subjects.h"

namespace fxsmith {

bool is_quantised(const Program& program);

class StepJudge {
 public:
  StepJudge(StepSubjects& subjects, SubjectOptions options)
      : subjects_(subjects), options_(std::move(options)) {}

  Verdict judge(const ObservedStep& step);
  // It lives in a fork of the script's process, so it is renewed when that has new operators.
  PythonExecutor& executor();
  void note_operator_count(int64_t count);
  // Lets go of the last step's programs.
  void tidy();

 private:
  struct Declared {
    Contract contract;
    bool has_own_checks = false;
  };
  const Declared& declared_for(const ObservedStep& step);
  Scope scope_for(const ObservedStep& step, const Diagnostics& broken_before) const;
  Verdict compare(const ObservedStep& step, Stage stage, Scope scope);
  Verdict follow_doubts(const ObservedStep& step, Verdict held);

  StepSubjects& subjects_;
  SubjectOptions options_;
  std::optional<PythonExecutor> executor_;
  std::optional<RememberingExecutor> remembering_;
  int64_t operator_count_ = 0;
  NameMap<Declared> declared_;
  NameMap<int> doubts_followed_;
};

}  // namespace fxsmith
