#include "fuzz/watch/remembering_executor.h"

#include <algorithm>

#include "engine/ir/equality.h"
#include "engine/trial/regions.h"
#include "engine/trial/rounding.h"

namespace fxsmith {
namespace {

constexpr size_t kProgramsRemembered = 3;
constexpr size_t kRunsRemembered = 8;

bool is_plain_rounding(const Noise& noise) {
  return noise.least_error == 0 && std::ranges::none_of(noise.calls, [](const auto& call) {
           return call.second == Rounding::Step;
         });
}

// Whether a run to the plan would have ended with the same calls.
bool fits(const RunPlan& had, const Execution& execution, const RunPlan& wanted) {
  if (had.seed != wanted.seed || !std::ranges::equal(had.inputs, wanted.inputs, has_same_bits))
    return false;
  if (!had.has_effects && !wanted.has_effects) return true;
  const bool would_stop = execution.calls == wanted.most_calls ||
                          (execution.settled && had.least_calls <= std::max(wanted.least_calls, 2));
  return had.has_effects == wanted.has_effects && would_stop &&
         execution.calls >= wanted.least_calls && execution.calls <= wanted.most_calls;
}

}  // namespace

RememberingExecutor::Known& RememberingExecutor::known(const Program& program) {
  const auto found = std::ranges::find_if(
      known_, [&](const Known& it) { return same_program(it.program, program); });
  if (found != known_.end()) return *found;
  if (known_.size() == kProgramsRemembered) known_.pop_front();
  return known_.emplace_back(program);
}

Execution RememberingExecutor::run(const Program& program, const RunPlan& plan) {
  if (!plan.taps.empty() || !is_large(program) ||
      (plan.noise != nullptr && !is_plain_rounding(*plan.noise))) {
    return inner_.run(program, plan);
  }
  const int noisy_run = plan.noise != nullptr ? plan.noise->run : -1;
  const auto is_wanted = [&](const Run& it) {
    return it.noisy_run == noisy_run && fits(it.plan, it.execution, plan);
  };
  Known& record = known(program);
  if (const auto own = std::ranges::find_if(record.runs, is_wanted); own != record.runs.end())
    return own->execution;
  if (const auto other = std::ranges::find_if(record.borrowed, is_wanted);
      may_borrow_ && other != record.borrowed.end()) {
    has_borrowed_ = true;
    return other->execution;
  }
  Execution execution = inner_.run(program, plan);
  if (execution.ending == Execution::Ending::Ran && record.runs.size() < kRunsRemembered) {
    record.runs.push_back({plan, noisy_run, execution});
    record.runs.back().plan.noise = nullptr;
  }
  return execution;
}

Execution RememberingExecutor::run(const Artifact& artifact, const RunPlan& plan) {
  return inner_.run(artifact, plan);
}

void RememberingExecutor::note_same(const Program& before, const Program& after) {
  Known same = known(before);
  same.program = after;
  known(after) = std::move(same);
}

void RememberingExecutor::note_equivalent(const Program& before, const Program& after) {
  if (!is_large(before) || !is_large(after)) return;
  std::vector<Run> noisy = known(before).borrowed;
  std::ranges::copy_if(known(before).runs, std::back_inserter(noisy),
                       [](const Run& it) { return it.noisy_run >= 0; });
  known(after).borrowed = std::move(noisy);
}

}  // namespace fxsmith
