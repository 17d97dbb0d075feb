#include "engine/trial/subject.h"

#include "engine/checks/check.h"
#include "engine/trial/trial.h"

namespace fxsmith {

std::string pipeline_name(const std::vector<Stage>& stages) {
  std::string joined;
  for (const Stage& stage : stages) joined += (joined.empty() ? "" : ",") + stage.name;
  return joined;
}

Diagnostics Subject::compare(size_t stage, const Program& before, const Program& after) {
  return compare_behaviour(before, after, stages().at(stage).contract.changes);
}

Confirmation Subject::confirm(const Program& source, const Verdict& verdict) {
  const Verdict replayed = run_trial(source, *this, verdict.scope);
  if (replayed.same_failure(verdict)) return {.confirmed = true};
  return {.reason = "the replay gave: " + replayed.str()};
}

std::vector<std::string> options_in(const Program& program) {
  std::vector<std::string> options;
  for (const auto& [key, text] : program.annotations) {
    if (key.starts_with(kOptionAnnotation)) options.push_back(key.substr(kOptionAnnotation.size()));
  }
  return options;
}

}  // namespace fxsmith
