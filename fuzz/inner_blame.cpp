#include "fuzz/inner_blame.h"

#include <fmt/format.h>

#include <algorithm>

#include "bridge/python_executor.h"
#include "engine/checks/check.h"
#include "fuzz/recorded.h"
#include "generators/features.h"

namespace fxsmith {
namespace {

constexpr size_t kMostLeftOut = 16;

// A partition has other inputs than the whole, and keeps those that it was recorded with.
bool takes_the_same(const Program& one, const Program& other) {
  const auto types_of = [](const Program& program) {
    std::vector<std::string> types;
    for (const InputSpec* spec : program.signature.user_inputs()) {
      const Node* node = program.graph.find(spec->name);
      const TensorType* type = node != nullptr ? node->tensor_type() : nullptr;
      types.push_back(type != nullptr ? fmt::format("{}{}", dtype_name(type->dtype),
                                                    sizes_text(type->at_example().sizes))
                                      : "");
    }
    return types;
  };
  return types_of(one) == types_of(other);
}

// Tracing a graph again renames its nodes.
bool has_same_calls(const InnerStep& step) {
  const auto calls_in = [](const Program& program) {
    std::vector<std::string> calls;
    for (const Node& node : program.graph.nodes) {
      calls.push_back(node.is_call() ? node.target : "");
      for (const Value& argument : node.args) {
        for_each_leaf(argument, [&](const Value& leaf) {
          const std::string* name = leaf.node_name();
          const Node* operand = name != nullptr ? program.graph.find(*name) : nullptr;
          calls.back() += operand != nullptr ? std::to_string(operand - program.graph.nodes.data())
                                             : leaf.str();
        });
      }
    }
    return calls;
  };
  return step.before && step.after && calls_in(*step.before) == calls_in(*step.after);
}

class InnerBlame {
 public:
  InnerBlame(const Program& source, const Verdict& verdict, Subject& subject)
      : source_(source),
        verdict_(verdict),
        subject_(subject),
        stage_(subject.stages().at(verdict.stage_number)),
        is_crash_(family_of(verdict.rule()) == "crash"),
        is_of_results_(family_of(verdict.rule()) == "result") {}

  std::optional<std::string> guilty_pass() {
    const std::vector<InnerStep> steps =
        subject_.inner_steps(verdict_.stage_number, verdict_.before.value());
    std::vector<std::string> suspects;
    const bool is_flow = subject_.facts().is_flow;
    for (const InnerStep& step : steps) {
      if (step.has_raised && is_crash_) return step.name;
      const Outcome outcome = judged_alone(step);
      if (outcome == Outcome::Finding && !(is_flow && step.leans_on_metadata)) return step.name;
      const bool is_cleared = outcome == Outcome::Held && !step.leans_on_metadata;
      const bool has_acted = outcome == Outcome::Finding || !has_same_calls(step);
      if (is_flow && is_of_results_ && has_acted && (!is_cleared || fails_to_run()) &&
          std::ranges::count(suspects, step.name) == 0)
        suspects.push_back(step.name);
    }
    suspects.resize(std::min(suspects.size(), kMostLeftOut));
    const auto found =
        std::ranges::find_if(suspects, [&](const auto& pass) { return holds_without(pass); });
    return found != suspects.end() ? std::optional(*found) : std::nullopt;
  }

 private:
  bool fails_to_run() const { return verdict_.rule() == "result/fails-to-run"; }

  Outcome judged_alone(InnerStep step) const {
    if (!step.before || !step.after) return Outcome::Unchecked;
    if (takes_the_same(*verdict_.before, *step.before))
      copy_example_inputs(*verdict_.before, *step.before);
    const bool spares_metadata = is_crash_ || is_of_results_;
    const Verdict own =
        judge_recorded(with_metadata_mended(*step.before), {.after = std::move(step.after)},
                       {step.name, {.changes = stage_.contract.changes}}, *subject_.executor(),
                       spares_metadata ? Scope::Results : verdict_.scope);
    if (own.outcome != Outcome::Finding) return own.outcome;
    // A backend's passes may leave calls that only its own code can read.
    const bool is_telling = !stage_.runtime.empty() && spares_metadata
                                ? own.difference && own.rule() != "result/fails-to-run" &&
                                      is_of_results_ && !fails_to_run()
                                : spares_metadata || own.rule() == verdict_.rule();
    return is_telling ? Outcome::Finding : Outcome::Unchecked;
  }

  // With the backend taking as much as before.
  bool holds_without(const std::string& pass) const {
    const std::unique_ptr<Subject> rest = subject_.leaving_out(pass);
    if (!rest) return false;
    const Verdict again = run_trial_as_a_whole(source_, *rest, verdict_.scope);
    return again.outcome == Outcome::Held &&
           (stage_.runtime.empty() || std::ranges::includes(verdict_.declined, again.declined));
  }

  const Program& source_;
  const Verdict& verdict_;
  Subject& subject_;
  const Stage& stage_;
  bool is_crash_;
  bool is_of_results_;
};

}  // namespace

void blame_inner_pass(const Program& source, Verdict& verdict, Subject& subject) {
  if (subject.executor() == nullptr || !verdict.before) return;
  if (verdict.rule() == "crash/timeout" && subject.facts().is_flow) return;  // So would the probe.
  // The subject remembers how to make the programs of its last trial only.
  const bool is_flow = subject.facts().is_flow;
  const Verdict last = is_flow ? run_trial_as_a_whole(source, subject, verdict.scope) : verdict;
  if (!last.same_failure(verdict)) return;
  verdict.inner_pass = InnerBlame(source, last, subject).guilty_pass().value_or("");
  const std::string& runtime = subject.stages().at(verdict.stage_number).runtime;
  const bool was_run =
      family_of(verdict.rule()) == "result" || verdict.rule() == "memory/kernel-dim-order";
  if (!verdict.inner_pass.empty() || runtime.empty() || !was_run) return;
  verdict.inner_pass = runtime;
  verdict.diagnostics.front().note =
      fmt::format("no pass was found guilty, which leaves {}, or the translation for it, of {}",
                  runtime, fmt::join(features_of(source).operators, ", "));
}

}  // namespace fxsmith
