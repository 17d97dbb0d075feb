#include "engine/trial/trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/checks/check.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

bool leaves_it_runnable(const Diagnostic& diagnostic) {
  static constexpr std::array<std::string_view, 8> kFamilies{
      "state", "meta", "symbol", "dialect", "quant", "interface", "layout", "contract"};
  return diagnostic.rule == "graph/placeholder-order" ||
         std::ranges::count(kFamilies, diagnostic.family()) > 0;
}

class Trial {
 public:
  Trial(Subject& subject, Scope scope) : subject_(subject), verdict_{.scope = scope} {}

  Verdict run(const Program& source) {
    try {
      require_valid(source, "the program", {});
      std::optional<Program> prepared = subject_.prepare(source);
      if (prepared) {
        // Its pipeline's earlier passes may have taken the same liberties as it does.
        require_valid(*prepared, "the program as the subject gets it",
                      subject_.stages().front().contract.changes);
      }
      verdict_.after = std::move(prepared);
      if (!verdict_.after) verdict_.after = source;
      for (size_t stage = 0; stage < subject_.stages().size(); ++stage) {
        verdict_.before = std::exchange(verdict_.after, std::nullopt);
        if (!run_stage(stage)) break;
      }
    } catch (const Refusal& refusal) {
      end(Outcome::Refused, refusal.what());
    } catch (const Unsupported& limit) {
      end(Outcome::Unchecked, limit.what());
    } catch (const std::exception& error) {
      end(Outcome::ToolError, error.what());
    }
    return std::move(verdict_);
  }

 private:
  static void require_valid(const Program& program, std::string_view which,
                            const Changes& changes) {
    for (const Diagnostic& found : check_program(program).diagnostics) {
      if (!changes.waives(found))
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
    if (const auto unmet = unmet_requirement(contract_->requirements, *verdict_.before)) {
      throw Refusal(*unmet);
    }
    Application application = subject_.apply(index, *verdict_.before);
    std::vector<uint32_t> lines;
    std::ranges::set_union(verdict_.lines, application.lines, std::back_inserter(lines));
    verdict_.lines = std::move(lines);
    verdict_.site = application.site;
    verdict_.after = std::move(application.after);
    if (verdict_.after) {
      judge(index, application);
    } else {
      report(application.diagnostics);
      if (verdict_.diagnostics.empty()) throw Refusal(application.refusal);
    }
    verdict_.emitted = std::move(application.emitted);
    if (!verdict_.emitted.empty()) verdict_.after.reset();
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
    try {
      report(subject_.compare(index, before, after));
    } catch (const Unsupported& limit) {
      // The remaining rules and stages can still find something; if not, nothing has held.
      end(Outcome::Unchecked, limit.what());
    }
  }

  void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (verdict_.scope == Scope::Results && leaves_it_runnable(diagnostic)) continue;
      if (!contract_->changes.waives(diagnostic)) verdict_.diagnostics.push_back(diagnostic);
    }
  }

  Subject& subject_;
  const Contract* contract_ = nullptr;
  Verdict verdict_;
};

}  // namespace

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

Verdict run_trial(const Program& program, Subject& subject, Scope scope) {
  return Trial(subject, scope).run(program);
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
  Verdict shown = run_trial(program, subject);
  if (!rule.starts_with("result/")) return shown;
  std::optional<Verdict> hidden = hidden_finding(shown, program, subject);
  return hidden && hidden->rule() == rule ? std::move(*hidden) : shown;
}

}  // namespace fxsmith
