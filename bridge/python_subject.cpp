#include "bridge/python_subject.h"

#include <fmt/core.h>

#include <algorithm>

#include "bridge/declarations.h"
#include "bridge/messages.h"
#include "engine/checks/check.h"
#include "engine/formats/source_paths.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "engine/ops/registry.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "frontend/front_end.h"
#include "generators/layers.h"

namespace fxsmith {
namespace {

// A slow stage is run a second time after its first few changes, and then once in so many.
constexpr size_t kRepeatEvery = 8;

SubjectFacts facts_of(const Value& record) {
  SubjectFacts facts{.sound_in_each = field(record, "sound_in_each") == true,
                     .named_operators = texts_of(field(record, "operators")),
                     .preserved = texts_of(field(record, "preserved")),
                     .layers = texts_of(field(record, "layers")),
                     .state_names = texts_of(field(record, "state_names")),
                     .options = texts_of(field(record, "options"))};
  for (const std::string& name : texts_of(field(record, "dialects"))) {
    facts.dialects.push_back(parse_dialect(name).value());
  }
  for (const Value& line : field(record, "lines").items()) {
    facts.lines.push_back({shown_path(line.items().at(0).as<std::string>()),
                           static_cast<int>(line.items().at(1).integer())});
  }
  for (const NamedValue& entry : field(record, "versions").as<Dict>().entries) {
    facts.versions[entry.name] = entry.value.as<std::string>();
  }
  return facts;
}

std::optional<Artifact> artifact_of(const Value& calling, const Stage& stage) {
  if (calling.is_none()) return std::nullopt;
  return Artifact{stage.artifact_format, field(calling, "file"), calling};
}

// After such a write, export records that a buffer requires gradients, and a lowering may trip on
// it.
bool may_write_gradients(const Program& program) {
  const auto is_trained = [](const Node& node) {
    return node.tensor_type() != nullptr && node.tensor_type()->requires_grad;
  };
  const auto writes = [](const Node& node) {
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    return op != nullptr && op->writes_argument();
  };
  return !is_large(program) && std::ranges::any_of(program.graph.nodes, is_trained) &&
         std::ranges::any_of(program.graph.nodes, writes);
}

}  // namespace

PythonSubject::PythonSubject(std::string_view name, SubjectOptions options)
    : executor_(std::make_shared<PythonExecutor>(std::move(options))),
      through_export_(worker().options().through_export) {
  const Value known = worker().load(split_pipeline(name));
  facts_ = facts_of(known);
  for (const std::string& note : texts_of(field(known, "notes"))) fmt::print(stderr, "{}\n", note);
  for (const Value& stage : field(known, "stages").items()) {
    const Value& declared = field(stage, "declared");
    const bool is_of_flow = field(stage, "is_of_flow") == true;
    stages_.push_back({field(stage, "name").as<std::string>(), contract_of(declared),
                       field(stage, "artifact_format").as<std::string>(), !is_of_flow,
                       field(stage, "runtime").as<std::string>()});
    loaded_.push_back({loaded_.size(), field(declared, "round_trip") == true,
                       field(stage, "needs_preparing") == true, field(stage, "is_slow") == true,
                       field(stage, "runs_passes") == true, is_of_flow});
    facts_.has_own_checks = facts_.has_own_checks || field(stage, "has_checks") == true;
  }
  facts_.emits = !stages_.back().artifact_format.empty();
  facts_.is_flow = loaded_.back().is_of_flow;
  facts_.holders = {
      facts_.emits,
      facts_.emits ? std::vector{PythonSubject::name()} : texts_of(field(known, "flows")),
      !facts_.emits && field(known, "is_class") == true};
  facts_.can_be_traced = !facts_.emits && !std::ranges::all_of(loaded_, &Loaded::is_slow);
}

std::string PythonSubject::name() const {
  std::vector<Stage> named = stages_;
  if (std::ranges::count_if(loaded_, &Loaded::is_of_flow) > 1) named.pop_back();
  return pipeline_name(named);
}

// The stages of a flow come last, and stay together.
std::unique_ptr<Subject> PythonSubject::part(const std::vector<size_t>& stages) {
  const bool keeps_flow = !stages.empty() && loaded_.at(stages.back()).is_of_flow;
  auto part = std::make_unique<PythonSubject>(*this);
  part->stages_.clear();
  part->loaded_.clear();
  const auto add = [&](size_t stage) {
    part->stages_.push_back(stages_.at(stage));
    part->loaded_.push_back(loaded_.at(stage));
  };
  for (const size_t stage : stages) {
    if (!loaded_.at(stage).is_of_flow) add(stage);
  }
  for (size_t stage = 0; keeps_flow && stage < loaded_.size(); ++stage) {
    if (loaded_[stage].is_of_flow) add(stage);
  }
  if (keeps_flow && part->stages_.size() == stages_.size()) return nullptr;
  return part;
}

std::unique_ptr<Subject> PythonSubject::leaving_out(const std::string& pass) {
  auto rest = std::make_unique<PythonSubject>(*this);
  rest->left_out_ = pass;
  return rest;
}

Recipe PythonSubject::recipe_for(const Program& before) {
  Recipe recipe = executor_->recipe_for(before);
  recipe.options = options_;
  recipe.left_out = left_out_;
  return recipe;
}

void PythonSubject::use_dialect(Dialect dialect) {
  worker().ask("describe", {}, {}, dialect);  // It says so if the dialect needs a package.
  dialect_ = dialect;
}

// A case or a model may be in another dialect than the one in use, and is then taken as it is.
Dialect PythonSubject::dialect_for(const Program& source) const {
  const Dialect wanted = dialect_.value_or(facts_.dialects.front());
  return wanted == Dialect::Edge ? wanted : std::max(wanted, source.dialect);
}

WorkLimits PythonSubject::limits_on(const Program& program) const {
  // A whole lowering is many passes, and takes seconds to warm up.
  const int lowerings = stages_.back().artifact_format.empty() ? 1 : facts_.is_flow ? 3 : 6;
  return WorkLimits::on(program, lowerings * executor_->worker().options().time_limit);
}

std::optional<Program> PythonSubject::prepare(const Program& source) {
  return prepared(source, through_export_);
}

Program PythonSubject::prepared(const Program& source, bool through_export) {
  executor_->forget_recipes();
  options_ = options_in(source);
  if (!dialect_) use_dialect(facts_.dialects.front());
  if (!source.lifted) throw Unsupported("a Python pass takes only lifted programs");
  const Dialect dialect = dialect_for(source);
  Program program = through_front_end(nearer_source(source), dialect, through_export);
  return loaded_.front().needs_preparing ? through_own_pipeline(std::move(program), dialect)
                                         : program;
}

// Exporting a real model again would cost as much as decomposing it, and tell nothing new.
Program PythonSubject::nearer_source(const Program& source) {
  if (through_export_ || dialect_for(source) == Dialect::Aten || !is_large(source) ||
      !needs_real_decompositions(source)) {
    return source;
  }
  if (!decomposed_ || !same_program(decomposed_->first, source)) {
    const NamedValues fields{{"program", worker().encoded(with_example_inputs(source))}};
    const WorkLimits limits = WorkLimits::on(source, kPatience);
    decomposed_.emplace(source, worker().ask("decompose", fields, limits).program.value());
  }
  Program core = decomposed_->second;
  copy_example_inputs(with_example_inputs(source), core);
  return core;
}

// The model that a user would have written, as export leaves it.
Program PythonSubject::as_written(const Program& source) const {
  Program exported = as_exported(with_example_inputs(source));
  if (!facts_.layers.empty()) label_layers(exported, facts_.layers);
  return exported;
}

Program PythonSubject::through_front_end(const Program& source, Dialect dialect,
                                         bool through_export) {
  Program exported = as_written(source);
  const bool needs_decomposing = dialect != Dialect::Aten && needs_real_decompositions(exported);
  if (!through_export && !needs_decomposing && !(facts_.is_flow && may_write_gradients(exported))) {
    Program traced = as_traced(std::move(exported));
    return dialect == traced.dialect ? traced : as_edge(std::move(traced));
  }
  const Recipe recipe{.source = worker().source_of(exported),
                      .dialect = dialect,
                      .preserved = preserved_operators(exported)};
  const WorkLimits limits = WorkLimits::on(source, kPatience);
  Program real =
      worker().ask("build", {{"recipe", recipe.value()}}, limits, dialect).program.value();
  executor_->remember(real, recipe);
  return real;
}

Program PythonSubject::through_own_pipeline(Program program, Dialect dialect) {
  Recipe recipe = executor_->recipe_for(program);
  recipe.prepared_for = loaded_.front().number;
  std::optional<Program> prepared;
  try {
    prepared =
        worker().ask("build", {{"recipe", recipe.value()}}, limits_on(program), dialect).program;
  } catch (const ChildEnded& ended) {
    throw Refusal(fmt::format("its pipeline, before it, {}", ended.what()));
  }
  if (prepared) {
    copy_example_inputs(program, *prepared);
    for (const Diagnostic& diagnostic : check_program(*prepared).diagnostics) {
      if (!stages_.front().contract.changes.waives(diagnostic))
        throw Refusal("a pass before it breaks " + diagnostic.rule);
    }
    program = std::move(*prepared);
  }
  executor_->remember(program, std::move(recipe));
  return program;
}

Application PythonSubject::apply(size_t stage, const Program& before) try {
  Loaded& loaded = loaded_.at(stage);
  Recipe recipe = recipe_for(before);
  const bool repeats = !loaded.is_slow || loaded.has_varied || loaded.changes < kRepeatEvery ||
                       loaded.changes % kRepeatEvery == 0;
  const NamedValues fields{
      {"recipe", recipe.value()}, {"stage", loaded.number}, {"repeat", repeats}};
  Answer answer = worker().ask("apply", fields, limits_on(before), recipe.dialect);
  if (answer.program) ++loaded.changes;
  Application application = application_of(answer.record, std::move(answer.program), before);
  loaded.has_varied = loaded.has_varied || field(answer.record, "varies") == true;
  application.artifact = artifact_of(field(answer.record, "artifact"), stages_[stage]);
  application.observable = artifact_of(field(answer.record, "observable"), stages_[stage]);
  if (const Value& taken = field(answer.record, "taken"); !taken.is_none())
    application.taken = texts_of(taken);
  application.rebuilt = application.rebuilt || loaded.is_round_trip;
  if (application.after) {
    copy_example_inputs(before, *application.after);
    recipe.passes.push_back(loaded.number);
    recipe.idle_passes = field(answer.record, "unchanged") == true ? recipe.idle_passes + 1 : 0;
    executor_->remember(*application.after, std::move(recipe));
  }
  return application;
} catch (const ChildEnded& ended) {
  return crash_of(ended);
}

std::vector<InnerStep> PythonSubject::inner_steps(size_t stage, const Program& before) {
  if (!loaded_.at(stage).runs_passes) return {};
  const Recipe recipe = recipe_for(before);
  const NamedValues fields{{"recipe", recipe.value()}, {"stage", loaded_.at(stage).number}};
  const Value record = worker().ask("probe", fields, limits_on(before), recipe.dialect).record;
  const auto program_in = [](const Value& encoded) -> std::optional<Program> {
    if (encoded.is_none()) return std::nullopt;
    return WireReader(encoded.as<std::string>()).program();
  };
  std::vector<InnerStep> steps;
  for (const Value& step : record.items()) {
    steps.push_back({field(step, "name").as<std::string>(), program_in(field(step, "before")),
                     program_in(field(step, "after")), field(step, "has_raised") == true,
                     field(step, "leans_on_metadata") == true});
  }
  return steps;
}

Diagnostics PythonSubject::compare(size_t stage, const Program& before, const Program& after) {
  return compare_runs({*executor_, before}, {*executor_, after}, stages_.at(stage).contract.changes)
      .diagnostics;
}

}  // namespace fxsmith
