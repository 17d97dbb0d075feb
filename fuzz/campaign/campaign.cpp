#include "fuzz/campaign/campaign.h"

#include <algorithm>
#include <deque>
#include <future>

#include "engine/formats/files.h"
#include "engine/passes/pass.h"
#include "fuzz/campaign/folder_lock.h"
#include "fuzz/campaign/hunter.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/schedule.h"
#include "fuzz/grading.h"

namespace fxsmith {
namespace {

constexpr size_t kSubjectsKeptOpen = 6;  // A Python worker takes some hundred megabytes.
constexpr double kReportInterval = 30;
constexpr double kLeastSecondsToGrade = 45;
// Loading PyTorch can take all of a very short turn.
constexpr Seconds kShortestTurn{0.5};

std::vector<std::string> own_subjects(const CampaignOptions& options) {
  std::vector<std::string> names;
  for (const std::string& name : options.subjects) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  if (names.empty()) {
    for (const Pass& pass : passes()) names.push_back(pass.name);
  }
  if (names.size() >= options.shards) {
    size_t at = 0;
    std::erase_if(
        names, [&](const std::string& /*name*/) { return at++ % options.shards != options.shard; });
  }
  return names;
}

// What a run that was killed in the middle of a write has left.
void remove_drafts(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> drafts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == kDraftExtension) drafts.push_back(entry.path());
  }
  for (const std::filesystem::path& draft : drafts) std::filesystem::remove(draft);
}

class Campaign {
 public:
  Campaign(const CampaignOptions& options, std::vector<std::string> names,
           std::atomic<bool>& interrupted)
      : options_(options),
        interrupted_(interrupted),
        ground_{options,
                interrupted,
                Clock::now(),
                load_programs(options.corpus),
                load_findings(options.baseline),
                earlier_findings(options.out, names)},
        names_(std::move(names)),
        streams_((options.jobs + names_.size() - 1) / names_.size()),
        schedule_(names_.size() * streams_, options.jobs,
                  options.runs ? std::nullopt : std::optional(options.seconds)) {
    for (const std::string& name : names_) {
      Ledger& ledger = ledgers_.emplace_back(options.out);
      for (size_t stream = 0; stream < streams_; ++stream) {
        hunters_.emplace_back(ground_, name, ledger, stream, streams_);
      }
    }
  }

  Report run() {
    for (const char* folder : {"corpus", "findings"}) {
      if (std::filesystem::exists(options_.out / folder)) remove_drafts(options_.out / folder);
    }
    std::vector<std::future<void>> jobs;
    jobs.reserve(options_.jobs);
    for (size_t job = 0; job < options_.jobs; ++job) {
      jobs.push_back(
          std::async(std::launch::async, [this] { stop_all_on_error([this] { take_turns(); }); }));
    }
    stop_all_on_error([&] { watch(jobs); });
    Report last = report();
    if (options_.grades && !interrupted_) grade(last);
    // What was found before a subject failed to load is not lost.
    const bool has_results =
        std::ranges::any_of(last.subjects, &SubjectReport::trials) || !last.findings.empty();
    if (has_results) write_reports(last, options_.out);
    for (std::future<void>& job : jobs) job.get();
    if (!has_results) write_reports(last, options_.out);
    return last;
  }

 private:
  void grade(Report& report) {
    const auto can_be_graded = [](const FindingReport& it) { return !it.holders.flows.empty(); };
    if (std::ranges::none_of(report.findings, can_be_graded)) return;
    const double budget = std::max(kLeastSecondsToGrade, options_.runs ? 0 : options_.seconds / 4);
    const GivesUp out_of_time = gives_up_after(Seconds(budget));
    grade_findings(report.findings, options_.out, options_.subject,
                   [&] { return interrupted_ || out_of_time(); });
    std::ranges::sort(report.findings, {}, [](const FindingReport& finding) {
      return std::tuple(!finding.confirmed, finding.reach, finding.subject, finding.calls,
                        finding.cause);
    });
  }

  void stop_all_on_error(const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      interrupted_ = true;
      throw;
    }
  }

  void take_turns() {
    while (const std::optional<Schedule::Turn> turn = schedule_.take(ground_.elapsed())) {
      if (interrupted_) return;
      Hunter& hunter = hunters_[turn->hunter];
      const size_t before = hunter.discoveries();
      GivesUp had_a_chance;
      hunter.hunt_until([&] {
        if (!had_a_chance)
          had_a_chance = gives_up_after(std::min(kShortestTurn, Seconds(options_.seconds / 20)));
        return ground_.elapsed() >= turn->until && had_a_chance();
      });
      if (hunters_.size() > std::max(kSubjectsKeptOpen, options_.jobs) || hunter.is_done())
        hunter.rest();
      schedule_.give_back(turn->hunter, hunter.discoveries() - before, hunter.is_done());
    }
  }

  void watch(const std::vector<std::future<void>>& jobs) {
    ProgressLine progress;
    double next_line = 0.5;
    double next_report = kReportInterval;
    for (const std::future<void>& job : jobs) {
      while (job.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (ground_.elapsed() < next_line) continue;
        const Report so_far = report();
        next_line = so_far.seconds + 0.5;
        progress.show(so_far, options_.runs ? std::nullopt
                                            : std::optional(options_.seconds - so_far.seconds));
        if (so_far.seconds < next_report) continue;
        next_report = so_far.seconds + kReportInterval;
        write_reports(so_far, options_.out);
      }
    }
    progress.clear();
  }

  Report report() const {
    Report report{.seed = options_.seed, .seconds = ground_.elapsed()};
    report.versions.emplace("fxsmith", FXSMITH_VERSION);
    std::set<std::string> settled;
    for (size_t at = 0; at < hunters_.size(); ++at) {
      Hunter::Progress progress = hunters_[at].report();
      settled.merge(progress.replayed);
      if (at % streams_ == 0) report.subjects.push_back({.name = progress.subject.name});
      report.subjects.back().merge(progress.subject);
      report.versions.merge(progress.versions);
      std::ranges::move(progress.gone, std::back_inserter(report.gone));
    }
    for (const Ledger& ledger : ledgers_)
      std::ranges::move(ledger.findings(), std::back_inserter(report.findings));
    for (const FindingReport& finding : report.findings) settled.insert(finding.case_path);
    for (const auto& [stored, finding] : ground_.earlier) {
      // A better case of the same cause may have taken its place.
      if (!settled.contains(finding.case_path) && std::filesystem::exists(stored.file))
        report.findings.push_back(finding);
    }
    return report;
  }

  const CampaignOptions& options_;
  std::atomic<bool>& interrupted_;
  HuntingGround ground_;
  std::vector<std::string> names_;
  size_t streams_;  // Of each subject.
  Schedule schedule_;
  std::deque<Ledger> ledgers_;
  std::deque<Hunter> hunters_;
};

}  // namespace

Report run_campaign(const CampaignOptions& options, std::atomic<bool>& interrupted) {
  const std::vector<std::string> names = own_subjects(options);
  const FolderLock lock(options.out);
  require_subjects(names, options.subject);
  CampaignOptions interruptible = options;
  interruptible.subject.interrupted = &interrupted;
  return Campaign(interruptible, names, interrupted).run();
}

}  // namespace fxsmith
