#include "fuzz/reducer.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <numeric>

#include "engine/checks/check.h"
#include "engine/formats/files.h"
#include "engine/formats/pte.h"
#include "engine/formats/source_paths.h"
#include "engine/interpreter/interpreter.h"
#include "engine/ir/quoting.h"
#include "engine/trial/native_subject.h"
#include "fuzz/inner_blame.h"
#include "generators/shrink/edits.h"
#include "generators/shrink/shrink.h"
#include "generators/values.h"
#include "reports/plan_svg.h"

namespace fxsmith {
namespace {

constexpr size_t kSanityCheckedCalls = 16;
// How much smaller an error may get through other sizes and values, and through fewer calls.
constexpr double kErrorLostToSources = 32;
constexpr double kErrorLostToCalls = 1024;
constexpr size_t kMostScriptsForOneFinding = 5;

// Whether the program runs to finite values, as far as we can tell cheaply. Shrinking a fault
// into a division by zero would keep the rule and lose the cause.
bool stays_finite(const Program& program) {
  const auto is_large = [](const Node& node) {
    return node.tensor_type() != nullptr && node.tensor_type()->numel().hint().value_or(0) > 4096;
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

std::optional<double> error_of(const Verdict& verdict) {
  if (!verdict.difference || !verdict.difference->elements) return std::nullopt;
  return verdict.difference->elements->error;
}

class Reducer {
 public:
  Reducer(const Program& program, const Verdict& verdict, Subject& subject, const GivesUp& gives_up)
      : whole_(subject),
        gives_up_(gives_up),
        best_{.program = verdict.excerpt.value_or(program), .verdict = verdict} {
    best_.verdict.excerpt.reset();
    stages_.resize(subject.stages().size());
    std::iota(stages_.begin(), stages_.end(), 0);
  }

  Reduction run() {
    if (is_large(best_.program)) start_nearer();
    first_error_ = error_of(best_.verdict);
    was_finite_ = is_known_finite(best_.program);
    drop_passes();
    do {
      const Acceptance accepts = [&](const Program& candidate) { return attempt(candidate); };
      if (whole_.facts().is_flow && !is_large(best_.program)) {
        shrink_sparingly(best_.program, accepts, gives_up_, tracer());
      } else {
        shrink(best_.program, accepts, gives_up_, tracer());
      }
    } while (drop_passes());
    best_.larger = std::move(trail_);
    return std::move(best_);
  }

 private:
  Subject& subject() { return best_.part ? *best_.part : whole_; }

  static bool is_known_finite(const Program& program) {
    return program.graph.call_count() <= kSanityCheckedCalls && stays_finite(program);
  }

  void advance(Program program, Verdict verdict) {
    trail_.push_back(best_);
    best_.program =
        verdict.excerpt ? *std::exchange(verdict.excerpt, std::nullopt) : std::move(program);
    best_.verdict = std::move(verdict);
  }

  // A few calls around a region that changed, where they show the same.
  void start_nearer() {
    const Verdict first = best_.verdict;
    const auto is_same = [&](const Verdict& other) { return other.same_failure(first); };
    if (std::optional<Excerpt> excerpt = failing_excerpt(best_.program, first, whole_, is_same)) {
      advance(std::move(excerpt->program), std::move(excerpt->verdict));
    } else {
      advance(whole_.nearer_source(best_.program), first);
    }
  }

  // A large error that shrinks to a tiny one, or a number to NaN, has become another fault.
  bool keeps_the_fault(const Program& candidate, const Verdict& verdict) const {
    const std::optional<double> error = error_of(verdict);
    if (!first_error_ || !error) return true;
    if (std::isinf(*error) && !std::isinf(error_of(best_.verdict).value_or(HUGE_VAL))) return false;
    const bool has_fewer_calls = candidate.graph.call_count() < best_.program.graph.call_count();
    const double least =
        std::min(*first_error_, 1.0) / (has_fewer_calls ? kErrorLostToCalls : kErrorLostToSources);
    return *error >= std::min(least, error_of(best_.verdict).value_or(0));
  }

  bool attempt(const Program& candidate) {
    const bool finite = stays_finite(candidate);
    if (was_finite_ && !finite) return false;
    Verdict again = run_trial(candidate, subject(), best_.verdict.scope);
    if (!again.same_failure(best_.verdict) || again.excerpt || !keeps_the_fault(candidate, again))
      return false;
    was_finite_ = finite && candidate.graph.call_count() <= kSanityCheckedCalls;
    advance(candidate, std::move(again));
    return true;
  }

  // Says whether any went.
  bool drop_passes() {
    const size_t before = stages_.size();
    for (size_t dropped = stages_.size();
         dropped-- > 0 && stages_.size() > 1 && !(gives_up_ && gives_up_());) {
      std::vector<size_t> rest = stages_;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(dropped));
      std::shared_ptr<Subject> part =
          dropped != best_.verdict.stage_number ? whole_.part(rest) : nullptr;
      if (!part) continue;
      Verdict again = run_trial(best_.program, *part, best_.verdict.scope);
      if (!again.same_failure(best_.verdict)) continue;
      advance(best_.program, std::move(again));
      best_.passes = split_pipeline(part->name());
      best_.part = std::move(part);
      stages_ = std::move(rest);
    }
    return stages_.size() < before;
  }

  Tracer tracer() {
    return [executor = whole_.executor()](const Program& program,
                                          const std::vector<std::string>& nodes) {
      if (executor == nullptr || executor == &reference_executor()) return trace_values(program);
      RunPlan plan = plan_runs(program, program).with_calls(1);
      plan.taps = nodes;
      return executor->run(program, plan).tapped;
    };
  }

  Subject& whole_;
  const GivesUp& gives_up_;
  Reduction best_;
  std::vector<Reduction> trail_;
  std::vector<size_t> stages_;
  std::optional<double> first_error_;
  bool was_finite_ = false;
};

void confirm_alone(Reduction& reduction, Subject& subject) {
  try {
    reduction.confirmation =
        (reduction.part ? *reduction.part : subject).confirm(reduction.program, reduction.verdict);
    if (reduction.confirmation.instead)
      reduction.verdict = *std::exchange(reduction.confirmation.instead, nullptr);
  } catch (const std::exception& error) {
    reduction.confirmation.reason = error.what();
  }
}

void name_inner_pass(Reduction& reduction, Subject& subject) try {
  blame_inner_pass(reduction.program, reduction.verdict,
                   reduction.part ? *reduction.part : subject);
} catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the stage stays guilty.
}

}  // namespace

GivesUp gives_up_after(Seconds budget) {
  return [start = Clock::now(), budget] { return Clock::now() - start > budget; };
}

Reduction reduce_finding(const Program& program, const Verdict& verdict, Subject& subject,
                         const GivesUp& gives_up) {
  return Reducer(program, verdict, subject, gives_up).run();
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
  Subject& rest = reduction.part ? *reduction.part : subject;
  const Verdict again = run_trial(returning, rest, verdict.scope);
  if (again.outcome != Outcome::Finding || again.stage != verdict.stage ||
      again.rule() != "result/values")
    return reduction;
  Reduction plainer = reduce_finding(returning, again, rest, gives_up);
  if (!plainer.part) {
    plainer.passes = reduction.passes;
    plainer.part = reduction.part;
  }
  for (Reduction& larger : plainer.larger) {
    if (!larger.part)
      std::tie(larger.passes, larger.part) = std::tie(reduction.passes, reduction.part);
  }
  return plainer;
}

void confirm(Reduction& reduction, Subject& subject) {
  std::vector<Reduction> larger = std::exchange(reduction.larger, {});
  confirm_alone(reduction, subject);
  // The first of them, and if that confirms, by halving what lies between.
  size_t end = reduction.confirmation.confirmed ? 0 : larger.size();
  for (size_t start = 0, scripts = 0; start < end && scripts < kMostScriptsForOneFinding;
       ++scripts) {
    const size_t tried = scripts == 0 ? 0 : (start + end) / 2;
    confirm_alone(larger[tried], subject);
    if (larger[tried].confirmation.confirmed) {
      reduction = std::move(larger[tried]);
      start = tried + 1;
    } else {
      end = tried;
    }
  }
  if (reduction.confirmation.confirmed) name_inner_pass(reduction, subject);
  reduction.part = nullptr;  // It would keep the subject's process alive.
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
  const bool is_absolute = verdict.stage.starts_with('/');
  const std::string pass = verdict.stage.substr(is_absolute ? verdict.stage.rfind('/') + 1 : 0);
  found.name = fmt::format("{} breaks {}", pass, first.rule);
  found.program = program;
  found.passes = split_pipeline(origin.subject);
  found.dialect = origin.dialect;
  found.finding = {first.rule, first.node, first.message, origin.seed, origin.versions};
  if (!verdict.inner_pass.starts_with('/')) found.finding->pass = verdict.inner_pass;
  return found;
}

FindingReport save_finding(const Reduction& reduction, const FindingOrigin& origin,
                           const std::filesystem::path& folder,
                           const std::filesystem::path& case_path) {
  const Verdict& verdict = reduction.verdict;
  const Program& before = verdict.before ? *verdict.before : reduction.program;
  const std::string& node = verdict.diagnostics.at(0).node;
  FindingReport report{.subject = origin.subject,
                       .pass = verdict.inner_pass.empty() ? verdict.stage : verdict.inner_pass,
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
  Case found = finding_case(reduction.program, verdict, origin);
  if (report.confirmed && origin.holders.is_whole) report.reach = reach_in_a_flow(verdict.rule());
  found.finding.value().reach = report.reach;
  report.holders = origin.holders;
  if (!reduction.passes.empty()) found.passes = reduction.passes;
  const std::filesystem::path saved_in = (folder / case_path).parent_path();
  found.passes = with_relative_sources(found.passes, saved_in);
  save_case(found, folder / case_path);
  if (!reduction.confirmation.script.empty()) {
    report.script_path = script_path_for(case_path).generic_string();
    report.script = with_relative_sources(report.script, saved_in);
    boost::replace_all(report.script, quote(kScriptWeights),
                       quote(weights_path_for(case_path).filename().string()));
    write_file(folder / report.script_path, report.script);
  }
  return report;
}

std::vector<std::filesystem::path> files_of_finding(const std::filesystem::path& case_file) {
  std::vector files{case_file, script_path_for(case_file)};
  if (is_weights_file(weights_path_for(case_file))) files.push_back(weights_path_for(case_file));
  std::erase_if(files, [](const auto& file) { return !std::filesystem::exists(file); });
  return files;
}

void remove_finding(const std::filesystem::path& case_file) {
  for (const std::filesystem::path& file : files_of_finding(case_file))
    std::filesystem::remove(file);
}

}  // namespace fxsmith
