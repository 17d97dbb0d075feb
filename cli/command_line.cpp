#include "cli/command_line.h"

#include <fmt/core.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "cli/commands.h"
#include "engine/formats/program_file.h"
#include "engine/ir/errors.h"
#include "generators/motifs.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

struct Subcommand {
  const char* name;
  const char* summary;
  cli::Action (*declare)(CLI::App&);
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"watch", "Check every pass that an export script runs", cli::declare_watch},
    {"check", "Run the rules on programs", cli::declare_check},
    {"run", "Interpret a program", cli::declare_run},
    {"opt", "Apply built-in passes, or convert between formats", cli::declare_opt},
    {"show", "Print or draw a program", cli::declare_show},
    {"gen", "Write random valid programs", cli::declare_gen},
    {"fuzz", "Test passes on generated programs", cli::declare_fuzz},
    {"reduce", "Shrink a failing case or model", cli::declare_reduce},
    {"repro", "Replay failures", cli::declare_repro},
    {"conform", "Run conformance cases", cli::declare_conform},
    {"differ", "Compare built-in passes with upstream's on generated programs",
     cli::declare_differ},
    {"report", "Merge the reports of several runs", cli::declare_report},
    {"list", "List passes, rules, operators or upstream subjects", cli::declare_list},
});

int complain(const std::exception& error, ExitStatus status) {
  fmt::print(stderr, "fxsmith: {}\n", printable(error.what()));
  return status;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  CLI::App app("Finds what is wrong with a torch.export or ExecuTorch graph pass.", "fxsmith");
  app.set_version_flag("--version", FXSMITH_VERSION);
  app.require_subcommand(1);
  std::map<const CLI::App*, cli::Action> actions;
  for (const Subcommand& subcommand : kSubcommands) {
    CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary);
    actions[command] = subcommand.declare(*command);
  }
  try {
    app.parse(argc, argv);
    std::signal(SIGXFSZ,
                SIG_IGN);  // A limit on file size then fails the write, as a full disk does.
    const ExitStatus status = actions.at(app.get_subcommands().front())();
    if (std::fflush(stdout) != 0) {
      throw std::system_error(errno, std::generic_category(), "the output cannot be written");
    }
    return status;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kHeld : kBadInput;
  } catch (const Unsupported& error) {
    return complain(error, kNothingShown);
  } catch (const std::bad_alloc&) {
    return complain(std::runtime_error("it has run out of memory"), kBadInput);
  } catch (const std::exception& error) {
    return complain(error, kBadInput);
  }
}

namespace cli {

void add_subject_options(CLI::App& command, SubjectOptions& options) {
  command.add_option("--python", options.python,
                     "The Python for Python passes (default: FXSMITH_PYTHON, else python3)");
  command
      .add_option_function<double>(
          "--time-limit",
          [&options](double seconds) {
            options.time_limit = std::chrono::milliseconds(std::llround(seconds * 1000));
          },
          "Seconds after which one run of a pass counts as a hang (default: 10)")
      ->check(CLI::Range(0.001, 1e6));
  command.add_flag("--through-export", options.through_export,
                   "Build each program for a Python pass with the real torch.export (slow)");
  command.add_flag("--strict", options.strict, "Rules of hygiene fail the run too");
}

void add_generator_options(CLI::App& command, GeneratorOptions& options) {
  command.add_option_function<std::string>(
      "--profile", [&options](const std::string& file) { options.policy = read_profile(file); },
      "A YAML file that changes the generator's odds");
  command
      .add_option_function<std::vector<std::filesystem::path>>(
          "--motifs",
          [&options](const std::vector<std::filesystem::path>& paths) {
            for (const auto& path : paths)
              std::ranges::move(read_motifs(path), std::back_inserter(options.motifs));
          },
          "A case file or a model whose programs are woven into the generated ones")
      ->allow_extra_args(false);
  command.add_flag("!--no-hindsight", options.hindsight,
                   "Leave out the motifs that were written with a known fault in view");
  command.add_option("--operators", options.focus, "Operators to favour, with commas between them")
      ->delimiter(',')
      ->allow_extra_args(false);
}

void add_reach_option(CLI::App& command, bool& grades) {
  command.add_flag_callback(
      "--no-reach", [&grades] { grades = false; },
      "Do not try findings in the flows that hold their pass");
}

void add_dialect_option(CLI::App& command, std::optional<Dialect>& dialect) {
  command
      .add_option_function<std::string>(
          "--dialect", [&dialect](const std::string& name) { dialect = parse_dialect(name); },
          "aten (from export), core (after run_decompositions) or edge (after to_edge)")
      ->transform(CLI::IsMember({"aten", "core", "edge"}, CLI::ignore_case));
}

void add_model_option(CLI::App& command, std::string& model) {
  command.add_option("--model", model, "Which of a file's models or cases to take, by its name");
}

Case load_chosen_case(const std::string& file, const std::string& model) {
  Case chosen = load_case(file, model);
  if (model.empty() && !chosen.model.empty()) {
    fmt::print(stderr, "fxsmith: {} holds other models than \"{}\"; --model chooses one\n",
               printable(file), chosen.model);
  }
  return chosen;
}

}  // namespace cli
}  // namespace fxsmith
