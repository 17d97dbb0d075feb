#include "conformance/differential.h"

#include <fmt/core.h>

#include <algorithm>

#include "conformance/divergence.h"
#include "conformance/upstream.h"
#include "engine/checks/check.h"
#include "engine/formats/case/errors.h"
#include "engine/formats/files.h"
#include "engine/ir/equality.h"
#include "engine/passes/pass.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"
#include "generators/shrink/shrink.h"

namespace fxsmith {
namespace {

double seconds_after(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The campaign for one pass.
class PassComparison {
 public:
  PassComparison(const std::string& pass, Upstream& upstream, const DifferentialOptions& options)
      : pass_(pass),
        ours_(open_subject(pass, options.subject_options)),
        upstream_(upstream),
        options_(options),
        generator_({.unlifted = pass == "lift-constants", .policy = {.unlifted = 1}}) {}

  void try_one(Choices& choices) {
    generator_.start_batch(choices);
    const Program program = generator_.generate(choices);
    ++programs_;
    try {
      Judgement judgement = judge(program);
      for (const std::string_view name : judgement.known) ++known_[std::string(name)];
      if (judgement.divergence) return record(program, *judgement.divergence);
      if (judgement.changed) ++changed_and_agreed_;
    } catch (const Unsupported& reason) {
      ++skipped_[reason.what()];
    }
  }

  void add_rows(Report& report) const {
    using Status = CaseReport::Status;
    const auto add = [&](const std::string& name, Status status, std::string detail) {
      report.cases.push_back({.name = pass_ + ": " + name,
                              .file = pass_,
                              .system = pass_,
                              .implementation = "differential",
                              .status = status,
                              .detail = std::move(detail)});
    };
    const std::string agreed =
        fmt::format("{}: {} programs, of which it changed {} as upstream did", pass_, programs_,
                    changed_and_agreed_);
    add("agreement", changed_and_agreed_ > 0 ? Status::Passed : Status::Skipped, agreed);
    for (const auto& [name, count] : known_) {
      add(name, Status::KnownDifference, fmt::format("in {} programs", count));
    }
    for (const auto& [reason, count] : skipped_) {
      add(reason, Status::Skipped, fmt::format("{} programs for {}: {}", count, pass_, reason));
    }
    for (const auto& [kind, found] : unexplained_) {
      add(kind, Status::Failed, fmt::format("in {} programs\n{}", found.count, found.detail));
      report.cases.back().file = found.file;
      report.cases.back().line = 1;
    }
  }

 private:
  struct Judgement {
    std::optional<Divergence> divergence;  // What the known ones leave over.
    std::vector<std::string_view> known;
    bool changed = false;
  };
  struct Unexplained {
    size_t count = 0;
    std::string detail;
    std::string file;
  };

  Judgement judge(const Program& program) {
    PassResults results{pass_, program, ours_->apply(0, program), upstream_.apply(pass_, program)};
    Judgement judgement{find_divergence(results)};
    judgement.changed =
        results.ours.after && results.theirs.after && !same_program(program, *results.ours.after);
    for (const KnownDivergence& known : known_divergences()) {
      if (!judgement.divergence || known.pass != pass_ || !known.remove(results)) continue;
      judgement.known.push_back(known.pinned_by);
      judgement.divergence = find_divergence(results);
    }
    return judgement;
  }

  void record(const Program& program, const Divergence& divergence) {
    Unexplained& found = unexplained_[divergence.kind];
    if (found.count++ > 0) return;
    found.detail = divergence.detail;
    const auto diverges_alike = [&](const Program& candidate) {
      try {
        if (!check_program(candidate).diagnostics.empty()) return false;
        const std::optional<Divergence> again = judge(candidate).divergence;
        if (!again || again->kind != divergence.kind) return false;
        found.detail = again->detail;
        return true;
      } catch (const Unsupported&) {
        return false;
      }
    };
    const auto start = std::chrono::steady_clock::now();
    const Program small =
        shrink(program, diverges_alike, [&] { return seconds_after(start) > 10; });
    const std::string text =
        case_text({.name = pass_ + " differs from upstream", .program = small, .passes = {pass_}});
    found.detail += "on the program\n" + graph_text(small);
    found.file = pass_;
    if (options_.out.empty()) return;
    found.file =
        options_.out / "differences" / fmt::format("{}-{}.yaml", pass_, unexplained_.size());
    write_file(found.file, text);
  }

  std::string pass_;
  std::unique_ptr<Subject> ours_;
  Upstream& upstream_;
  const DifferentialOptions& options_;
  ProgramGenerator generator_;
  size_t programs_ = 0;
  size_t changed_and_agreed_ = 0;
  Tally known_;
  Tally skipped_;
  NameMap<Unexplained> unexplained_;
};

}  // namespace

Report run_differential(const DifferentialOptions& options) {
  Upstream upstream(options.subject_options);
  const std::vector<std::string>& known = upstream.passes();
  std::vector<PassComparison> comparisons;
  for (const std::string& pass : options.passes.empty() ? known : options.passes) {
    if (std::ranges::count(known, pass) == 0) {
      throw InputError(cases::unknown_word("upstream pass", pass, {known.begin(), known.end()}));
    }
    comparisons.emplace_back(pass, upstream, options);
  }
  const auto start = std::chrono::steady_clock::now();
  SeededChoices choices(options.seed);
  for (size_t run = 0; options.runs ? run < *options.runs : seconds_after(start) < options.seconds;
       ++run) {
    for (PassComparison& comparison : comparisons) comparison.try_one(choices);
  }
  Report report{.kind = Report::Kind::Conformance,
                .seed = options.seed,
                .seconds = seconds_after(start),
                .versions = upstream.versions()};
  for (const PassComparison& comparison : comparisons) comparison.add_rows(report);
  return report;
}

}  // namespace fxsmith
