#include <fmt/core.h>

#include <csignal>
#include <random>

#include "cli/cluster.h"
#include "cli/commands.h"
#include "engine/passes/pass.h"
#include "fuzz/campaign/campaign.h"
#include "reports/text.h"

namespace fxsmith::cli {
namespace {

std::atomic<bool> interrupted = false;
// Counted before main, which is where an embedder registers passes.
const size_t kBuiltInPasses = passes().size();

void wind_up(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);  // A second one ends the run at once.
}

void add_shard_option(CLI::App& command, CampaignOptions& options) {
  command
      .add_option_function<std::pair<size_t, size_t>>(
          "--shard",
          [&options](const std::pair<size_t, size_t>& shard) {
            if (shard.first < 1 || shard.first > shard.second) {
              throw CLI::ValidationError("--shard", "expected I/N with I from 1 to N");
            }
            options.shard = shard.first - 1;
            options.shards = shard.second;
          },
          "Take part I of N, counted from 1")
      ->delimiter('/')
      ->type_name("I/N");
}

}  // namespace

Action declare_fuzz(CLI::App& command) {
  const auto options = std::make_shared<CampaignOptions>();
  options->seed = std::random_device()();
  options->isolate = passes().size() > kBuiltInPasses;
  command.add_option("SUBJECT", options->subjects,
                     "A built-in pass, a flow, file.py:name or module:name; a,b is a pipeline");
  CLI::Option* time =
      command.add_option("--time", options->seconds, "Seconds in all (default: 60)")
          ->check(CLI::PositiveNumber);
  command.add_option("--runs", options->runs, "Trials of each subject")
      ->check(CLI::NonNegativeNumber)
      ->excludes(time);
  command.add_option("--seed", options->seed, "Default: a random one");
  command.add_option("-j,--jobs", options->jobs, "Default: 1")->check(CLI::Range(1, 1024));
  add_dialect_option(command, options->dialect);
  command.add_option("--corpus", options->corpus, "Programs to start from; only read")
      ->allow_extra_args(false);
  command.add_option("--baseline", options->baseline, "Cases of known findings, which fail no run")
      ->allow_extra_args(false);
  command.add_option("--max-findings", options->max_findings, "Leave a subject after so many")
      ->check(CLI::PositiveNumber);
  command.add_flag("--blind", options->blind, "Do not aim at the subject");
  add_reach_option(command, options->grades);
  command.add_flag("--isolate", options->isolate, "Run built-in passes in a child process too");
  add_shard_option(command, *options);
  add_generator_options(command, options->generator);
  add_subject_options(command, options->subject);
  command.add_option("--out", options->out, "The folder for reports, findings and the corpus")
      ->required();
  const auto cluster = std::make_shared<ClusterOptions>();
  add_cluster_options(command, *cluster);
  return [&command, options, cluster] {
    std::signal(SIGINT, wind_up);
    std::signal(SIGTERM, wind_up);
    fmt::print(stderr, "seed {}\n", options->seed);
    if (!cluster->address.empty()) become_cluster_driver(command, *cluster, *options);
    const Report report = run_campaign(*options, interrupted);
    fmt::print("{}", campaign_text(report, options->out));
    return report.exit_status();
  };
}

}  // namespace fxsmith::cli
