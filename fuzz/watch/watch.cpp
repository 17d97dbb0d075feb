#include "fuzz/watch/watch.h"

#include <fmt/core.h>

#include <csignal>
#include <thread>

#include "bridge/messages.h"
#include "fuzz/campaign/folder_lock.h"
#include "fuzz/campaign/stored_findings.h"
#include "fuzz/watch/neighbours.h"
#include "fuzz/watch/watcher.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

// For a script that has had the signal too, from whoever signalled the whole group.
constexpr Seconds kTimeToEndByItself{2};

// They would pass for this run's. The baseline has been read by now, and may be that very folder.
void remove_earlier_findings(const std::filesystem::path& out) {
  if (!std::filesystem::exists(out / "report.json")) return;
  const Report earlier = read_report(out / "report.json");
  if (earlier.kind != Report::Kind::Watch && !earlier.findings.empty())
    throw InputError(out.string() + ": it holds a campaign's findings; choose another --out");
  for (const FindingReport& finding : earlier.findings)
    remove_finding(out / "findings" / std::filesystem::path(finding.case_path).filename());
}

class Watch {
 public:
  Watch(const WatchOptions& options, std::vector<StoredProgram> baseline, WatchedScript& script,
        Interruption& interruption)
      : options_(options),
        script_(script),
        interruption_(interruption),
        subjects_(script, options.subject, options.out),
        judge_(subjects_, options.subject),
        pursuit_(subjects_, judge_,
                 {options.out, std::move(baseline), Seconds(options.reduction_seconds),
                  interruption.is_set}),
        blame_(pursuit_, subjects_, table_),
        watcher_({script, judge_, blame_, table_}, options.fuzz_seconds > 0) {}

  Report run() {
    Report report{.kind = Report::Kind::Watch, .versions = {{"fxsmith", FXSMITH_VERSION}}};
    bool has_finished = false;
    while (const std::optional<Value> event = script_.next_event(interruption_.is_set)) {
      has_finished = field(*event, "event") == "finished";
      try {
        has_finished ? finish(*event, report) : take(*event);
      } catch (const std::exception& error) {
        fmt::print(stderr, "fxsmith: a step went unjudged: {}\n", printable(error.what()));
      }
      judge_.tidy();
      script_.let_go_on(watcher_.kept());
    }
    if (!has_finished) report.findings = pursuit_.findings();
    report.steps = table_.rows();
    report.gone = pursuit_.gone(report.steps);
    report.seconds = blame_.seconds();
    subjects_.close();
    script_.leave();
    if (interruption_.is_set) {
      report.script_status = 128 + SIGINT;
      write_reports(report, options_.out);
      pass_signal_on();
    }
    if (const int status = script_.wait(); status != 0) report.script_status = status;
    write_reports(report, options_.out);
    return report;
  }

 private:
  void take(const Value& event) {
    const Value& name = field(event, "event");
    if (name == "began") watcher_.began(event);
    if (name == "ended") watcher_.ended(event);
    if (name == "ran") watcher_.ran(event);
  }

  void finish(const Value& event, Report& report) {
    report.script_status = field(event, "has_failed") == true ? 1 : 0;
    for (const auto& [package, version] : field(event, "versions").as<Dict>().entries)
      report.versions[package] = version.as<std::string>();
    watcher_.finish();
    report.findings = pursuit_.findings();
    if (options_.fuzz_seconds == 0) return;
    report.seed = options_.seed;
    const CampaignOptions campaign{.seconds = options_.fuzz_seconds,
                                   .seed = options_.seed,
                                   .baseline = options_.baseline,
                                   .out = options_.out};
    fuzz_neighbours(watcher_.own_passes(), subjects_, judge_, campaign, interruption_.is_set,
                    report);
  }

  void pass_signal_on() {
    const GivesUp has_had_time = gives_up_after(kTimeToEndByItself);
    while (interruption_.signal_to_pass_on != 0 && !script_.has_ended() && !has_had_time())
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (interruption_.signal_to_pass_on != 0) script_.send_signal(interruption_.signal_to_pass_on);
  }

  const WatchOptions& options_;
  WatchedScript& script_;
  Interruption& interruption_;
  StepTable table_;
  StepSubjects subjects_;
  StepJudge judge_;
  Pursuit pursuit_;
  Blame blame_;
  Watcher watcher_;
};

}  // namespace

Report run_watch(const WatchOptions& options, Interruption& interruption) {
  WatchOptions own = options;
  own.subject.interrupted = &interruption.is_set;
  own.out = std::filesystem::absolute(options.out);  // The script may go to another folder.
  std::vector<StoredProgram> baseline = load_findings(options.baseline);
  const FolderLock lock(options.out);
  remove_earlier_findings(options.out);
  const auto script = options.socket
                          ? std::make_unique<WatchedScript>(*options.socket)
                          : std::make_unique<WatchedScript>(options.subject.python, options.words);
  return Watch(own, std::move(baseline), *script, interruption).run();
}

}  // namespace fxsmith
