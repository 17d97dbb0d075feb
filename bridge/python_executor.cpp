#include "bridge/python_executor.h"

#include <algorithm>
#include <ranges>
#include <regex>

#include "bridge/messages.h"
#include "engine/ir/equality.h"
#include "engine/trial/rounding.h"

namespace fxsmith {
namespace {

using Ending = Execution::Ending;

// Its weights may lie apart, and portable kernels are slow.
constexpr WorkLimits kLimitsOfAModelsFile{std::chrono::minutes(30), int64_t{1} << 20U};

Value plan_value(const RunPlan& plan) {
  Value noise;
  if (plan.noise != nullptr) {
    Dict calls;
    for (const auto& [name, rounding] : plan.noise->calls)
      calls.entries.push_back({name, static_cast<int>(rounding)});
    noise = Dict{{{"calls", std::move(calls)},
                  {"least_error", plan.noise->least_error},
                  {"run", plan.noise->run}}};
  }
  return Dict{{{"inputs", Value::list(plan.inputs)},
               {"has_effects", plan.has_effects},
               {"least_calls", plan.least_calls},
               {"most_calls", plan.most_calls},
               {"seed", plan.seed},
               {"noise", noise},
               {"taps", Value::list({plan.taps.begin(), plan.taps.end()})}}};
}

Execution execution_of(const Value& record) {
  Execution execution{.reason = field(record, "failure").as<std::string>(),
                      .calls = static_cast<int>(field(record, "calls").integer()),
                      .settled = field(record, "settled") == true,
                      .shows_state = field(record, "shows_state") == true,
                      .drew = field(record, "drew") == true};
  if (!execution.reason.empty()) execution.ending = Ending::Failed;
  for (const Value& entry : field(record, "seen").items()) {
    const std::vector<Value>& parts = entry.items();
    Place place{static_cast<int>(parts.at(0).integer()),
                static_cast<Place::Kind>(parts.at(1).integer())};
    if (place.kind == Place::Kind::State) {
      place.name = parts.at(2).as<std::string>();
    } else {
      place.number = static_cast<size_t>(parts.at(2).integer());
    }
    execution.seen.emplace(std::move(place), Seen{parts.at(3)});
  }
  for (const NamedValue& tap : field(record, "tapped").as<Dict>().entries)
    execution.tapped.emplace(tap.name, tap.value);
  return execution;
}

std::string_view line_at(std::string_view text, size_t position) {
  text.remove_prefix(text.rfind('\n', position) + 1);
  return text.substr(0, std::min<size_t>(text.find('\n'), 400));
}

// A runtime raises a bare code, or aborts. Why it did so is in its log, and the first error there
// is the cause of the rest.
Execution explained_by_log(Execution execution, std::string_view log, const Value& calling) {
  for (const std::string& limit : texts_of(field(calling, "limits"))) {
    if (const size_t found = log.find(limit); found != std::string_view::npos) {
      return {.ending = Ending::Refused,
              .reason = "the runtime lacks a kernel: " + std::string(line_at(log, found))};
    }
  }
  const auto* mark = field(calling, "log_mark").get_if<std::string>();
  if (std::cmatch found;
      mark != nullptr && std::regex_search(log.begin(), log.end(), found, std::regex(*mark)))
    execution.reason = line_at(log, static_cast<size_t>(found.position()));
  std::string place = "on the runtime";
  const auto* operator_mark = field(calling, "operator_mark").get_if<std::string>();
  if (std::cmatch found;
      operator_mark != nullptr &&
      std::regex_search(log.begin(), log.end(), found, std::regex(*operator_mark)))
    place += ", in " + found.str(1);
  execution.reason.insert(0, place + ": ");
  return execution;
}

}  // namespace

Value Recipe::value() const {
  return Dict{{{"program", program},
               {"source", source},
               {"dialect", std::string(dialect_name(dialect))},
               {"prepared_for", prepared_for ? Value(*prepared_for) : Value()},
               {"passes", Value::tuple({passes.begin(), passes.end()})},
               {"preserved", texts_value(preserved)},
               {"options", texts_value(options)},
               {"left_out", left_out}}};
}

Program with_example_inputs(Program program) {
  const std::vector<Value> arguments = example_arguments(program);
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  for (size_t i = 0; i < specs.size(); ++i) program.example_inputs[specs[i]->name] = arguments[i];
  return program;
}

void copy_example_inputs(const Program& from, Program& to) {
  const std::vector<const InputSpec*> old_specs = from.signature.user_inputs();
  const std::vector<const InputSpec*> new_specs = to.signature.user_inputs();
  for (size_t i = 0; old_specs.size() == new_specs.size() && i < old_specs.size(); ++i) {
    const auto given = from.example_inputs.find(old_specs[i]->name);
    if (given != from.example_inputs.end()) to.example_inputs[new_specs[i]->name] = given->second;
  }
}

Artifact PythonExecutor::open(std::string format, const std::filesystem::path& file,
                              const Program& program, const std::string& method) {
  const Recipe recipe = recipe_for(program);
  const NamedValues fields{{"format", format}, {"recipe", recipe.value()}, {"method", method}};
  const WorkLimits limits = WorkLimits::on(program, kPatience);
  Dict calling = worker_.ask("open_artifact", fields, limits, recipe.dialect).record.as<Dict>();
  calling.entries.push_back({"file", file.string()});
  return {std::move(format), file.string(), std::move(calling)};
}

Execution PythonExecutor::run(const Program& program, const RunPlan& plan) try {
  Recipe recipe = recipe_for(program);
  recipe.passes.resize(recipe.passes.size() - recipe.idle_passes);  // The plan names nodes.
  const WorkLimits limits = WorkLimits::on(program, 3 * worker_.options().time_limit);
  return execution_of(worker_
                          .ask("run", {{"recipe", recipe.value()}, {"plan", plan_value(plan)}},
                               limits, recipe.dialect)
                          .record);
} catch (const ChildEnded& ended) {
  return {.ending = Ending::Failed, .reason = std::string("the program ") + ended.what()};
}

Execution PythonExecutor::run(const Artifact& artifact, const RunPlan& plan) {
  const auto megabytes = static_cast<int64_t>(artifact.bytes().size() >> 20U);
  WorkLimits limits{worker_.options().time_limit * (18 + (megabytes / 10))};
  limits.megabytes += 4 * megabytes;
  if (artifact.content.is<std::string>()) limits = kLimitsOfAModelsFile;
  try {
    const NamedValues fields{
        {"format", artifact.format}, {"calling", artifact.calling}, {"plan", plan_value(plan)}};
    Execution execution = execution_of(worker_.ask("run_artifact", fields, limits).record);
    if (execution.ending == Ending::Ran) return execution;
    return explained_by_log(std::move(execution), worker_.output(), artifact.calling);
  } catch (const ChildEnded& ended) {
    return explained_by_log({.ending = Ending::Failed, .reason = std::string("it ") + ended.what()},
                            ended.output, artifact.calling);
  }
}

Recipe PythonExecutor::recipe_for(const Program& program) {
  for (const auto& [known, recipe] : std::views::reverse(recipes_)) {
    if (known.dialect == program.dialect && same_program(known, program)) return recipe;
  }
  remember(program,
           {.program = worker_.encoded(with_example_inputs(program)), .dialect = program.dialect});
  return recipes_.back().second;
}

void PythonExecutor::remember(const Program& program, Recipe recipe) {
  recipes_.emplace_back(program, std::move(recipe));
}

void PythonExecutor::forget_recipes() {
  recipes_.clear();
  worker_.forget_tensors();
}

}  // namespace fxsmith
