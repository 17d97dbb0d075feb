#include "fuzz/watch/pursuit.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/formats/source_paths.h"
#include "engine/ir/errors.h"
#include "fuzz/recorded.h"
#include "fuzz/watch/whereabouts.h"
#include "fuzz/watch/windows.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

// One pass may be wrong in each partition, and in each test of a suite.
constexpr size_t kPursuitsOfAPass = 3;

// The first mutated buffer that does not start as zeros.
std::optional<std::string> zero_mutated_buffers(Program& program) {
  std::optional<std::string> first;
  for (const OutputSpec& spec : program.signature.outputs) {
    if (spec.kind != OutputKind::BufferMutation) continue;
    Value& stored =
        (program.state_dict.contains(spec.target) ? program.state_dict : program.constants)
            .at(spec.target);
    const Tensor zeros = Tensor::zeros(stored.type());
    if (!first && !has_same_bits(stored, zeros)) first = spec.target;
    stored = zeros;
  }
  return first;
}

}  // namespace

bool Pursuit::pursue(const Suspect& suspect, const std::string& guilty, double seconds) {
  const ObservedStep& step = suspect.step;
  Earlier& earlier = earlier_[{guilty, suspect.verdict.rule()}];
  const size_t most = step.is_own && earlier.is_confirmed ? 1 : kPursuitsOfAPass;
  if (earlier.pursuits >= most) {
    ++earlier.repeats;
    return earlier.is_confirmed;
  }
  ++earlier.pursuits;
  fmt::print(stderr, "fxsmith: {} breaks {}; reducing\n", printable(guilty),
             suspect.verdict.rule());

  Ledger::Entry entry{
      .reduction = {suspect.verdict.excerpt.value_or(*step.before), suspect.verdict},
      .origin = {.subject = step.name,
                 .dialect = step.before->dialect,
                 .holders = {.is_whole = true}},
      .seconds = seconds,
      .subject_seconds = seconds};
  entry.where = whereabouts_of(suspect.verdict, judge_.executor());
  try {
    reduce_and_confirm(suspect, entry);
  } catch (const std::runtime_error& error) {
    entry.reduction.confirmation = {.reason = error.what()};
  }
  Reduction& small = entry.reduction;
  entry.interrupted = options_.interrupted && !small.confirmation.confirmed;
  if (entry.interrupted)
    small = {*step.before, suspect.verdict, {.reason = "the run was interrupted"}};
  // Upstream's step that holds when it is run again is no news; its row says that it differed.
  if (!step.is_own && step.can_be_called && entry.symptoms.rule.empty() && !entry.interrupted)
    return false;
  if (entry.where.node.empty()) entry.where = whereabouts_like(small.program, *step.before);
  forget_sources(small.program);
  small.verdict.stage = entry.symptoms.stage = guilty;
  small.verdict.inner_pass.clear();
  if (entry.symptoms.rule.empty() || entry.interrupted)
    entry.symptoms = symptoms_of(small.program, small.verdict);
  entry.known = is_known(entry);
  const bool is_confirmed = small.confirmation.confirmed;
  earlier.is_confirmed = earlier.is_confirmed || is_confirmed;
  subjects_.close();
  if (!ledger_.absorbs(entry)) ledger_.add(std::move(entry));
  return is_confirmed;
}

std::optional<Excerpt> Pursuit::failing_window(const Program& program, const Verdict& seen,
                                               Subject& live) const {
  const GivesUp out_of_time = gives_up_after(options_.reduction_time);
  const bool is_crash = family_of(seen.rule()) == "crash";
  const auto error_type = [](const Verdict& it) {
    const std::string& message = it.diagnostics.front().message;
    return message.substr(0, message.find(':'));
  };
  for (const Positions& window : windows_of(program)) {
    if (options_.interrupted || out_of_time()) break;
    try {
      Program part = program_of_window(window, {judge_.executor(), program});
      Verdict again = run_trial_as_a_whole(part, live, seen.scope);
      if (again.outcome == Outcome::Finding && again.rule() == seen.rule() &&
          (!is_crash || error_type(again) == error_type(seen))) {
        return Excerpt{std::move(part), std::move(again)};
      }
    } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch): another may do.
    }
  }
  return std::nullopt;
}

std::optional<Excerpt> Pursuit::shown_again(const Suspect& suspect, Subject& live) const {
  const Verdict& seen = suspect.verdict;
  const Program& program = seen.excerpt ? *seen.excerpt : *suspect.step.before;
  if (!seen.excerpt && is_large(program)) {
    const auto is_alike = [&](const Verdict& again) {
      return leaves_it_runnable(again.diagnostics.front()) ==
             leaves_it_runnable(seen.diagnostics.front());
    };
    Verdict aimed = seen;
    // A graph that does not run has no regions, but its wrong node may have kept its name.
    const std::string& node = seen.diagnostics.front().node;
    if (const auto named = NodeIndex(program.graph).position(node);
        named && seen.suspects.empty() && family_of(seen.rule()) != "result")
      aimed.suspects = {{{*named}, node}};
    if (std::optional<Excerpt> part = failing_excerpt(program, aimed, live, is_alike)) return part;
  }
  if (!seen.excerpt && !seen.after && is_large(program)) {
    if (std::optional<Excerpt> part = failing_window(program, seen, live)) return part;
  }
  Verdict again = run_trial_as_a_whole(program, live, seen.scope);
  if (again.outcome == Outcome::Finding) return Excerpt{program, std::move(again)};
  throw Unsupported("run again on a copy of its program, it gave: " + again.str());
}

void Pursuit::reduce_and_confirm(const Suspect& suspect, Ledger::Entry& entry) {
  const ObservedStep& step = suspect.step;
  Reduction& small = entry.reduction;
  Subject* live = subjects_.live(step);
  std::optional<Excerpt> start;
  try {
    if (live == nullptr) throw Unsupported("it cannot be run again on another program");
    start = shown_again(suspect, *live);
  } catch (const Unsupported& limit) {
    // These are the very graphs that the script had, and PyTorch gave both results.
    const bool is_plain = step.is_own && family_of(small.verdict.rule()) == "result";
    small.confirmation = {.confirmed = is_plain, .reason = is_plain ? "" : limit.what()};
    if (is_plain)
      small.verdict.diagnostics.front().note = fmt::format("not reduced: {}", limit.what());
    return;
  }
  const GivesUp out_of_time = gives_up_after(options_.reduction_time);
  const GivesUp gives_up = [&] { return options_.interrupted || out_of_time(); };
  small = without_needless_mutation(reduce_finding(start->program, start->verdict, *live, gives_up),
                                    *live, gives_up);
  entry.origin.subject = live->name();
  entry.origin.versions = live->facts().versions;

  const auto confirms = [&](Subject& portable) {
    Reduction again{small.program, run_trial(small.program, portable, small.verdict.scope)};
    if (again.verdict.outcome != Outcome::Finding || again.verdict.rule() != small.verdict.rule())
      return false;
    confirm(again, portable);
    if (again.confirmation.confirmed) small = std::move(again);
    return small.confirmation.confirmed;
  };
  if (const std::optional<std::string> name = subjects_.first_portable(step, confirms)) {
    entry.origin.subject = *name;
  } else {
    confirm(small, *live);
    // No model may export to what the pass was given, yet it has failed in the script and in a
    // fork.
    const bool is_beyond_doubt = step.is_own || family_of(suspect.verdict.rule()) == "crash";
    if (!small.confirmation.confirmed && is_beyond_doubt && !options_.interrupted)
      small.confirmation = {.confirmed = true};
  }
  if (step.application.artifact) explain_lost_state(suspect, small);
  if (!step.input_format.is_none()) {
    small.verdict.diagnostics.front().note =
        fmt::format("the script feeds it another layout than {}, for which it was exported",
                    step.input_format.str());
  }
  entry.symptoms = symptoms_of(small, live->facts());
}

void Pursuit::explain_lost_state(const Suspect& suspect, Reduction& reduction) {
  Program zeroed = *suspect.step.before;
  const std::optional<std::string> buffer = zero_mutated_buffers(zeroed);
  if (!buffer || family_of(reduction.verdict.rule()) != "result") return;
  const Verdict verdict = judge_recorded(zeroed, suspect.step.application, {suspect.step.name},
                                         judge_.executor(), Scope::Results);
  if (verdict.outcome != Outcome::Held) return;
  reduction.verdict.diagnostics.front().note = fmt::format(
      "the file lacks the first value of the mutated buffer '{}', and starts from zeros; "
      "InitializedMutableBufferPass stores it",
      *buffer);
}

bool Pursuit::is_known(const Ledger::Entry& entry) {
  const Symptoms& found = entry.symptoms;
  const auto has_its_cause = [&](const StoredProgram& stored) {
    if (stored.passes.empty() ||
        name_of_pass(stored.passes.back()) != name_of_pass(entry.origin.subject))
      return false;
    Symptoms known = symptoms_of(stored.program, {.diagnostics = {{stored.rule}}});
    std::tie(known.stage, known.site, known.was_hidden) =
        std::tie(found.stage, found.site, found.was_hidden);
    known.told_by_operators = found.told_by_operators;
    // A stored case does not say which operators its pass names.
    known.named_operators = found.named_operators;
    const bool shares_operator =
        std::ranges::find_first_of(known.operators, found.operators) != known.operators.end();
    return same_cause(known, found) && (shares_operator || found.named_operators.empty());
  };
  const auto known = std::ranges::find_if(options_.baseline, has_its_cause);
  if (known != options_.baseline.end()) met_.insert(known->file);
  return known != options_.baseline.end();
}

std::vector<FindingReport> Pursuit::findings() const {
  std::vector<FindingReport> found = ledger_.findings();
  for (FindingReport& finding : found) {
    const auto earlier = earlier_.find({finding.pass, finding.diagnostic.rule});
    if (earlier != earlier_.end()) finding.hits += earlier->second.repeats;
  }
  return found;
}

std::vector<std::string> Pursuit::gone(const std::vector<StepReport>& steps) const {
  std::vector<std::string> files;
  for (const StoredProgram& stored : options_.baseline) {
    if (stored.passes.empty() || met_.contains(stored.file)) continue;
    size_t held = 0;
    size_t others = 0;
    for (const StepReport& step : steps) {
      if (step.pass.ends_with(name_of_pass(stored.passes.back())))
        ++(step.outcome == Outcome::Held ? held : others);
    }
    if (held > 0 && others == 0) files.push_back(stored.file.string());
  }
  return files;
}

}  // namespace fxsmith
