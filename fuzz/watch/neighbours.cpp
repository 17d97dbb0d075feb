#include "fuzz/watch/neighbours.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/equality.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/watch/whereabouts.h"
#include "generators/choice_sources.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kRegionsSeeded = 6;
constexpr size_t kSlicesSeeded = 24;

std::vector<Program> seeds_from(const ObservedStep& step, Executor& executor, uint64_t seed) {
  const Program& before = *step.before;
  if (!is_large(before)) return {before};
  std::vector<Program> seeds;
  std::vector<Region> regions =
      changed_regions(before, step.application.after.value_or(before), "");
  regions.resize(std::min(regions.size(), kRegionsSeeded));
  for (const Region& region : regions) {
    std::vector<Program> around = excerpts_around(region, before, {executor, before});
    if (!around.empty()) seeds.push_back(std::move(around[around.size() / 2]));
  }
  ProgramGenerator generator({.dialect = std::min(before.dialect, Dialect::Core)});
  SeededChoices choices(seed);
  for (size_t count = 0; count < kSlicesSeeded; ++count)
    seeds.push_back(generator.slice(before, choices));
  return seeds;
}

std::optional<Program> result_of(Subject& subject, const Program& program) {
  return subject.apply(0, subject.prepare(program).value_or(program)).after;
}

// One that its cases can name, if that does to `sample` what the script's own object does.
std::string subject_for(const ObservedStep& step, const Program& sample, StepSubjects& subjects,
                        const std::filesystem::path& out) {
  Subject* live = subjects.live(step);
  if (live == nullptr) throw Unsupported("it cannot be run on another program");
  const std::optional<Program> wanted = result_of(*live, sample);
  const std::optional<std::string> portable = subjects.first_portable(step, [&](Subject& other) {
    const std::optional<Program> found = result_of(other, sample);
    return found && wanted && same_program(*found, *wanted);
  });
  if (!portable) return live->name();
  return portable->starts_with("subjects/") ? (out / *portable).string() : *portable;
}

void add_campaign(Report campaign, const std::string& pass, const std::string& folder,
                  Report& report) {
  for (SubjectReport& subject : campaign.subjects) {
    subject.name = pass;
    report.subjects.push_back(std::move(subject));
  }
  for (FindingReport& finding : campaign.findings) {
    finding.subject = finding.pass = pass;
    finding.case_path.insert(0, folder + "/");
    if (!finding.script_path.empty()) finding.script_path.insert(0, folder + "/");
    report.findings.push_back(std::move(finding));
  }
}

}  // namespace

void fuzz_neighbours(const NameMap<ObservedStep>& passes, StepSubjects& subjects, StepJudge& judge,
                     const CampaignOptions& options, std::atomic<bool>& interrupted,
                     Report& report) {
  // A pass that is wrong on the model itself would only be found again.
  std::vector<const ObservedStep*> held;
  for (const auto& [name, step] : passes) {
    if (std::ranges::none_of(report.findings, [&](const FindingReport& finding) {
          return finding.pass == name && finding.is_new();
        })) {
      held.push_back(&step);
    }
  }
  for (const ObservedStep* step : held) {
    if (interrupted) return;
    fmt::print(stderr, "fxsmith: fuzzing {}\n", printable(step->name));
    const std::string folder = "fuzz/" + file_name_for(step->name);
    try {
      const TemporaryFolder corpus;
      std::vector<Program> seeds = seeds_from(*step, judge.executor(), options.seed);
      for (Program& seed : seeds) {
        forget_sources(seed);
        save_corpus_entry(corpus.path(), "", seed);
      }
      CampaignOptions own = options;
      own.subjects = {subject_for(*step, seeds.front(), subjects, options.out)};
      subjects.close();
      own.seconds = options.seconds / static_cast<double>(held.size());
      own.dialect = step->before->dialect;
      own.corpus = {corpus.path()};
      own.out = options.out / folder;
      own.subject = subjects.options_for(*step);
      own.grades = false;
      add_campaign(run_campaign(own, interrupted), step->name, folder, report);
    } catch (const std::runtime_error& error) {
      report.subjects.push_back({.name = step->name, .reasons = {{error.what(), 1}}});
    }
  }
}

}  // namespace fxsmith
