// What the generator may ask of a Python subject.
#include <fmt/core.h>

#include <algorithm>

#include "bridge/messages.h"
#include "bridge/python_subject.h"
#include "engine/checks/check.h"
#include "engine/formats/source_paths.h"

namespace fxsmith {
namespace {

// A pass that hangs or crashes when it is traced costs a time limit or a fork each time.
constexpr size_t kMostLostTracers = 3;

void add_stage(PassTrace& trace, const Value& record) {
  trace.has_fired = trace.has_fired || field(record, "has_fired") == true;
  trace.has_failed = trace.has_failed || field(record, "has_failed") == true;
  for (const Value& entry : field(record, "conditions").items()) {
    const std::vector<Value>& it = entry.items();
    trace.conditions.push_back({static_cast<uint32_t>(it.at(0).integer()),
                                static_cast<size_t>(it.at(1).integer()), it.at(2).as<std::string>(),
                                it.at(3).as<std::string>(), it.at(4), it.at(5), it.at(6) == true});
  }
  for (const auto& [number, site] : field(record, "sites").as<Dict>().entries) {
    const std::vector<Value>& it = site.items();
    trace.sites[std::stoul(number)] = {shown_path(it.at(0).as<std::string>()),
                                       static_cast<int>(it.at(1).integer()),
                                       it.at(2).as<std::string>()};
  }
  for (const Value& pattern : field(record, "patterns").items())
    trace.patterns.push_back(pattern.as<GraphRef>());
}

}  // namespace

std::optional<PassTrace> PythonSubject::trace(const Program& source, bool with_patterns) try {
  if (lost_tracers_ >= kMostLostTracers || !check_program(source).diagnostics.empty())
    return std::nullopt;
  PassTrace trace{prepared(source, false)};
  if (unmet_requirement(stages_.front().contract.requirements, trace.program)) return std::nullopt;
  const Recipe recipe = executor_->recipe_for(trace.program);
  for (const Loaded& stage : loaded_) {
    if (stage.is_slow) continue;
    const NamedValues fields{
        {"recipe", recipe.value()}, {"stage", stage.number}, {"with_patterns", with_patterns}};
    add_stage(trace, worker().ask("trace", fields, limits_on(source), recipe.dialect).record);
  }
  return trace;
} catch (const ChildEnded&) {
  ++lost_tracers_;
  return PassTrace{.program = source, .has_failed = true};
} catch (const Refusal&) {
  return std::nullopt;
} catch (const Unsupported&) {
  return std::nullopt;
} catch (const std::runtime_error& error) {  // Trials go on without what it would have taught.
  if (++lost_tracers_ == 1) fmt::print(stderr, "{} was not traced: {}\n", name(), error.what());
  return std::nullopt;
}

NameMap<std::string> PythonSubject::custom_schemas(const std::string& name) try {
  const Dialect dialect = dialect_.value_or(facts_.dialects.front());
  const Answer answer = worker().ask("find_operators", {{"name", name}}, {}, dialect);
  NameMap<std::string> schemas;
  for (const auto& [overload, schema] : answer.record.as<Dict>().entries)
    schemas[overload] = schema.as<std::string>();
  return schemas;
} catch (const ChildEnded&) {
  return {};
}

Value PythonSubject::call_custom(const Node& call) try {
  const NamedValues fields{
      {"target", call.target}, {"args", Value::list(call.args)}, {"kwargs", Dict{call.kwargs}}};
  return worker().ask("call_operator", fields, {worker().options().time_limit}).record;
} catch (const ChildEnded& ended) {
  throw Refusal(call.target + " " + ended.what());
}

}  // namespace fxsmith
