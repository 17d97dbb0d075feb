#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "conformance/divergence.h"
#include "conformance/suite.h"
#include "engine/checks/check.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

using Status = CaseReport::Status;
using testing::HasSubstr;

const std::vector<Case>& project_cases() {
  static const std::vector<Case> all = find_cases({FXSMITH_SOURCE_DIR "/conformance/cases"});
  return all;
}

CaseReport run_text(const std::string& text) {
  return run_case(parse_cases(text, "a.yaml").at(0), SubjectOptions{});
}

TEST(Conformance, TheProjectsCasesHold) {
  std::vector<Case> suite = project_cases();
  std::erase_if(suite, [](const Case& each) {
    return !is_selected(each, {.without_tags = {"needs-pytorch"}});
  });
  const Report report = run_suite(suite, *native_implementation({}), {});
  EXPECT_EQ(report.count(Status::Passed), suite.size()) << suite_text(report);
  EXPECT_GE(suite.size(), 150);
}

TEST(Conformance, EveryRuleHasANegativeCase) {
  std::set<std::string_view> missing;
  for (const Rule& rule : rules()) {
    // A case holds a program. What only a .pte file can get wrong is tested with its reader.
    if (rule.holds_when.find(".pte file") == std::string::npos) missing.insert(rule.id);
  }
  for (const Case& each : project_cases()) {
    if (!each.scenario || !each.scenario->expect.diagnostics) continue;
    for (const auto& expected : each.scenario->expect.diagnostics->value)
      missing.erase(expected.rule);
  }
  EXPECT_THAT(missing, testing::IsEmpty());
}

TEST(Conformance, KnownDifferencesNameCases) {
  std::set<std::string> names;
  for (const Case& each : project_cases()) EXPECT_TRUE(names.insert(each.name).second) << each.name;
  const KnownDifferences known =
      read_known_differences(FXSMITH_SOURCE_DIR "/conformance/expectations/torch.yaml");
  for (const auto& [name, difference] : known) EXPECT_TRUE(names.contains(name)) << name;
  for (const KnownDivergence& divergence : known_divergences()) {
    EXPECT_TRUE(known.contains(divergence.pinned_by)) << divergence.pinned_by;
  }
}

TEST(Conformance, EachExpectationCanFail) {
  const std::string program = R"y(shared: {t: "f32[2](1, 2)", twin: "f32[2](1, 2)"}
program:
  state: {w: $t}
  examples: {x: "f32[2](3, 4)"}
  graph: |
    w = parameter
    x = input
    y = aten.add.Tensor(x, w)
    return y
)y";
  const std::vector<std::pair<std::string, std::string>> failures{
      {"expect: {inputs: [buffer w, user x]}",
       "line 10: the inputs (- expected, + found)\n"
       "  - buffer w\n  + parameter w\n    user x\n"},
      {"expect: {inputs: [parameter w target=v, user x]}", "- parameter w target=v"},
      {"expect: {outputs: [x]}", "- x\n  + y"},
      {R"(expect: {graph: "a = input\nb = input\nc = aten.add.Tensor(a, b)\nreturn c"})",
       "- c = aten.add.Tensor(w, x)\n  + y: f32[2] = aten.add.Tensor(x, w)"},
      {R"(expect: {graph: "a = input\nb = input\nc = aten.add.Tensor(b, a) @ m\nreturn c"})",
       "the graph"},
      {"expect: {subgraphs: {branch: return}}", "there is no subgraph branch"},
      {"expect: {no_nodes: [aten.add]}", "expected 0 of aten.add, found 1"},
      {"expect: {state_dict: {w: 'f32[2](1, 3)'}}", "- w: f32[2](1, 3)\n  + w: f32[2](1, 2)"},
      {"expect: {constants: {w: 'f32[2]'}}", "- w: f32[2]"},
      {"expect: {attributes: {a: 'f32[2]'}}", "- a: f32[2]"},
      {"expect: {results: ['f32[2](4, 6.001)']}", "found    [f32[2](4, 6)]"},
      {"expect: {results: ['f32[2](4, 6)'], second_results: ['f64[2](4, 6)']}", "of call 2"},
      {"expect: {changed: true}", "expected a change"},
      {"expect: {error: anything}", "expected an error, found none"},
      {"expect: {diagnostics: [{rule: meta/dtype, node: y}]}",
       "missing diagnostic meta/dtype at y"},
      {"scripted_pass: {fault: throws}", "extra diagnostic crash/exception"},
      {"calls: is_param_node(x) -> True", "expected True\n  found    False"},
      {"calls: get_param_tensor(w) -> $twin", "expected $twin itself"},
      {"calls: get_param_tensor(w) raises error", "expected error"},
      {"calls: get_param_tensor(x) raises error 'other words'", "found    error: unsupported"},
      {"calls: get_param_tensor(x) raises type_error", "expected type_error"},
      {"calls: get_param_tensor(x)", "expected a result"},
  };
  for (const auto& [rest, detail] : failures) {
    const CaseReport report = run_text(program + rest);
    EXPECT_EQ(report.status, Status::Failed) << rest;
    EXPECT_THAT(report.detail, HasSubstr(detail));
  }
  EXPECT_EQ(run_text(program + "calls: get_param_tensor(w) -> $t").status, Status::Passed);
}

TEST(Conformance, AMisspeltNameIsAnErrorAndNoVacuousCheck) {
  const std::vector<std::pair<std::string, std::string>> errors{
      {"expect: {no_nodes: [get_atr]}",
       "a.yaml:2: unknown operator or kind of node 'get_atr'; did you mean 'get_attr'?"},
      {"expect: {no_nodes: [aten.rellu.default]}", "did you mean 'aten.relu.default'?"},
      {"expect: {diagnostics: [{rule: meta/dtpye}]}", "did you mean 'meta/dtype'?"},
      {"calls: is_parm_node(x)", "did you mean 'is_param_node'?"},
      {"calls: is_param_node() raises error", "a.yaml:2: is_param_node(node): missing"},
      {"calls: is_param_node(x) raises error", "x, which is no node"},
      {"passes: [lift-constant]", "a.yaml:1: "},
  };
  for (const auto& error : errors) {
    EXPECT_THAT([&] { run_text("program: return\n" + error.first); },
                testing::ThrowsMessage<InputError>(HasSubstr(error.second)));
  }
}

TEST(Conformance, AKnownDifferenceExcusesOnlyItself) {
  const auto status = [](const std::string& expect) {
    const std::vector<Case> suite =
        parse_cases("name: a\nprogram: return\nexpect: " + expect, "a.yaml");
    return run_suite(suite, *native_implementation({}), {{"a", {"why", {"a change"}}}})
        .cases.at(0)
        .status;
  };
  EXPECT_EQ(status("{changed: true}"), Status::KnownDifference);
  EXPECT_EQ(status("{changed: true, nodes: {output: 2}}"), Status::Failed);
  EXPECT_EQ(status("{changed: false}"), Status::Failed);
}

TEST(Conformance, DivergenceIgnoresNamesAndNothingElse) {
  const auto kind = [](const std::string& theirs) {
    const Program ours =
        parse_program("w: f32[2] = parameter(w)\ny = aten.relu.default(w)\nreturn y");
    PassResults results{"unlift", ours, {.after = ours}, {.refusal = "no"}};
    if (!theirs.empty()) results.theirs.after = parse_program(theirs);
    return find_divergence(results).value_or(Divergence{}).kind;
  };
  EXPECT_EQ(kind("a: f32[2] = parameter(w)\nb = aten.relu.default(a)\nreturn b"), "");
  EXPECT_EQ(kind("a: f32[2] = parameter(w)\nb = aten.neg.default(a)\nreturn b"), "the graph");
  EXPECT_EQ(kind("a: f32[2] = buffer(w)\nb = aten.relu.default(a)\nreturn b"),
            "the signature or the state");
  EXPECT_EQ(kind(""), "only upstream fails: no");
}

}  // namespace
}  // namespace fxsmith
