#include "fuzz/recorded.h"

#include <algorithm>

#include "bridge/python_executor.h"
#include "engine/checks/check.h"
#include "engine/ops/inference.h"

namespace fxsmith {
namespace {

class RecordedSubject final : public Subject {
 public:
  RecordedSubject(Stage stage, Application application, Executor& executor)
      : stages_{std::move(stage)}, application_(std::move(application)), executor_(executor) {
    stages_.front().contract.promises.idempotent = false;  // That takes a second run.
  }

  std::string name() const override { return stages_.front().name; }
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return {}; }
  Application apply(size_t /*stage*/, const Program& /*before*/) override { return application_; }
  Executor* executor() override { return &executor_; }

 private:
  std::vector<Stage> stages_;
  Application application_;
  Executor& executor_;
};

bool names_no_size(const Value& inferred) {
  std::set<std::string> names;
  collect_symbols(inferred, names);
  return names.contains(*SymInt::data_dependent().symbol_name());
}

}  // namespace

Program with_metadata_inferred(Program program) {
  const NodeIndex index(program.graph);
  for (Node& node : program.graph.nodes) {
    if (!node.is_call()) continue;
    try {
      Value inferred = infer_node(program.graph, node, index);
      if (!names_no_size(inferred)) node.meta.val = std::move(inferred);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the rules will tell.
    }
  }
  return program;
}

Program with_metadata_mended(Program program) {
  const Diagnostics found = check_program(program).diagnostics;
  const bool is_stale = std::ranges::count(found, "meta", &Diagnostic::family) > 0;
  return is_stale && std::ranges::all_of(found, leaves_it_runnable)
             ? with_metadata_inferred(std::move(program))
             : program;
}

Verdict judge_recorded(const Program& before, Application application, const Stage& stage,
                       Executor& executor, Scope scope) {
  if (application.after) {
    copy_example_inputs(before, *application.after);
    if (scope == Scope::Results) application.after = with_metadata_mended(*application.after);
  }
  RecordedSubject subject(stage, std::move(application), executor);
  return run_trial_as_a_whole(before, subject, scope);
}

}  // namespace fxsmith
