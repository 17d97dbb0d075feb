#include "fuzz/reducer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/checks/check.h"
#include "engine/formats/files.h"
#include "engine/formats/pte.h"
#include "engine/interpreter/interpreter.h"
#include "engine/trial/native_subject.h"
#include "generators/shrink/shrink.h"
#include "generators/values.h"
#include "reports/plan_svg.h"

namespace fxsmith {
namespace {

constexpr size_t kSanityCheckedCalls = 16;

// Whether the program runs to finite values, as far as we can tell cheaply. Shrinking a fault
// into a division by zero would keep the rule and lose the cause.
bool stays_finite(const Program& program) {
  const auto is_large = [](const Node& node) {
    return node.tensor_type() != nullptr && node.tensor_type()->numel().hint().value_or(0) > 65536;
  };
  if (program.graph.call_count() > kSanityCheckedCalls ||
      std::ranges::any_of(program.graph.nodes, is_large)) {
    return true;
  }
  bool finite = true;
  try {
    Instance(program).call(
        writable_arguments(program), [&](const Node& /*node*/, const Value& value) {
          finite = finite &&
                   (!value.is<Tensor>() || std::isfinite(largest_magnitude(value.as<Tensor>())));
        });
  } catch (const Unsupported&) {
    return finite;
  } catch (const std::exception&) {
    return false;
  }
  return finite;
}

}  // namespace

GivesUp gives_up_after(Seconds budget) {
  return [start = Clock::now(), budget] { return Clock::now() - start > budget; };
}

Reduction reduce_finding(const Program& program, const Verdict& verdict, Subject& subject,
                         const GivesUp& gives_up) {
  Reduction reduction{.verdict = verdict};
  bool was_finite = program.graph.call_count() <= kSanityCheckedCalls && stays_finite(program);
  const Acceptance fails_alike = [&](const Program& candidate) {
    const bool finite = stays_finite(candidate);
    if (was_finite && !finite) return false;
    Verdict again = run_trial(candidate, subject, verdict.scope);
    if (!again.same_failure(verdict)) return false;
    was_finite = finite && candidate.graph.call_count() <= kSanityCheckedCalls;
    reduction.verdict = std::move(again);
    return true;
  };
  reduction.program = shrink(program, fails_alike, gives_up);
  return reduction;
}

Reduction without_needless_mutation(Reduction reduction, Subject& subject,
                                    const GivesUp& gives_up) {
  const Verdict& verdict = reduction.verdict;
  if (verdict.rule() != "result/state" && verdict.rule() != "result/input-mutation")
    return reduction;
  Program returning = reduction.program;
  std::vector<OutputSpec>& outputs = returning.signature.outputs;
  for (OutputSpec& spec : outputs) spec = {.value = spec.value};
  returning.call_spec.outputs = CallSpec::flat(0, outputs.size()).outputs;
  const Verdict again = run_trial(returning, subject, verdict.scope);
  if (again.outcome != Outcome::Finding || again.stage != verdict.stage ||
      again.rule() != "result/values")
    return reduction;
  return reduce_finding(returning, again, subject, gives_up);
}

void confirm(Reduction& reduction, Subject& subject) {
  try {
    reduction.confirmation = subject.confirm(reduction.program, reduction.verdict);
  } catch (const std::exception& error) {
    reduction.confirmation.reason = error.what();
  }
}

Program reduce_invalid_program(const Program& program, const GivesUp& gives_up) {
  const std::string rule = check_program(program).diagnostics.at(0).rule;
  const Acceptance breaks_it = [&](const Program& candidate) {
    const Diagnostics found = check_program(candidate).diagnostics;
    return !found.empty() && found.front().rule == rule;
  };
  return shrink(program, breaks_it, gives_up);
}

std::string result_text(const Verdict& verdict) {
  if (verdict.after) return graph_text(*verdict.after);
  return verdict.emitted.empty() ? "" : plan_text(parse_pte(verdict.emitted).methods);
}

Case finding_case(const Program& program, const Verdict& verdict, const FindingOrigin& origin) {
  const Diagnostic& first = verdict.diagnostics.at(0);
  Case found;
  found.name = fmt::format("{} breaks {}", verdict.stage, first.rule);
  found.program = program;
  found.passes = split_pipeline(origin.subject);
  found.dialect = origin.dialect;
  found.finding = {first.rule, first.node, first.message, origin.seed, origin.versions};
  return found;
}

FindingReport save_finding(const Reduction& reduction, const FindingOrigin& origin,
                           const std::filesystem::path& folder,
                           const std::filesystem::path& case_path) {
  const Verdict& verdict = reduction.verdict;
  const Program& before = verdict.before ? *verdict.before : reduction.program;
  const std::string& node = verdict.diagnostics.at(0).node;
  FindingReport report{.subject = origin.subject,
                       .pass = verdict.stage,
                       .diagnostic = verdict.diagnostics.at(0),
                       .site = verdict.site,
                       .calls = reduction.program.graph.call_count(),
                       .confirmed = reduction.confirmation.confirmed,
                       .why_unconfirmed = reduction.confirmation.reason,
                       .hits = 1,
                       .case_path = case_path.generic_string(),
                       .before = graph_text(before),
                       .before_sketch = sketch_of(before, node, kMostNodesOfFinding),
                       .script = reduction.confirmation.script};
  report.after = result_text(verdict);
  if (verdict.after) report.after_sketch = sketch_of(*verdict.after, node, kMostNodesOfFinding);
  write_file(folder / case_path, case_text(finding_case(reduction.program, verdict, origin)));
  if (!reduction.confirmation.script.empty()) {
    report.script_path = script_path_for(case_path).generic_string();
    write_file(folder / report.script_path, reduction.confirmation.script);
  }
  return report;
}

}  // namespace fxsmith
