#include "cli/cluster.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <set>
#include <system_error>

#include "bridge/python_launch.h"
#include "engine/ir/errors.h"
#include "fuzz/campaign/folder_lock.h"

namespace fxsmith::cli {
namespace {

// What every stretch is given as it was typed.
std::vector<std::string> forwarded_words(const CLI::App& command) {
  const std::set<std::string> drivers_own{"--ray",  "--stretch", "--time", "--runs",
                                          "--seed", "--jobs",    "--out",  "--python"};
  std::vector<std::string> words;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional() || drivers_own.contains(option->get_name())) continue;
    for (const std::string& value : option->results()) {
      words.push_back(fmt::format("{}={}", option->get_name(), value));
    }
  }
  return words;
}

}  // namespace

void add_cluster_options(CLI::App& command, ClusterOptions& options) {
  CLI::Option* ray = command
                         .add_option("--ray", options.address,
                                     "Run on Ray: local, auto, or the address of a cluster")
                         ->type_name("ADDRESS")
                         ->excludes("--shard");
  command
      .add_option("--stretch", options.stretch,
                  "Seconds between the reports of a Ray worker (default: 120)")
      ->check(CLI::Range(1.0, 1e6))
      ->needs(ray);
}

void become_cluster_driver(const CLI::App& command, const ClusterOptions& cluster,
                           const CampaignOptions& campaign) {
  std::vector<std::string> own{
      "--address=" + cluster.address,
      "--command=" + std::filesystem::read_symlink("/proc/self/exe").string(),
      "--out=" + campaign.out.string(),
      fmt::format("--seed={}", campaign.seed),
      fmt::format("--seconds={}", campaign.seconds),
      fmt::format("--stretch={}", cluster.stretch)};
  if (campaign.runs) own.push_back(fmt::format("--runs={}", *campaign.runs));
  if (command.count("--jobs") > 0) own.push_back(fmt::format("--jobs={}", campaign.jobs));
  for (const std::string& subject : campaign.subjects) own.push_back("--forward=" + subject);
  for (const std::string& word : forwarded_words(command)) own.push_back("--forward=" + word);

  std::vector<std::string> words = python_command(campaign.subject.python, "fxsmith.cluster");
  words.insert(words.end() - 1, own.begin(), own.end());  // The last word is the launcher's.
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  const FolderLock lock(campaign.out);
  lock.keep_across_exec();
  execvp(pointers.front(), pointers.data());
  throw InputError(
      fmt::format("cannot run {}: {}", words.front(), std::generic_category().message(errno)));
}

}  // namespace fxsmith::cli
