#include "engine/trial/trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/checks/check.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "engine/trial/artifacts.h"
#include "engine/trial/tied_weights.h"

namespace fxsmith {
namespace {

constexpr size_t kSuspectsFollowed = 6;

class Trial {
 public:
  Trial(const Program& source, Subject& subject, Scope scope)
      : source_(source), subject_(subject), verdict_{.scope = scope} {}

  // The stages whose regions differed although the whole program held.
  const std::vector<Verdict>& doubts() const { return doubts_; }

  Verdict run() {
    try {
      require_valid(source_, "the program", {});
      std::optional<Program> prepared = subject_.prepare(source_);
      if (prepared) {
        // Its pipeline's earlier passes may have taken the same liberties as it does.
        require_valid(*prepared, "the program as the subject gets it",
                      subject_.stages().front().contract.changes);
      }
      verdict_.after = std::move(prepared);
      if (!verdict_.after) verdict_.after = source_;
      for (size_t stage = 0; stage < subject_.stages().size(); ++stage) {
        verdict_.before = std::exchange(verdict_.after, std::nullopt);
        if (!run_stage(stage)) break;
      }
    } catch (const Refusal& refusal) {
      verdict_.is_front_ends = dynamic_cast<const FrontEndRefusal*>(&refusal) != nullptr;
      end(Outcome::Refused, refusal.what());
    } catch (const Unsupported& limit) {
      end(Outcome::Unchecked, limit.what());
    } catch (const std::exception& error) {
      end(Outcome::ToolError, error.what());
    }
    return std::move(verdict_);
  }

 private:
  void require_valid(const Program& program, std::string_view which, const Changes& changes) const {
    for (const Diagnostic& found : check_program(program).diagnostics) {
      const bool is_overlooked = verdict_.scope == Scope::Results && leaves_it_runnable(found);
      if (!is_overlooked && !changes.waives(found))
        throw InvalidCall(fmt::format("{} breaks {}", which, found.str()));
    }
  }

  void end(Outcome outcome, std::string reason) {
    verdict_.outcome = outcome;
    verdict_.reason = std::move(reason);
  }

  // Says whether the next stage may run.
  bool run_stage(size_t index) {
    const Stage& stage = subject_.stages()[index];
    contract_ = &stage.contract;
    verdict_.stage = stage.name;
    verdict_.stage_number = index;
    verdict_.suspects.clear();
    if (const auto unmet = unmet_requirement(contract_->requirements, *verdict_.before)) {
      throw Refusal(*unmet);
    }
    Application application = subject_.apply(index, *verdict_.before);
    std::vector<uint32_t> lines;
    std::ranges::set_union(verdict_.lines, application.lines, std::back_inserter(lines));
    verdict_.lines = std::move(lines);
    verdict_.site = application.site;
    verdict_.after = std::move(application.after);
    if (application.artifact) {
      judge_artifact(application);
    } else if (verdict_.after) {
      judge(index, application);
    } else {
      report(application.diagnostics);
      if (verdict_.diagnostics.empty()) throw Refusal(application.refusal);
    }
    if (!application.emitted.empty()) {
      verdict_.emitted = std::move(application.emitted);
      verdict_.after.reset();
    }
    report_overwritten(application.overwritten);
    if (verdict_.diagnostics.empty()) return true;
    end(Outcome::Finding, "");
    return false;
  }

  // The first diagnostic names a finding, so the rules that show a cause best come first.
  void judge(size_t index, const Application& application) {
    const Program& before = *verdict_.before;
    const Program& after = *verdict_.after;
    const bool changed = !same_program(before, after);
    verdict_.changed = verdict_.changed || changed || application.rebuilt;
    if (changed) {
      const Diagnostics own = check_program(after).diagnostics;
      // A call spec that no longer fits is mostly the trace of a lost input or output.
      const auto is_pytree = [](const Diagnostic& it) { return it.family() == "pytree"; };
      if (!own.empty() && std::ranges::all_of(own, is_pytree)) {
        report(compare_interfaces(before, after, contract_->changes));
      }
      report(own);
    }
    const bool well_formed = verdict_.diagnostics.empty();
    if (changed && well_formed) compare(index, before, after);
    report(application.diagnostics);
    if (well_formed) report(check_promises(contract_->promises, after));
    if (changed && application.modified == false) {
      report({{"contract/modified-flag", "", "the pass changed the program, and said it had not"}});
    }
    if (changed && verdict_.diagnostics.empty() && contract_->promises.idempotent) {
      const std::optional<Program> again = subject_.apply(index, after).after;
      if (!again || !same_program(after, *again)) {
        report(
            {{"contract/not-idempotent", "", "the pass does not leave its own result as it is"}});
      }
    }
  }

  void compare(size_t index, const Program& before, const Program& after) {
    if (contract_->changes.interface) return;
    report(compare_interfaces(before, after, contract_->changes));
    if (!verdict_.diagnostics.empty()) return;
    Executor* executor = subject_.executor();
    unless_unsupported([&] {
      if (executor == nullptr) return report(subject_.compare(index, before, after));
      JudgedRegions regions;
      if (is_large(before) && subject_.stages()[index].is_judged_by_regions)
        regions = judge_regions(before, after, *executor, contract_->changes);
      verdict_.suspects = std::move(regions.suspects);
      verdict_.elements += regions.elements;
      if (!verdict_.suspects.empty()) doubts_.push_back(verdict_);
      const bool is_evidence = compare_whole({*executor, before}, {*executor, after});
      if (!is_evidence && regions.elements.compared == 0) throw Unsupported(kNothingCompared);
    });
    if (verdict_.difference && !verdict_.suspects.empty())
      verdict_.diagnostics.front().note = "it first differs at " + verdict_.suspects.front().node;
  }

  // Says whether anything that the change reaches was compared.
  bool compare_whole(const Runnable& before, const Runnable& after) {
    Comparison comparison;
    try {
      comparison = compare_runs(before, after, contract_->changes);
    } catch (const InvalidCall& error) {
      // Our own interpreter ought to run whatever the rules accept.
      if (&before.executor == &reference_executor()) throw;
      throw Unsupported(fmt::format("it does not run without the pass: {}", error.what()));
    }
    verdict_.elements += comparison.elements;
    verdict_.largest_error = std::max(verdict_.largest_error, comparison.largest_error);
    report(comparison.diagnostics);
    if (!verdict_.diagnostics.empty()) verdict_.difference = std::move(comparison.difference);
    return comparison.is_evidence;
  }

  // An artifact that breaks a rule is not run. The one that ships is judged as far as it can be.
  void judge_artifact(Application& application) {
    note_what_was_taken(application.taken);
    verdict_.has_second_lowering = application.observable.has_value();
    Artifact& shipped = application.artifact.value();
    Artifact* judged = application.observable ? &*application.observable : &shipped;
    report(check_artifact(*judged));
    const bool may_run = verdict_.diagnostics.empty() && application.diagnostics.empty();
    Executor* executor = subject_.executor();
    unless_unsupported([&] {
      if (!may_run) return;
      if (executor == nullptr) throw Unsupported("nothing runs its ." + shipped.format + " file");
      if (!compare_whole({*executor, *verdict_.before}, {*executor, *verdict_.before, judged}))
        throw Unsupported(kNothingCompared);
    });
    if (verdict_.diagnostics.empty() && judged != &shipped) {
      judged = &shipped;
      report(check_artifact(shipped));
      verdict_.shows_only_as_shipped = !verdict_.diagnostics.empty();
    }
    if (!verdict_.diagnostics.empty())
      verdict_.site = site_in(*judged, verdict_.diagnostics.front());
    report(application.diagnostics);
    if (judged->format == kPteFormat) verdict_.emitted = judged->bytes();
  }

  // After a quantiser, a call that the backend runs in floats is not what is being tested.
  void note_what_was_taken(const std::optional<std::vector<std::string>>& taken) {
    verdict_.changed = true;
    verdict_.was_partitioned = taken.has_value();
    if (!taken) return;
    const size_t stage = verdict_.stage_number;
    const bool is_quantised = stage > 0 && subject_.stages()[stage - 1].contract.changes.quantises;
    const NodeIndex index(verdict_.before->graph);
    const auto converts = [](const Node& node) {
      return node.target.starts_with("quantized_decomposed.");
    };
    verdict_.changed = !is_quantised && !taken->empty();
    for (const Node& node : verdict_.before->graph.nodes) {
      if (!node.is_call() || node.calls(kGetItem) || converts(node)) continue;
      bool counts = !is_quantised;
      for_each_use(node,
                   [&](const Value& use) { counts = counts || converts(*index.resolve(use)); });
      if (counts && std::ranges::count(*taken, node.name) > 0) {
        verdict_.changed = true;
      } else {
        verdict_.declined.insert(node.target);
      }
    }
  }

  // The remaining rules and stages can still find something; if not, nothing has held.
  void unless_unsupported(const std::function<void()>& comparison) {
    try {
      comparison();
    } catch (const Unsupported& limit) {
      end(Outcome::Unchecked, limit.what());
    } catch (const Refusal& refusal) {
      end(Outcome::Refused, refusal.what());
    }
  }

  void report_overwritten(const std::vector<std::string>& targets) {
    if (targets.empty()) return;
    const Diagnostic diagnostic{
        "contract/writes-weights", "",
        fmt::format("the pass writes into '{}', which its caller still holds", targets.front())};
    report({diagnostic});
    if (!verdict_.follow_up && !is_large(source_) && !contract_->changes.waives(diagnostic))
      verdict_.follow_up = with_tied_twin(source_, targets.front());
  }

  void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (verdict_.scope == Scope::Results && leaves_it_runnable(diagnostic)) continue;
      if (contract_->changes.waives(diagnostic)) continue;
      const bool fails = verdict_.scope == Scope::Strict || !is_hygiene(diagnostic.rule) ||
                         std::ranges::count(contract_->promises.hygiene, diagnostic.rule) > 0;
      (fails ? verdict_.diagnostics : verdict_.hygiene).push_back(diagnostic);
    }
  }

  static constexpr const char* kNothingCompared =
      "all results that the change reaches are NaN, uninitialised or decided by rounding";

  const Program& source_;
  Subject& subject_;
  const Contract* contract_ = nullptr;
  Verdict verdict_;
  std::vector<Verdict> doubts_;
};

}  // namespace

bool leaves_it_runnable(const Diagnostic& diagnostic) {
  static constexpr std::array<std::string_view, 8> kFamilies{
      "state", "meta", "symbol", "dialect", "quant", "interface", "layout", "contract"};
  return diagnostic.rule == "graph/placeholder-order" ||
         diagnostic.rule == "signature/input-order" ||
         std::ranges::count(kFamilies, diagnostic.family()) > 0;
}

std::string_view outcome_name(Outcome outcome) {
  static constexpr std::array<std::string_view, kOutcomeCount> kNames{"held", "finding", "refused",
                                                                      "unchecked", "tool error"};
  return kNames.at(static_cast<size_t>(outcome));
}

std::string Verdict::str() const {
  if (outcome == Outcome::Held) return changed ? "held" : "held, with nothing changed";
  if (outcome == Outcome::Finding) return stage + " breaks " + diagnostics.at(0).str();
  return fmt::format("{}: {}", outcome_name(outcome), reason);
}

bool Verdict::same_failure(const Verdict& other) const {
  return outcome == Outcome::Finding && other.outcome == Outcome::Finding && stage == other.stage &&
         rule() == other.rule() && site == other.site;
}

Verdict run_trial_as_a_whole(const Program& program, Subject& subject, Scope scope) {
  return Trial(program, subject, scope).run();
}

Verdict run_trial(const Program& program, Subject& subject, Scope scope) {
  Trial trial(program, subject, scope);
  Verdict verdict = trial.run();
  if (verdict.outcome == Outcome::Finding) return verdict;
  const auto is_wrong_result = [](const Verdict& it) { return family_of(it.rule()) == "result"; };
  for (const Verdict& doubt : trial.doubts()) {
    if (std::optional<Excerpt> found = failing_excerpt(program, doubt, subject, is_wrong_result)) {
      found->verdict.excerpt = std::move(found->program);
      return std::move(found->verdict);
    }
  }
  return verdict;
}

std::optional<Excerpt> failing_excerpt(const Program& source, const Verdict& verdict,
                                       Subject& subject,
                                       const std::function<bool(const Verdict&)>& wanted) try {
  Executor* executor = subject.executor();
  if (executor == nullptr || !verdict.before) return std::nullopt;
  std::vector<Region> suspects = verdict.suspects;
  if (suspects.empty() && verdict.after && !verdict.diagnostics.empty())
    suspects = changed_regions(*verdict.before, *verdict.after, verdict.diagnostics.front().node);
  suspects.resize(std::min(suspects.size(), kSuspectsFollowed));
  const Program nearer = subject.nearer_source(source);
  for (const Region& region : suspects) {
    for (Program& excerpt : excerpts_around(region, *verdict.before, {*executor, nearer})) {
      Verdict shown = Trial(excerpt, subject, verdict.scope).run();
      if (shown.outcome == Outcome::Finding && wanted(shown))
        return Excerpt{std::move(excerpt), std::move(shown)};
    }
  }
  return std::nullopt;
} catch (const std::exception&) {  // A graph that breaks the rules cannot be matched or cut.
  return std::nullopt;
}

std::optional<Verdict> hidden_finding(const Verdict& shown, const Program& program,
                                      Subject& subject) {
  if (shown.outcome != Outcome::Finding || !leaves_it_runnable(shown.diagnostics.front()))
    return std::nullopt;
  Verdict hidden = run_trial(program, subject, Scope::Results);
  const bool is_wrong_result = hidden.outcome == Outcome::Finding &&
                               family_of(hidden.rule()) == "result" &&
                               hidden.rule() != "result/fails-to-run";
  if (!is_wrong_result) return std::nullopt;
  return hidden;
}

Verdict replay_trial(const Program& program, Subject& subject, std::string_view rule) {
  Verdict shown = run_trial(program, subject, is_hygiene(rule) ? Scope::Strict : Scope::AllRules);
  if (!rule.starts_with("result/")) return shown;
  std::optional<Verdict> hidden = hidden_finding(shown, program, subject);
  return hidden && hidden->rule() == rule ? std::move(*hidden) : shown;
}

}  // namespace fxsmith
