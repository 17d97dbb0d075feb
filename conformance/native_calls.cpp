#include "conformance/native_calls.h"

#include <fmt/core.h>

#include "engine/formats/case/value_parser.h"

namespace fxsmith {
namespace {

const CaseFunction& case_function(const UtilityCall& call) {
  static const std::vector<CaseFunction> functions = [] {
    std::vector<CaseFunction> all;
    add_program_functions(all);
    add_adapter_functions(all);
    return all;
  }();
  cases::Words names;
  for (const CaseFunction& function : functions) names.push_back(function.name);
  return functions[cases::choose_word("function", call.function, names, call.line)];
}

std::vector<Value> bound_arguments(const UtilityCall& call) {
  const std::string_view parameters = case_function(call).parameters;
  std::vector<Value> values;
  try {
    const CallArguments given = call_of_values(Value::tuple(call.args), Dict{call.kwargs});
    for (const Keyword& bound : parse_signature(parameters).bind(given)) {
      values.push_back(value_of_tree(bound.value));
    }
  } catch (const InvalidCall& error) {
    throw cases::TextError(call.line,
                           fmt::format("{}({}): {}", call.function, parameters, error.what()));
  }
  return values;
}

CallOutcome outcome_of(const std::function<Value()>& call) {
  try {
    return {.result = call()};
  } catch (const InvalidCall& error) {
    const bool of_type = std::string_view(error.what()).starts_with("type error");
    return {.error_kind = of_type ? "type_error" : "error", .message = error.what()};
  } catch (const Refusal& error) {
    return {.error_kind = "error", .message = error.what()};
  } catch (const InternalError& error) {
    return {.error_kind = "internal_error", .message = error.what()};
  }
}

}  // namespace

Program& CallSession::program() {
  if (!current) throw InputError("a call needs a program, and the case has none");
  return *current;
}

Program& CallSession::real_program() {
  if (!real) throw InputError("a call needs get_fake_program() before it");
  return *real;
}

const Node& CallSession::node(const Value& ref, const Graph** owner) {
  const std::string name = ref.node_name() != nullptr ? *ref.node_name() : ref.str();
  const Node* found = nullptr;
  for_each_graph(program().graph, [&](const Graph& graph, const std::string& prefix) {
    if (found != nullptr || !name.starts_with(prefix)) return;
    found = graph.find(name.substr(prefix.size()));
    if (found != nullptr && owner != nullptr) *owner = &graph;
  });
  if (found == nullptr) throw InputError("a call names " + name + ", which is no node");
  return *found;
}

PySignature parse_signature(std::string_view parameters) {
  using Kind = PyParameter::Kind;
  cases::Scanner in(parameters, 0);
  cases::Budget budget(0);
  const cases::Scope scope{budget};
  std::vector<PyParameter> read;
  Kind next = Kind::Ordinary;
  for (bool more = !in.at_end(); more; more = in.take(",")) {
    if (in.take("/")) {
      for (PyParameter& earlier : read) earlier.kind = Kind::PositionalOnly;
    } else if (in.take("**")) {
      read.push_back({in.name(), Kind::VarKeyword});
    } else if (in.take("*")) {
      if (in.peek() != ',') read.push_back({in.name(), Kind::VarPositional});
      next = Kind::KeywordOnly;
    } else {
      read.push_back({in.name(), next});
      if (in.take("="))
        read.back().default_value = tree_of_value(cases::ValueParser(in, scope).value());
    }
  }
  in.expect_end();
  return PySignature(std::move(read));
}

void check_call_form(const UtilityCall& call) { bound_arguments(call); }

Performance perform_natively(const Case& source) {
  CallSession session;
  session.current = source.program;
  Performance performance{.shared = source.scenario->shared};
  NameMap<Value> named;
  for (const UtilityCall& call : source.scenario->calls) {
    Value arguments = Value::list(bound_arguments(call));
    for_each_leaf(arguments, [&](Value& leaf) {
      const auto found = leaf.is<NodeRef>() ? named.find(*leaf.node_name()) : named.end();
      if (found != named.end()) leaf = found->second;
    });
    const CallOutcome& outcome = performance.outcomes.emplace_back(
        outcome_of([&] { return case_function(call).body(session, arguments.items()); }));
    if (!call.result_name.empty()) named.insert_or_assign(call.result_name, outcome.result);
  }
  performance.program = std::move(session.current);
  return performance;
}

}  // namespace fxsmith
