// A Python finding counts once its script has shown it by the public route.
#include <fmt/core.h>

#include <algorithm>

#include "bridge/messages.h"
#include "bridge/python_subject.h"
#include "bridge/temporary_folder.h"
#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/formats/files.h"
#include "engine/formats/python_source.h"
#include "engine/trial/trial.h"
#include "frontend/front_end.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

Value place_value(const Place& place) {
  return Value::tuple({place.call, static_cast<int>(place.kind),
                       place.kind == Place::Kind::State ? Value(place.name) : Value(place.number)});
}

Value difference_value(const std::optional<Difference>& difference) {
  if (!difference) return {};
  std::vector<Value> shapes;
  for (const auto& [number, shape] : difference->shapes)
    shapes.push_back(Value::tuple({number, shape}));
  Dict fields{{{"place", place_value(difference->place)}, {"shapes", Value::list(shapes)}}};
  const auto add = [&](const char* name, const Value& value) {
    fields.entries.push_back({name, value});
  };
  if (const std::optional<WrongElements>& elements = difference->elements) {
    add("allowed", elements->allowed);
    add("drifts", elements->drifts);
    if (elements->element) add("element", *elements->element);
  }
  if (const std::optional<WrongDraws>& draws = difference->draws) {
    add("seeds", draws->seeds);
    add("summary", draws->summary);
    add("threshold", draws->threshold);
    if (draws->tied_to) add("tied_to", place_value(*draws->tied_to));
  }
  return fields;
}

}  // namespace

Confirmation PythonSubject::confirm(const Program& source, const Verdict& verdict) {
  Confirmation confirmation = by_script(source, verdict);
  if (confirmation.confirmed || confirmation.script.empty() || through_export_) return confirmation;
  // The real front end may give a slightly different program, on which the pass fails otherwise.
  PythonSubject real = *this;
  real.through_export_ = true;
  auto other = std::make_shared<Verdict>(run_trial(source, real, verdict.scope));
  if (other->outcome != Outcome::Finding || other->excerpt || other->str() == verdict.str())
    return confirmation;
  Confirmation second = by_script(source, *other);
  if (!second.confirmed) return confirmation;
  second.instead = std::move(other);
  return second;
}

Value PythonSubject::run_script(const std::string& text, const std::filesystem::path& path,
                                const std::string& rule, const Program& source) {
  write_file(path, text);
  const NamedValues script{{"path", path.string()}, {"rule", rule}};
  const WorkLimits limits = WorkLimits::on(source, kPatience);
  return worker().ask("run_script", script, limits, dialect_for(source)).record;
}

// It is kept only if it shows the fault too, so nothing that goes wrong here matters.
std::optional<std::string> PythonSubject::shortened(const NamedValues& finding,
                                                    const std::filesystem::path& path,
                                                    const Program& source) try {
  const Value record = Dict{finding};
  const Dialect dialect = dialect_for(source);
  const Program given = through_front_end(nearer_source(source), dialect, through_export_);
  const NamedValues fields{{"finding", record},
                           {"recipe", executor_->recipe_for(given).value()},
                           {"path", path.string()}};
  const WorkLimits limits = WorkLimits::on(source, kPatience);
  std::string text =
      worker().ask("shorten_script", fields, limits, dialect).record.as<std::string>();
  const Value run = run_script(text, path, field(record, "rule").as<std::string>(), source);
  return field(run, "shown") == true ? std::optional(std::move(text)) : std::nullopt;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

Confirmation PythonSubject::by_script(const Program& source, const Verdict& verdict) {
  Confirmation confirmation;
  try {
    const Rule& rule = rule_named(verdict.rule());
    const auto guilty = std::ranges::find(stages_, verdict.stage, &Stage::name) - stages_.begin();
    std::vector<Value> passes;
    for (size_t stage = 0; stage <= std::max(static_cast<size_t>(guilty), verdict.stage_number);
         ++stage)
      passes.emplace_back(loaded_.at(stage).number);
    const Program exported = as_written(source);
    const WeightsFile weights = weights_of(source);
    const Dialect dialect = dialect_for(source);
    const WorkLimits limits = limits_on(source);
    const NamedValues finding{
        {"passes", Value::list(passes)},
        {"rule", verdict.rule()},
        {"test", std::string(rule.script_test)},
        {"is_promise", rule.is_promise},
        {"message", verdict.diagnostics.front().message},
        {"site", verdict.site},
        {"dialect", std::string(dialect_name(dialect))},
        {"source", python_source(exported, weights.locator(std::string(kScriptWeights)))},
        {"preserved", texts_value(preserved_operators(exported))},
        {"reverses_users", source.annotations.contains(kReversedUsers)},
        {"options", texts_value(options_in(source))},
        {"shows_state", verdict.has_second_lowering && !verdict.shows_only_as_shipped},
        {"seconds", limits.seconds()},
        {"megabytes", limits.megabytes},
        {"as_shipped", verdict.shows_only_as_shipped},
        {"difference", difference_value(verdict.difference)}};
    confirmation.script =
        worker().ask("write_script", finding, {}, dialect).record.as<std::string>();
    const TemporaryFolder folder;
    const std::filesystem::path path = folder.path() / "finding.py";
    weights.write(folder.path() / kScriptWeights);
    const Value run = run_script(confirmation.script, path, verdict.rule(), source);
    confirmation.confirmed = field(run, "shown") == true;
    if (confirmation.confirmed) {
      if (worker().options().shortens_scripts)
        confirmation.script = shortened(finding, path, source).value_or(confirmation.script);
    } else if (field(run, "status") == 0) {
      confirmation.reason = "the pass holds on what the real torch.export makes of this program";
    } else {
      confirmation.reason =
          "its script could not tell: " + last_words(field(run, "output").as<std::string>());
    }
  } catch (const std::runtime_error& error) {
    confirmation.reason = fmt::format("it has no script that runs: {}", error.what());
  }
  return confirmation;
}

}  // namespace fxsmith
