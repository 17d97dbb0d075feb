#include "fuzz/replay/replay.h"

#include <fmt/format.h>

#include "engine/checks/check.h"
#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/source_paths.h"
#include "engine/ir/errors.h"
#include "fuzz/grading.h"
#include "fuzz/reducer.h"
#include "fuzz/triage/signature.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr Seconds kTimeToGrade{120};

std::vector<Dialect> dialects_to_try(Subject& subject, const Program& program) {
  std::vector<Dialect> dialects = subject.facts().dialects;
  const bool is_aten = program.dialect == Dialect::Aten;
  std::erase_if(dialects, [&](Dialect dialect) { return is_aten != (dialect == Dialect::Aten); });
  return dialects.empty() ? std::vector{subject.facts().dialects.at(0)} : dialects;
}

std::string label_of(const Case& stored, const std::filesystem::path& file) {
  return file.string() + (stored.model.empty() ? "" : " (" + stored.model + ")");
}

void print_evidence(const Verdict& verdict) {
  if (verdict.outcome == Outcome::Held && verdict.elements.compared < verdict.elements.all)
    fmt::print("  {} of {} elements were compared\n", verdict.elements.compared,
               verdict.elements.all);
  for (const Diagnostic& diagnostic : verdict.hygiene)
    fmt::print("  hygiene, which fails under --strict: {}\n", printable(diagnostic.str()));
}

ExitStatus reduce_replayed(const Case& stored, const Replay& replay,
                           const std::filesystem::path& output, const ReplayOptions& options,
                           const GivesUp& gives_up) {
  if (!replay.subject) {
    const Program small = reduce_invalid_program(*stored.program, gives_up);
    const Verdict verdict{.stage = replay.verdict.stage,
                          .diagnostics = check_program(small).diagnostics};
    save_case(finding_case(small, verdict, {}), output);
    fmt::print("{}\n{}", printable(verdict.diagnostics.front().str()),
               printable(graph_text(small)));
    return kFailed;
  }
  Reduction reduction = reduce_finding(*stored.program, replay.verdict, *replay.subject, gives_up);
  confirm(reduction, *replay.subject);
  const FindingOrigin origin{.subject = replay.subject->name(),
                             .dialect = replay.dialect,
                             .seed = stored.finding ? stored.finding->seed : std::nullopt,
                             .versions = replay.subject->facts().versions,
                             .holders = replay.subject->facts().holders};
  std::vector found{save_finding(reduction, origin, output.parent_path(), output.filename())};
  if (options.grades)
    grade_findings(found, output.parent_path(), options.subject_options,
                   gives_up_after(kTimeToGrade));
  const FindingReport& finding = found.front();
  fmt::print("{}", finding_text(finding, output.parent_path()));
  return finding.confirmed ? kFailed : kNothingShown;
}

}  // namespace

Replay replay_case(const Case& stored, const std::filesystem::path& file, ReplayOptions options) {
  if (!stored.program)
    throw InputError(fmt::format("{}: '{}' has no program", file.string(), stored.name));
  const Program& program = *stored.program;
  if (options.subject.empty()) {
    for (const std::string& pass : stored.passes)
      options.subject += (options.subject.empty() ? "" : ",") + pass;
    options.subject_options.base =
        folder_of_sources(stored.passes, std::filesystem::absolute(file).parent_path());
  }
  Replay replay;
  if (Diagnostics own = check_program(program).diagnostics; !own.empty()) {
    replay.verdict = {
        .outcome = Outcome::Finding, .stage = "the program", .diagnostics = std::move(own)};
    return replay;
  }
  if (options.subject.empty()) return replay;
  replay.subject = open_subject(options.subject, options.subject_options);
  const std::optional<Dialect> given = options.dialect ? options.dialect : stored.dialect;
  for (const Dialect dialect :
       given ? std::vector{*given} : dialects_to_try(*replay.subject, program)) {
    replay.subject->use_dialect(dialect);
    Verdict verdict = stored.finding && !options.subject_options.strict
                          ? replay_trial(program, *replay.subject, stored.finding->rule)
                          : run_trial(program, *replay.subject, options.subject_options.scope());
    const bool fired = verdict.changed || verdict.outcome == Outcome::Finding;
    if (fired || !replay.dialect) {
      replay.verdict = std::move(verdict);
      replay.dialect = dialect;
    }
    if (fired) break;
  }
  return replay;
}

ExitStatus report_replay(const Case& stored, const std::filesystem::path& file,
                         const ReplayOptions& options) {
  const Replay replay = replay_case(stored, file, options);
  const Verdict& verdict = replay.verdict;
  fmt::print("{}: {}\n", printable(label_of(stored, file)), printable(verdict.str()));
  print_evidence(verdict);
  if (verdict.outcome != Outcome::Finding) {
    const bool judged = verdict.outcome == Outcome::Held || verdict.outcome == Outcome::Refused;
    return judged ? kHeld : kNothingShown;
  }
  if (replay.subject && stored.finding) {
    const Symptoms symptoms = symptoms_of({*stored.program, verdict}, replay.subject->facts());
    fmt::print("  signature: {}\n", printable(signature_of(symptoms)));
  }
  const Program& shown = verdict.before ? *verdict.before : *stored.program;
  constexpr size_t kShownNodes = 60;
  if (verdict.excerpt) fmt::print("  in this part of the model, on the values that reach it\n");
  if (shown.graph.nodes.size() <= kShownNodes) {
    fmt::print("{}", before_and_after_text(graph_text(shown), result_text(verdict),
                                           verdict.diagnostics.front()));
  }
  return kFailed;
}

ExitStatus reduce_file(const std::filesystem::path& file, const std::filesystem::path& output,
                       const ReplayOptions& options, double seconds) {
  if (!is_case_file(output))
    throw InputError(fmt::format("{}: the extension must be .yaml", output.string()));
  std::vector<Case> models = load_cases(file);
  if (models.size() != 1 && extension_of(file) != ".pt2") models = {load_case(file)};
  for (const Case& stored : models) {
    const Replay replay = replay_case(stored, file, options);
    if (replay.verdict.outcome == Outcome::Finding)
      return reduce_replayed(stored, replay, output, options, gives_up_after(Seconds(seconds)));
    if (!replay.subject && &stored == &models.back()) {
      throw InputError(
          fmt::format("{}: it breaks no rule and names no pass; give a SUBJECT", file.string()));
    }
    if (!replay.subject) continue;
    const Outcome outcome = replay.verdict.outcome;
    const bool was_judged = outcome == Outcome::Held || outcome == Outcome::Refused;
    fmt::print("{}: {}: {}\n", printable(label_of(stored, file)),
               was_judged ? "there is no failure to reduce" : "it could not be tested",
               printable(replay.verdict.str()));
  }
  return kNothingShown;
}

}  // namespace fxsmith
