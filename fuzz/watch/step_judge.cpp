#include "fuzz/watch/step_judge.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "fuzz/recorded.h"
#include "fuzz/watch/same_computation.h"

namespace fxsmith {
namespace {

// A pass that moves a permutation or a factor past the edge of a region does so in each partition.
constexpr int kDoubtsFollowedForAPass = 2;

Verdict unjudged(std::string reason) {
  return {.outcome = Outcome::Unchecked, .changed = true, .reason = std::move(reason)};
}

bool is_wrong_result(const Verdict& verdict) {
  return verdict.outcome == Outcome::Finding && family_of(verdict.rule()) == "result";
}

// As one does that picks a subgraph, or drops an output on purpose.
bool gives_another_interface(const Program& before, const Program& after) {
  return std::ranges::any_of(compare_interfaces(before, after, {}), [](const Diagnostic& found) {
    return found.rule.starts_with("interface/input") || found.rule == "interface/output-count";
  });
}

}  // namespace

bool is_quantised(const Program& program) {
  return std::ranges::any_of(program.graph.nodes, [](const Node& node) {
    const TensorType* type = node.tensor_type();
    return type != nullptr && (type->dtype == DType::I8 || type->dtype == DType::I16);
  });
}

PythonExecutor& StepJudge::executor() {
  if (!executor_) remembering_.emplace(executor_.emplace(options_));
  return *executor_;
}

void StepJudge::note_operator_count(int64_t count) {
  if (std::exchange(operator_count_, count) != count) executor_.reset();
}

void StepJudge::tidy() {
  if (executor_) executor_->forget_recipes();
}

const StepJudge::Declared& StepJudge::declared_for(const ObservedStep& step) {
  const auto known = declared_.find(step.name);
  if (known != declared_.end()) return known->second;
  Declared declared;
  // Upstream's passes are looked up only when one differs.
  const bool is_pass = step.kind == StepKind::Pass || step.kind == StepKind::Function;
  if (Subject* live = step.is_own && is_pass ? subjects_.live(step) : nullptr)
    declared = {live->stages().front().contract, live->facts().has_own_checks};
  return declared_[step.name] = std::move(declared);
}

Scope StepJudge::scope_for(const ObservedStep& step, const Diagnostics& broken_before) const {
  if (!step.is_own || !broken_before.empty()) return Scope::Results;
  return options_.strict || step.owes_metadata ? options_.scope() : Scope::Results;
}

Verdict StepJudge::judge(const ObservedStep& step) {
  const Program& before = *step.before;
  const Application& application = step.application;
  const Diagnostics broken = check_program(before).diagnostics;
  if (const auto fatal = std::ranges::find_if_not(broken, leaves_it_runnable);
      fatal != broken.end())
    return unjudged("what it was given breaks " + fatal->str());
  const Diagnostics left = application.after && step.is_own
                               ? check_program(*application.after).diagnostics
                               : Diagnostics();
  const bool is_plain = step.kind == StepKind::Function || step.kind == StepKind::Edit;
  if (is_plain && application.after && std::ranges::all_of(left, leaves_it_runnable) &&
      gives_another_interface(before, with_metadata_mended(*application.after))) {
    return unjudged("what it gives has other inputs or outputs than what it took");
  }

  const Declared& declared = declared_for(step);
  const Stage stage{step.name, declared.contract};
  const Scope scope = scope_for(step, broken);
  Subject* checking = declared.has_own_checks ? subjects_.live(step) : nullptr;
  Verdict verdict = checking != nullptr ? run_trial_as_a_whole(before, *checking, scope)
                                        : compare(step, stage, scope);
  if (verdict.outcome == Outcome::Finding && scope != Scope::Results &&
      leaves_it_runnable(verdict.diagnostics.front())) {
    Verdict hidden = compare(step, stage, Scope::Results);
    if (is_wrong_result(hidden)) return hidden;
  }
  if (verdict.outcome == Outcome::Finding && subjects_.is_catalogued(step)) {
    // The catalogue knows what it changes on purpose, and how its backend reads the result.
    Subject* live = subjects_.live(step);
    Verdict known = live != nullptr ? run_trial_as_a_whole(before, *live, scope) : verdict;
    if (known.outcome == Outcome::Held && known.changed) return known;
  }
  if (scope == Scope::Results) {
    std::ranges::copy_if(left, std::back_inserter(verdict.hygiene), [&](const Diagnostic& found) {
      return leaves_it_runnable(found) && !declared.contract.changes.waives(found) &&
             std::ranges::count(broken, found.rule, &Diagnostic::rule) == 0;
    });
  }
  if (verdict.outcome == Outcome::ToolError) return verdict;
  return verdict.outcome == Outcome::Finding ? verdict : follow_doubts(step, std::move(verdict));
}

// Upstream's steps are many, and seldom wrong, so they take the short cuts that cannot hide a
// difference in the results.
Verdict StepJudge::compare(const ObservedStep& step, Stage stage, Scope scope) {
  const Program& before = *step.before;
  const std::optional<Program>& after = step.application.after;
  Executor& plain = executor();
  if (!step.is_own && after && is_large(before) && is_same_computation(before, *after) &&
      std::ranges::all_of(check_program(*after).diagnostics, leaves_it_runnable)) {
    remembering_->note_same(before, *after);
    return {.changed = true};
  }
  stage.is_judged_by_regions =
      step.is_own || (subjects_.is_catalogued(step) && is_quantised(before));
  remembering_->borrow_noise(!step.is_own);
  Verdict verdict = judge_recorded(before, step.application, stage, *remembering_, scope);
  remembering_->borrow_noise(false);
  if (remembering_->has_borrowed() && verdict.outcome != Outcome::Held)
    verdict = judge_recorded(before, step.application, stage, *remembering_, scope);
  const Changes& changes = stage.contract.changes;
  if (verdict.outcome == Outcome::Held && verdict.after && changes.tolerance == 0 &&
      !changes.values)
    remembering_->note_equivalent(before, *verdict.after);
  if (is_wrong_result(verdict) && verdict.after && is_large(before) && !stage.is_judged_by_regions)
    verdict.suspects = judge_regions(before, *verdict.after, plain, changes).suspects;
  return verdict;
}

Verdict StepJudge::follow_doubts(const ObservedStep& step, Verdict held) {
  if (held.suspects.empty() || !(step.is_own || subjects_.is_catalogued(step)) ||
      doubts_followed_[step.name]++ >= kDoubtsFollowedForAPass) {
    return held;
  }
  Subject* live = subjects_.live(step);
  std::optional<Excerpt> found =
      live != nullptr ? failing_excerpt(*step.before, held, *live, is_wrong_result) : std::nullopt;
  if (!found) return held;
  // The whole program's regions stay, for they say where it went wrong.
  held.outcome = Outcome::Finding;
  held.diagnostics = found->verdict.diagnostics;
  held.largest_error = found->verdict.largest_error;
  held.excerpt = std::move(found->program);
  return held;
}

}  // namespace fxsmith
