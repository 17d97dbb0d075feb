#include "engine/formats/case/scenario_reader.h"

#include <algorithm>

#include "engine/formats/case/program_text.h"
#include "engine/formats/case/statement.h"

namespace fxsmith::cases {
namespace {

UtilityCall read_call(Scanner& in, const Scope& scope) {
  UtilityCall call{.result_name = in.take_keyword().value_or(""), .line = in.line()};
  call.function = in.path();
  in.expect("(");
  ValueParser values(in, scope);
  values.arguments(call.args, call.kwargs);
  if (in.take("->")) {
    call.result = values.value();
  } else if (in.take_word("raises")) {
    UtilityCall::Error& error = call.error.emplace(UtilityCall::Error{in.name()});
    choose_word("kind of error", error.kind, {"error", "type_error", "internal_error"}, in.line());
    while (!in.at_end()) error.words.push_back(in.string());
  }
  in.expect_end();
  return call;
}

Promises read_promises(const Yaml& yaml) {
  yaml.allow({"no_operators", "lifted", "no_views", "out_variants", "no_dead_code", "idempotent"});
  const auto flag = [&](std::string_view key) { return yaml.given(key) && yaml[key].flag(); };
  return {.no_operators = yaml["no_operators"].texts(),
          .lifted = flag("lifted"),
          .no_views = flag("no_views"),
          .out_variants = flag("out_variants"),
          .no_dead_code = flag("no_dead_code"),
          .idempotent = flag("idempotent")};
}

ScriptedPass read_scripted_pass(const Yaml& yaml, const Scope& scope) {
  yaml.allow({"after", "then", "says_modified", "fault", "promises"});
  ScriptedPass pass{.promises = read_promises(yaml["promises"])};
  for (const std::string_view key : {"after", "then"}) {
    if (const Yaml* program = yaml.find(key)) {
      Scope own = scope;
      pass.results.push_back(read_program(*program, own));
    }
  }
  if (const Yaml* says = yaml.given("says_modified")) pass.says_modified = says->flag();
  if (const Yaml* fault = yaml.given("fault")) {
    pass.fault = static_cast<ScriptedPass::Fault>(choose_word(
        "fault", fault->text(),
        {"none", "throws", "aborts", "hangs", "swells", "varies", "keeps_state"}, fault->line));
  }
  return pass;
}

ExpectedDiagnostic read_diagnostic(const Yaml& yaml) {
  yaml.allow({"rule", "node", "message"});
  return {yaml.at("rule").text(), yaml["node"].text(), yaml["message"].text()};
}

Stated<std::vector<Node>> read_expected_graph(const Yaml& text, const Scope& scope) {
  Stated<std::vector<Node>> graph{.line = text.line};
  for (Statement& statement : read_statements(text, scope)) {
    graph.value.push_back(std::move(statement.node));
  }
  return graph;
}

class ExpectationReader {
 public:
  ExpectationReader(const Yaml& yaml, const Scope& scope) : yaml_(yaml), scope_(scope) {}

  Expectations read() {
    yaml_.allow({"diagnostics", "error", "changed", "inputs", "outputs", "graph", "subgraphs",
                 "nodes", "no_nodes", "state_dict", "constants", "attributes", "results",
                 "second_results"});
    Expectations expect;
    list("diagnostics", expect.diagnostics, read_diagnostic);
    list("inputs", expect.inputs,
         [&](const Yaml& item) { return read_input_pattern(item, scope_); });
    list("outputs", expect.outputs,
         [&](const Yaml& item) { return read_output_spec(item, scope_); });
    const auto value = [&](const Yaml& item) { return parse_data(item, scope_); };
    table("state_dict", expect.state_dict, value);
    table("constants", expect.constants, value);
    table("attributes", expect.attributes,
          [&](const Yaml& item) { return read_attribute(item, scope_, std::nullopt); });
    if (const Yaml* error = yaml_.find("error")) expect.error = {error->texts(), error->line};
    if (const Yaml* flag = yaml_.given("changed")) expect.changed = {flag->flag(), flag->line};
    if (yaml_.find("second_results") != nullptr) yaml_.at("results");
    for (const std::string_view key : {"results", "second_results"}) {
      MaybeStated<std::vector<Value>> call;
      list(key, call, value);
      if (call && !expect.results) expect.results = {{}, call->line};
      if (call) expect.results->value.push_back(std::move(call->value));
    }
    read_structure(expect);
    return expect;
  }

 private:
  void read_structure(Expectations& expect) const {
    if (const Yaml* graph = yaml_.find("graph")) {
      expect.graphs.emplace("", read_expected_graph(*graph, scope_));
    }
    for (const YamlEntry& entry : yaml_["subgraphs"].entries()) {
      expect.graphs.emplace(entry.key, read_expected_graph(entry.value, scope_));
    }
    for (const std::string& name : yaml_["no_nodes"].texts()) {
      expect.node_counts[name] = {0, yaml_["no_nodes"].line};
    }
    for (const auto& [name, line, count] : yaml_["nodes"].entries()) {
      if (count.integer() < 0) count.fail("a count cannot be negative");
      expect.node_counts[name] = {static_cast<size_t>(count.integer()), line};
    }
  }

  template <class T, class Read>
  void list(std::string_view key, MaybeStated<std::vector<T>>& stated, const Read& read) const {
    const Yaml* given = yaml_.find(key);
    if (given == nullptr) return;
    stated = {{}, given->line};
    for (const Yaml& item : given->items()) stated->value.push_back(read(item));
  }

  template <class T, class Read>
  void table(std::string_view key, MaybeStated<NameMap<T>>& stated, const Read& read) const {
    const Yaml* given = yaml_.find(key);
    if (given == nullptr) return;
    stated = {{}, given->line};
    for (const YamlEntry& entry : given->entries())
      stated->value.emplace(entry.key, read(entry.value));
  }

  const Yaml& yaml_;
  const Scope& scope_;
};

}  // namespace

Scenario read_scenario(const Yaml& yaml, Scope& scope) {
  Scenario scenario{.shared = scope.shared};
  for (Scanner& in : Scanner::lines_of(yaml["calls"])) {
    scenario.calls.push_back(at_line(in.line(), [&] { return read_call(in, scope); }));
  }
  if (const Yaml* pass = yaml.find("scripted_pass")) {
    scenario.scripted_pass = read_scripted_pass(*pass, scope);
  }
  scenario.expect = ExpectationReader(yaml["expect"], scope).read();
  return scenario;
}

}  // namespace fxsmith::cases
