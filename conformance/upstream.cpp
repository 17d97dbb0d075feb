#include "conformance/upstream.h"

#include <fmt/core.h>

#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

WireReader after_status(const std::string& answer) {
  WireReader reader(answer);
  reader.text();
  return reader;
}

}  // namespace

Upstream::Upstream(SubjectOptions options) : options_(std::move(options)) {
  try {
    const Value about = after_status(ask("describe", {}, nullptr)).value();
    passes_ = texts_of(field(about, "passes"));
    for (const auto& [package, version] : field(about, "versions").as<Dict>().entries) {
      versions_.emplace(package, version.as<std::string>());
    }
  } catch (const ChildEnded& ended) {
    throw InputError("upstream cannot be loaded: " + last_words(ended.output));
  }
}

std::string Upstream::ask(std::string_view what, NamedValues asked, const Program* program) {
  // Any request may be the first to import a part of ExecuTorch, on a busy machine.
  const ChildLimits limits{options_.time_limit + std::chrono::minutes(5), size_t{4} << 30U};
  WireWriter request;
  request.text(what);
  request.value(Dict{std::move(asked)});
  if (program != nullptr) request.program(*program);
  if (!python_) python_.emplace(python_command(options_.python, "fxsmith.conformance"));
  std::string answer;
  try {
    python_->send(request.bytes(), limits);
    answer = python_->receive(limits);
  } catch (const ChildEnded&) {
    python_.reset();
    throw;
  }
  WireReader reader(answer);
  expect_success(reader);
  return answer;
}

Application Upstream::apply(const std::string& pass, const Program& before) {
  try {
    const std::string answer = ask("apply", {{"pass", pass}}, &before);
    WireReader reader = after_status(answer);
    Application application{.refusal = reader.text()};
    if (!reader.at_end()) application.after = reader.program();
    return application;
  } catch (const ChildEnded& ended) {
    return crash_of(ended);
  }
}

Performance Upstream::perform(const Case& source) {
  std::vector<Value> calls;
  for (const UtilityCall& call : source.scenario->calls) {
    calls.push_back(
        Value::tuple({call.function, Value::list(call.args), Dict{call.kwargs}, call.result_name}));
  }
  Dict shared;
  for (const auto& [name, value] : source.scenario->shared) shared.entries.push_back({name, value});
  const std::string answer = ask("perform", {{"calls", Value::list(calls)}, {"shared", shared}},
                                 source.program ? &*source.program : nullptr);
  WireReader reader = after_status(answer);
  const Value record = reader.value();
  Performance performance;
  for (const Value& outcome : field(record, "outcomes").items()) {
    const std::vector<Value>& parts = outcome.items();
    performance.outcomes.push_back(
        {parts.at(0), parts.at(1).as<std::string>(), parts.at(2).as<std::string>()});
  }
  for (const auto& [name, value] : field(record, "shared").as<Dict>().entries) {
    performance.shared.emplace(name, value);
  }
  if (!reader.at_end()) performance.program = reader.program();
  return performance;
}

CallResults Upstream::run(const Program& program, const std::vector<Value>& inputs, size_t count) {
  const std::string answer =
      ask("run", {{"inputs", Value::list(inputs)}, {"count", count}}, &program);
  const Value calls = after_status(answer).value();
  CallResults results;
  for (const Value& call : calls.items()) results.push_back(call.items());
  return results;
}

}  // namespace fxsmith
