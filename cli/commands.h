// Each subcommand declares its arguments on the parser, and gives back what runs it.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "bridge/subjects.h"
#include "engine/formats/case.h"
#include "generators/program_generator.h"
#include "reports/report.h"

namespace fxsmith::cli {

// Runs after parsing. An InputError that it throws becomes a message and exit status 2.
using Action = std::function<ExitStatus()>;

Action declare_check(CLI::App& command);
Action declare_conform(CLI::App& command);
Action declare_differ(CLI::App& command);
Action declare_fuzz(CLI::App& command);
Action declare_gen(CLI::App& command);
Action declare_list(CLI::App& command);
Action declare_opt(CLI::App& command);
Action declare_reduce(CLI::App& command);
Action declare_report(CLI::App& command);
Action declare_repro(CLI::App& command);
Action declare_run(CLI::App& command);
Action declare_show(CLI::App& command);
Action declare_watch(CLI::App& command);

// --python, --time-limit, --through-export and --strict.
void add_subject_options(CLI::App& command, SubjectOptions& options);
// --profile, --motifs and --operators.
void add_generator_options(CLI::App& command, GeneratorOptions& options);
void add_dialect_option(CLI::App& command, std::optional<Dialect>& dialect);
void add_reach_option(CLI::App& command, bool& grades);
void add_model_option(CLI::App& command, std::string& model);
// As load_case, and it says on stderr if it passes over other models unasked.
Case load_chosen_case(const std::string& file, const std::string& model);

}  // namespace fxsmith::cli
