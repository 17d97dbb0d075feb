#include "bridge/python_subject.h"

#include <fmt/core.h>

#include <algorithm>

#include "bridge/declarations.h"
#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/checks/check.h"
#include "engine/formats/pte.h"
#include "engine/formats/python_source.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "engine/memory/fault_site.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "frontend/front_end.h"

namespace fxsmith {
namespace {

using std::chrono::milliseconds;

// For importing PyTorch and for the real torch.export, on a busy machine.
constexpr milliseconds kPatience = std::chrono::minutes(5);
constexpr int64_t kMegabytesOfGrowth = 2048;

WireReader body_of(const std::string& answer) {
  WireReader reader(answer);
  reader.text();
  return reader;
}

Value seconds_of(milliseconds time) { return std::chrono::duration<double>(time).count(); }

SubjectFacts facts_of(const Value& record) {
  SubjectFacts facts{.sound_in_each = field(record, "sound_in_each") == true,
                     .emits = field(record, "emits") == true,
                     .named_operators = texts_of(field(record, "operators"))};
  for (const std::string& name : texts_of(field(record, "dialects"))) {
    facts.dialects.push_back(parse_dialect(name).value());
  }
  for (const Value& line : field(record, "lines").items()) {
    facts.lines.push_back(
        {line.items().at(0).as<std::string>(), static_cast<int>(line.items().at(1).integer())});
  }
  for (const NamedValue& entry : field(record, "versions").as<Dict>().entries) {
    facts.versions[entry.name] = entry.value.as<std::string>();
  }
  return facts;
}

Program with_example_inputs(Program program) {
  const std::vector<Value> arguments = example_arguments(program);
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  for (size_t i = 0; i < specs.size(); ++i) program.example_inputs[specs[i]->name] = arguments[i];
  return program;
}

// Inputs correspond by position, since a pass may rename them.
void copy_example_inputs(const Program& from, Program& to) {
  const std::vector<const InputSpec*> old_specs = from.signature.user_inputs();
  const std::vector<const InputSpec*> new_specs = to.signature.user_inputs();
  for (size_t i = 0; old_specs.size() == new_specs.size() && i < old_specs.size(); ++i) {
    const auto given = from.example_inputs.find(old_specs[i]->name);
    if (given != from.example_inputs.end()) to.example_inputs[new_specs[i]->name] = given->second;
  }
}

}  // namespace

PythonSubject::PythonSubject(std::string_view name, SubjectOptions options)
    : name_(name), options_(std::move(options)) {
  const Value known = load();
  facts_ = facts_of(known);
  prepares_ = field(known, "prepares") == true;
  // A whole lowering is many passes, and takes seconds to warm up.
  if (facts_.emits) options_.time_limit *= 6;
  const std::vector<std::string> names = split_pipeline(name_);
  for (size_t i = 0; i < names.size(); ++i) {
    const Value& declared = field(known, "declarations").items().at(i);
    stages_.push_back({names[i], contract_of(declared)});
    round_trips_.push_back(field(declared, "round_trip") == true);
  }
}

Value PythonSubject::load() {
  supervisor_.emplace(python_command(options_.python, "fxsmith.launch"));
  const std::vector<std::string> names = split_pipeline(name_);
  try {
    const std::string loaded = ask(
        "load",
        {{"names", Value::list({names.begin(), names.end()})}, {"base", options_.base.string()}},
        options_.time_limit);
    const std::vector<std::string> files = texts_of(body_of(loaded).value());
    std::vector<Value> entries;
    entries.reserve(names.size());
    for (size_t stage = 0; stage < names.size(); ++stage) {
      entries.push_back(
          Value::list(declarations_in_files(names[stage], files.at(stage), {options_.base, "."})));
    }
    const NamedValues declared{{"entries", Value::list(entries)},
                               {"catalogue", Value::list(catalogue_entries())}};
    return body_of(ask("declare", declared, options_.time_limit)).value();
  } catch (const ChildEnded& ended) {
    const std::string said = last_words(ended.output);
    if (said.starts_with("a Python pass needs")) throw InputError(said);
    if (ended.exit_status == 127)
      throw InputError(said + "; a Python pass needs Python and PyTorch");
    throw InputError(fmt::format("while loading {}, Python {}{}{}", name_, ended.what(),
                                 said.empty() ? "" : ": ", said));
  }
}

void PythonSubject::start() {
  if (supervisor_) return;
  load();
  if (dialect_) use_dialect(*dialect_);
}

std::string PythonSubject::ask(std::string_view what, NamedValues asked, milliseconds time,
                               const Program* program) {
  start();
  asked.push_back({"seconds", seconds_of(time)});
  asked.push_back({"megabytes", kMegabytesOfGrowth});
  WireWriter request;
  request.text(what);
  request.value(Dict{std::move(asked)});
  if (program != nullptr) request.program(*program);
  std::string answer;
  try {
    // The supervisor holds its worker to `time`. This limit is for the supervisor itself.
    const ChildLimits limits{time + kPatience, size_t{16} << 30U};
    supervisor_->send(request.bytes(), limits);
    answer = supervisor_->receive(limits);
  } catch (const ChildEnded&) {
    supervisor_.reset();
    held_.reset();
    throw;
  }
  if (WireReader reader(answer); reader.text() == "ended") {
    held_.reset();
    const std::string cause = reader.text();
    using Cause = ChildEnded::Cause;
    const Cause known = cause == "memory" ? Cause::Memory : Cause::Timeout;
    throw ChildEnded(cause == "signal" ? Cause::Signal : known, reader.text(), -1,
                     supervisor_->output_tail());
  }
  WireReader reader(answer);
  expect_success(reader);
  return answer;
}

void PythonSubject::use_dialect(Dialect dialect) {
  ask("use_dialect", {{"dialect", std::string(dialect_name(dialect))}}, kPatience);
  dialect_ = dialect;
}

// A case or a model may be in another dialect than the one in use, and is then taken as it is.
Dialect PythonSubject::dialect_for(const Program& source) const {
  const Dialect wanted = dialect_.value_or(facts_.dialects.front());
  return wanted == Dialect::Edge ? wanted : std::max(wanted, source.dialect);
}

milliseconds PythonSubject::time_for(const Program& program) const {
  constexpr size_t kNodesOfASmallProgram = 200;
  return options_.time_limit *
         static_cast<int64_t>(1 + (program.graph.nodes.size() / kNodesOfASmallProgram));
}

std::optional<Program> PythonSubject::prepare(const Program& source) {
  held_.reset();
  if (!dialect_) use_dialect(facts_.dialects.front());
  if (!source.lifted) throw Unsupported("a Python pass takes only lifted programs");
  const Dialect dialect = dialect_for(source);
  Program program = through_front_end(source, dialect);
  return prepares_ ? through_own_pipeline(std::move(program), dialect) : program;
}

Program PythonSubject::through_front_end(const Program& source, Dialect dialect) {
  Program exported = as_exported(with_example_inputs(source));
  const bool needs_decomposing = dialect != Dialect::Aten && needs_real_decompositions(exported);
  if (!options_.through_export && !needs_decomposing) {
    return dialect == exported.dialect ? exported : as_edge(std::move(exported));
  }
  const std::string answer =
      ask("export",
          {{"source", python_source(exported)}, {"dialect", std::string(dialect_name(dialect))}},
          kPatience);
  return held_.emplace(body_of(answer).program());
}

Program PythonSubject::through_own_pipeline(Program program, Dialect dialect) {
  const bool is_held = std::exchange(held_, std::nullopt).has_value();
  if (!is_held) program = with_example_inputs(std::move(program));
  std::string answer;
  try {
    answer = ask("prepare", {{"dialect", std::string(dialect_name(dialect))}}, time_for(program),
                 is_held ? nullptr : &program);
  } catch (const ChildEnded& ended) {
    throw Refusal(fmt::format("its pipeline, before it, {}", ended.what()));
  }
  WireReader reader = body_of(answer);
  if (reader.at_end()) return held_.emplace(std::move(program));
  Program prepared = reader.program();
  copy_example_inputs(program, prepared);
  for (const Diagnostic& diagnostic : check_program(prepared).diagnostics) {
    if (!stages_.front().contract.changes.waives(diagnostic)) {
      throw Refusal("a pass before it breaks " + diagnostic.rule);
    }
  }
  return held_.emplace(std::move(prepared));
}

Application PythonSubject::apply(size_t stage, const Program& before) {
  std::optional<Program> sent;
  if (!held_ || !same_program(*held_, before)) sent = with_example_inputs(before);
  held_.reset();
  try {
    const std::string answer =
        ask("apply", {{"stage", stage}}, time_for(before), sent ? &*sent : nullptr);
    WireReader reader = body_of(answer);
    Application application = read_application(reader, before);
    const Value record = body_of(answer).value();
    if (const auto* pte = field(record, "emitted").get_if<std::string>()) {
      return judge_emitted(stage, before, *pte, std::move(application));
    }
    if (application.after) copy_example_inputs(before, *application.after);
    application.rebuilt = application.rebuilt || round_trips_.at(stage);
    held_ = application.after;
    return application;
  } catch (const ChildEnded& ended) {
    return crash_of(ended);
  }
}

Application PythonSubject::judge_emitted(size_t stage, const Program& before, std::string_view pte,
                                         Application application) {
  const PteFile file = parse_pte(pte);
  Diagnostics found = check_pte(file).diagnostics;
  if (found.empty() && application.diagnostics.empty()) found = compare(stage, before, before);
  // The runtime aborts on much that its kernels lack.
  if (!found.empty() && found.front().rule == "result/fails-to-run") {
    throw Unsupported("on the runtime, " + found.front().message);
  }
  if (!found.empty()) application.site = fault_site(file.methods, found.front());
  application.diagnostics.insert(application.diagnostics.begin(), found.begin(), found.end());
  application.rebuilt = true;
  application.emitted = pte;
  return application;
}

Diagnostics PythonSubject::compare(size_t stage, const Program& before, const Program& /*after*/) {
  try {
    ask("run_before", {{"stage", stage}}, time_for(before));
  } catch (const ChildEnded& ended) {
    throw Unsupported(fmt::format("without the pass, the program {}", ended.what()));
  }
  try {
    return diagnostics_of(body_of(ask("run_after", {}, time_for(before) * 3)).value());
  } catch (const ChildEnded& ended) {
    return {{"result/fails-to-run", "", fmt::format("the program {}", ended.what())}};
  }
}

Confirmation PythonSubject::confirm(const Program& source, const Verdict& verdict) {
  Confirmation confirmation;
  try {
    // The worker knows which result differs, and by what tolerance, only just after the trial.
    if (verdict.rule().starts_with("result/") || verdict.rule().starts_with("layout/")) {
      const Verdict replayed = run_trial(source, *this, verdict.scope);
      if (!replayed.same_failure(verdict)) return {.reason = "the replay gave: " + replayed.str()};
    }
    const auto stage = std::ranges::find(stages_, verdict.stage, &Stage::name) - stages_.begin();
    const Dict limits{
        {{"seconds", seconds_of(time_for(source))}, {"megabytes", kMegabytesOfGrowth}}};
    NamedValues finding{{"stage", stage},
                        {"rule", verdict.rule()},
                        {"message", verdict.diagnostics.front().message},
                        {"site", verdict.site},
                        {"dialect", std::string(dialect_name(dialect_for(source)))},
                        {"source", python_source(as_exported(with_example_inputs(source)))},
                        {"limits", limits}};
    confirmation.script = body_of(ask("script", finding, kPatience)).text();
    finding.push_back({"script", confirmation.script});
    const Value run = body_of(ask("run_script", finding, kPatience)).value();
    confirmation.confirmed = field(run, "shown") == true;
    if (field(run, "status") == 0) {
      confirmation.reason = "the pass holds on what the real torch.export makes of this program";
    } else if (!confirmation.confirmed) {
      confirmation.reason =
          "its script could not tell: " + last_words(field(run, "output").as<std::string>());
    }
  } catch (const std::runtime_error& error) {
    confirmation.reason = fmt::format("it has no script that runs: {}", error.what());
  }
  return confirmation;
}

}  // namespace fxsmith
