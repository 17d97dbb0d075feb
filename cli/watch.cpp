#include "fuzz/watch/watch.h"

#include <fmt/core.h>

#include <csignal>
#include <random>

#include "cli/commands.h"
#include "reports/text.h"

namespace fxsmith::cli {
namespace {

Interruption interruption;

void end_watch(int signal, siginfo_t* sender, void* /*context*/) {
  interruption.signal_to_pass_on = sender->si_code == SI_KERNEL ? 0 : signal;
  interruption.is_set = true;
}

// As `python` does, it leaves all that follows the script's name to the script.
std::vector<std::string> script_words(const CLI::App& command) {
  std::vector<std::string> words = command.remaining();
  if (!words.empty() && words.front() == "--") words.erase(words.begin());
  if (words.empty() || (words.front() == "-m" && words.size() < 2))
    throw CLI::RequiredError("SCRIPT, or -m MODULE,");
  if (words.front() != "-m" && words.front().starts_with('-'))
    throw CLI::ExtrasError({words.front()});
  if (words.front() != "-m" && !std::filesystem::is_regular_file(words.front()))
    throw InputError("there is no file " + words.front());
  return words;
}

}  // namespace

Action declare_watch(CLI::App& command) {
  const auto options = std::make_shared<WatchOptions>();
  options->seed = std::random_device()();
  command.prefix_command();
  command.footer("After the options come SCRIPT [ARG...] or -m MODULE [ARG...], as for python.");
  command.add_option("--out", options->out,
                     "The folder for reports and findings (default: fxsmith_watch)");
  command.add_option("--baseline", options->baseline, "Cases of known findings, which fail no run")
      ->allow_extra_args(false);
  command
      .add_option("--fuzz", options->fuzz_seconds,
                  "Seconds in all to fuzz your own passes afterwards")
      ->check(CLI::PositiveNumber);
  command.add_option("--seed", options->seed, "For --fuzz. Default: a random one");
  command
      .add_option("--reduce-time", options->reduction_seconds,
                  "Seconds to shrink a finding for at most (default: 300)")
      ->check(CLI::PositiveNumber);
  command.add_option("--attach", options->socket)->group("");  // For fxsmith.watch().
  add_subject_options(command, options->subject);
  command.remove_option(command.get_option("--through-export"));
  return [&command, options] {
    if (!options->socket) options->words = script_words(command);
    struct sigaction action{};
    action.sa_sigaction = end_watch;
    action.sa_flags =
        static_cast<int>(SA_SIGINFO | SA_RESETHAND);  // A second one ends the run at once.
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    std::signal(SIGXFSZ, SIG_DFL);  // The script would inherit that it is ignored.
    const Report report = run_watch(*options, interruption);
    fmt::print(stderr, "\n{}", watch_text(report, options->out));
    return report.exit_status();
  };
}

}  // namespace fxsmith::cli
