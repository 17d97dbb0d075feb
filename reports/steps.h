// The steps of a watched script, as every writer shows them.
#pragma once

#include "reports/report.h"

namespace fxsmith {

// One row for a step that ran many times over: a backend runs its passes on each partition.
struct FoldedStep {
  StepReport step;  // With the worst outcome, the largest error, and all the seconds.
  size_t times = 1;
  size_t changed = 0;

  // Without its module, and with its method.
  std::string label() const;
  std::string changed_text() const;  // `yes`, `no` or `3 of 12`
  std::string verdict_text() const;
  std::string error_text() const;  // Empty where nothing was compared.
};
std::vector<FoldedStep> folded_steps(const std::vector<StepReport>& steps);

// `12 steps, 5 changed the graph, 4 of those were judged`
std::string steps_summary(const Report& report);
std::string steps_table(const Report& report);

}  // namespace fxsmith
