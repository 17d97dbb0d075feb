#include "engine/checks/check.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <set>

#include "engine/formats/case.h"
#include "engine/formats/files.h"

namespace fxsmith {
namespace {

// Lines of graph text with `; ` between them, and YAML for the program's other keys.
Program short_program(std::string_view lines, std::string_view keys = "") {
  std::string text = "graph: |\n  " + std::string(lines) + "\n";
  for (size_t at = 0; (at = text.find("; ", at)) != std::string::npos;) text.replace(at, 2, "\n  ");
  return parse_program(text + std::string(keys));
}

std::string rules_and_nodes(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& found : diagnostics) {
    text += (text.empty() ? "" : ", ") + found.rule + (found.node.empty() ? "" : " " + found.node);
  }
  return text;
}

struct CheckRow {
  std::string_view expected;  // Every diagnostic, as its rule and its node.
  std::string_view graph;
  std::string_view keys;
};

#define X "x: f32[2,3] = input; "
#define RELU X "y = aten.relu.default(x); return y"
#define Q "q: i8[2,3] = quantized_decomposed.quantize_per_tensor.default"
#define DQ "d: f32[2,3] = quantized_decomposed.dequantize_per_tensor.default"
#define S0 "symbols: {s0: {min: 2, max: 8, hint: 4}}"
// clang-format off
constexpr auto kCheckRows = std::to_array<CheckRow>({
  {"graph/duplicate-name x", X "x: f32[2,3] = aten.relu.default(y); return y"},
  {"graph/undefined y", X "y: f32[2,3] = aten.add.Tensor(gone, gone); return y"},
  {"graph/use-before-definition y", X "y: f32[2,3] = aten.relu.default(y); return y"},
  {"graph/placeholder-order z", X "y = aten.relu.default(x); z: f32[1] = input; return y"},
  {"", X "y = aten.relu.default(x); z: f32[1] = input; return y", "lifted: false"},
  {"graph/output y", X "return x; y = aten.relu.default(x)"},
  {"graph/output branch", RELU, "subgraphs: {branch: 'a: f32[1] = placeholder'}"},
  {"op/missing-argument y", X "y: f32[2,3] = aten.add.Tensor(x); return y"},
  {"op/unexpected-argument y", X "y: f32[2,3] = aten.relu.default(x, 1); return y"},
  {"op/argument-type y", X "y: f32[2,3] = aten.relu.default(None); return y"},
  {"op/invalid-arguments y", X "y: f32[2,3] = aten.mm.default(x, x); return y"},
  {"attr/dangling a", X "a: f32[7] = get_attr(gone); y: f32[2,3] = aten.add.Tensor(x, a); return y"},
  {"attr/not-lifted a", X "a = get_attr(t); return a", "attributes: {t: 'f32[1]'}\nlifted: true"},
  {"signature/input-count x", RELU, "signature: {inputs: [], outputs: [y]}"},
  {"signature/input-name x", RELU, "signature: {inputs: [user old], outputs: [y]}"},
  {"signature/input-kind x", RELU, "signature: {inputs: [user x value=3], outputs: [y]}"},
  {"signature/input-order w", X "w: f32[3] = parameter(w); return x"},
  {"signature/output-count output", RELU, "signature: {inputs: [user x], outputs: [y, y]}"},
  {"signature/output-name output", RELU, "signature: {inputs: [user x], outputs: [x]}"},
  {"signature/output-order output", X "y = aten.relu.default(x); return y, y as input_mutation(x)"},
  {"signature/module-call", RELU, "module_calls: [{path: a, input_tree: '*', output_tree: '*', inputs: [gone], outputs: [y]}]"},
  {"state/missing w", "w: f32[3] = parameter(w); return w", "state_dict: {}"},
  {"state/wrong-table w", "w: f32[3] = parameter(w); return w", "state_dict: {}\nconstants: {w: 'f32[3]'}"},
  {"state/type w", "w: f32[3] = parameter(w); y: f64[3] = aten.relu.default(w); return y", "state_dict: {w: 'f64[3]'}"},
  {"state/fake w", "w: f32[3] = parameter(w); return w", "state_dict: {w: 'fake(f32[3], \"w\")'}"},
  {"", "c: f32[1] = constant(c); b: f32[1] = buffer(b); " RELU},
  {"mutation/unknown-target x", "w: f32[2,3] = parameter(w); " X "return x as buffer_mutation(w)"},
  {"mutation/shape x", "b: f32[3] = buffer(b); " X "return x as buffer_mutation(b)"},
  {"mutation/dtype x", "i: i64[2,3] = input; " X "return x as input_mutation(i)"},
  {"", "b: i64[4,2,3] = buffer(b); " X "return x as buffer_mutation(b)"},
  {"meta/missing y", X "y: ? = aten.relu.default(x); return y"},
  {"", X "y: ? = aten.relu.default(x); return y", "lifted: false"},
  {"meta/kind y", X "y: [f32[2,3]] = aten.relu.default(x); return y"},
  {"meta/dtype y", X "y: f64[2,3] = aten.relu.default(x); z: f32[2,3] = aten.neg.default(y); return z"},
  {"meta/shape y", X "y: f32[3,3] = aten.relu.default(x); z: f32[2,3] = aten.add.Tensor(y, x); return z"},
  {"meta/shape y", "x: f32[s0] = input; y: f32[4] = aten.relu.default(x); return y", S0},
  {"meta/dtype b.y", RELU, "subgraphs: {b: \"a: f32[1] = placeholder\\ny: i8[1] = aten.relu.default(a)\\nreturn y\"}"},
  {"meta/dim-order y", X "y: f32[2,3]{1,2} = aten.relu.default(x); return y"},
  {"", "x: f32[1,3] = input; y: f32[1,3]{1,1} = aten.relu.default(x); return y"},
  {"meta/operand z", X "y: f32[5] = my.op.default(x); z: f32[2,3] = aten.add.Tensor(y, x); return z"},
  {"pytree/input-leaves", RELU, "input_tree: '((*, *), {})'"},
  {"pytree/output-leaves", RELU, "output_tree: '(*, *)'"},
  {"pytree/form", RELU, "input_tree: '[*]'"},
  {"symbol/no-source y", X "y: f32[s0] = my.op.default(x); return y", S0},
  {"", X "y: f32[u0] = my.op.default(x); return y", "symbols: {u0: {min: 0}}"},
  {"symbol/no-range x", "x: f32[s1@3] = input; y = aten.relu.default(x); return y", S0},
  {"symbol/empty-range x", "x: f32[s0] = input; return x", "symbols: {s0: {min: 5, max: 2, hint: 3}}"},
  {"dialect/not-core y", X "y = aten.relu_.default(x); return y", "dialect: core"},
  {"dialect/not-edge y", RELU, "dialect: edge"},
  {"dialect/edge-operator y", X "y = edge.aten.relu.default(x); return y", "dialect: core"},
  {"quant/scale q", X Q "(x, 0.0, 0, -128, 127, i8); " DQ "(q, 0.0, 0, -128, 127, i8); return d"},
  {"quant/range q", X Q "(x, 0.5, 0, 0, 255, i8); return q"},
  {"quant/zero-point q", X Q "(x, 0.5, 9, -8, 7, i8); return q"},
  {"quant/mismatch d", X Q "(x, 0.5, 0, -128, 127, i8); " DQ "(q, 0.25, 0, -128, 127, i8); return d"},
  {"alloc/invalid-spec a", X "a: f32[2,3] = memory.alloc(3); y: f32[2,3] = aten.relu.out(x, out=a); return y"},
  {"alloc/spec-mismatch a", X "a: f32[2,3] = memory.alloc(([2, 2], f32)); y = aten.relu.out(x, out=a); return y"},
  {"alloc/spec-mismatch a", X "a = memory.alloc(([2, 3], f64)); y = aten.relu.out(x, out=a); return y"},
  {"alloc/spec-mismatch a", "x: f32[s0] = input; a: f32[s0] = memory.alloc(([4], f32)); return x", S0},
  {"", "x: f32[s0] = input; a: f32[s0] = memory.alloc(([8], f32)); y = aten.relu.out(x, out=a); return y", S0},
  {"alloc/missing y", X "y = aten.relu.out(x, out=x); return y", "dialect: core"},
  {"", X "y = aten.relu.out(x, out=x); return y", "dialect: aten"},
});

struct PairRow {
  std::string_view expected;
  std::string_view before;
  std::string_view after;
  Changes changes;
};

#define B "b: f32[2,3] = buffer(b); "
#define RAND "= aten.rand.default([2, 3]); "
const std::vector<PairRow>& pair_rows() {
  static const std::vector<PairRow> rows{
  {"interface/input-count", RELU, X "z: f32[1] = input; return x"},
  {"interface/input-type x", RELU, "x: f64[2,3] = input; return x"},
  {"", RELU, "renamed: f32[2,3] = input; y = aten.relu.default(renamed); return y"},
  {"interface/input-tree", RELU, RELU "\ninput_tree: '((), {\"x\": *})'"},
  {"interface/output-count", RELU, X "return x, x"},
  {"interface/output-tree", RELU, RELU "\noutput_tree: '[*]'"},
  {"interface/persistence", "b: f32[1] = buffer(b, persistent=False); return b", "b: f32[1] = buffer(b); return b"},
  {"result/fails-to-run", "i: i64[1] = input; " X "return x",
   "i: i64[1] = input; " X "j = aten.add.Tensor(i, 5); y = aten.index_select.default(x, 0, j); return x"},
  {"result/dtype y", RELU, X "y = aten.gt.Scalar(x, 0); return y"},
  {"result/shape x", X "y = aten.unsqueeze.default(x, 0); return y", X "return x"},
  {"result/values x", RELU, X "return x"},
  {"", RELU, X "return x", {.values = true}},
  {"result/values", X "return 3", X "return 4"},
  {"result/state", B X "y = aten.add.Tensor(b, x); return y as buffer_mutation(b)", B X "return"},
  {"result/input-mutation", X "y = aten.relu_.default(x); return y", RELU},
  // Only a second call shows that the constant is written to.
  {"result/values y", X "z = aten.full.default([2, 3], 0.0); y = aten.add_.Tensor(z, x); return y",
   "z = constant(z); " X "y = aten.add_.Tensor(z, x); return y\nstate: {z: 'f32[2,3](0)'}"},
  // A weight that nothing mutates may be changed or dropped.
  {"", B X "y = aten.relu_.default(x); return y", X "y = aten.relu_.default(x); return y"},
  {"result/random", "r " RAND "return r", "c: f32[2,3] = constant(c); return c"},
  {"result/random", "r " RAND "s " RAND "return r, s", "r " RAND "return r, r"},
  {"", "dead " RAND "r " RAND "return r", "r " RAND "return r"},
  {"result/values y", "r " RAND "return r", "r " RAND "y = aten.neg.default(r); return y"},
  {"", "e = aten.empty.memory_format([2]); return e", "c: f32[2] = constant(c); return c"},
  {"layout/dim-order y", X "y = aten.permute.default(x, [1, 0]); return y", X "y = aten.permute_copy.default(x, [1, 0]); return y"},
  {"", X "y = aten.permute.default(x, [1, 0]); return y", X "y = aten.permute_copy.default(x, [1, 0]); return y",
   {.dim_order = Changes::DimOrder::KeepsChannelsLast}},
  // Rounding is allowed for, where there is some, and by dtype.
  {"", X "y = aten.div.Tensor(x, 3); return y", X "y = aten.mul.Tensor(x, 0.33333333); return y"},
  {"result/values y", X "y = aten.div.Tensor(x, 3); return y", X "y = aten.mul.Tensor(x, 0.3333); return y"},
  {"", X "y = aten.div.Tensor(x, 3); return y", X "y = aten.mul.Tensor(x, 0.3333); return y", {.tolerance = 0.001}},
  {"result/values y", "x: f64[4] = input; y = aten.div.Tensor(x, 3); return y", "x: f64[4] = input; y = aten.mul.Tensor(x, 0.33333333); return y"},
  {"result/values y", X "return x", X "y = aten.mul.Tensor(x, 1.0000002); return y"},
  {"result/values y", "x: i64[2] = input; y = aten.add.Tensor(x, 4611686018427387904); return y",
   "x: i64[2] = input; y = aten.add.Tensor(x, 4611686018427387905); return y"},
  // Cancellation, a jump at a threshold, and NaN.
  {"", X "a = aten.add.Tensor(x, 1e7); y = aten.sub.Tensor(a, 1e7); return y", X "return x"},
  {"", X "a = aten.div.Tensor(x, x); y = aten.floor.default(a); return y",
   X "r = aten.mul.Tensor(x, 1.0000002); a = aten.div.Tensor(x, r); y = aten.floor.default(a); return y"},
  {"", X "l = aten.log.default(x); y = aten.mul.Tensor(l, 0); return y", X "y = aten.sub.Tensor(x, x); return y"},
  {"result/values y", X "y = aten.mul.Tensor(x, 0); return y", X "l = aten.log.default(x); y = aten.mul.Tensor(l, 0); return y"},
  };
  return rows;
}

struct PromiseRow {
  std::string_view expected;
  Promises promises;
  std::string_view graph;
};
const std::vector<PromiseRow>& promise_rows() {
  static const std::vector<PromiseRow> rows{
  {"contract/operator-left y", {.no_operators = {"edge.aten.relu"}}, RELU},
  {"", {.no_operators = {"aten.re", "aten.relu.out"}}, RELU},
  {"contract/not-lifted a", {.lifted = true}, "a = get_attr(t); return a\nattributes: {t: 'f32[1]'}"},
  {"contract/view-left y", {.no_views = true}, X "y = aten.view.default(x, [6]); return y"},
  {"contract/not-out-variant y", {.out_variants = true}, RELU},
  {"contract/dead-code y", {.no_dead_code = true}, X "y = aten.relu.default(x); return x"},
  {"", {.no_dead_code = true}, X "y = aten.relu_.default(x); return x"},
  };
  return rows;
}
// clang-format on

TEST(Rules, FireOnOneProgram) {
  for (const CheckRow& row : kCheckRows) {
    const Diagnostics found = check_program(short_program(row.graph, row.keys)).diagnostics;
    EXPECT_EQ(rules_and_nodes(found), row.expected) << row.graph;
  }
}

TEST(Rules, FireOnBeforeAgainstAfter) {
  for (const PairRow& row : pair_rows()) {
    const Program before = short_program(row.before);
    const Program after = short_program(row.after);
    Diagnostics found = compare_interfaces(before, after, row.changes);
    if (found.empty()) found = compare_behaviour(before, after, row.changes);
    EXPECT_EQ(rules_and_nodes(found), row.expected) << row.before << "\n" << row.after;
  }
}

TEST(Rules, FireOnBrokenPromises) {
  for (const PromiseRow& row : promise_rows()) {
    EXPECT_EQ(rules_and_nodes(check_promises(row.promises, short_program(row.graph))),
              row.expected);
  }
}

TEST(Rules, EachIsListedFiredAndDocumented) {
  // Only a trial or a subject can break these, and their tests do.
  std::set<std::string_view> fired{"contract/modified-flag", "contract/nondeterministic",
                                   "contract/state-carried", "contract/not-idempotent",
                                   "contract/user-check",    "contract/verifier",
                                   "crash/exception",        "crash/signal",
                                   "crash/timeout",          "crash/memory",
                                   "contract/writes-weights"};
  const auto add = [&](const auto& rows) {
    for (const auto& row : rows) fired.insert(row.expected.substr(0, row.expected.find(' ')));
  };
  for (const Rule& rule : rules()) {
    if (rule.is_hygiene) fired.insert(rule.id);                 // In python/tests/hygiene_test.py.
    if (rule.id.starts_with("memory/")) fired.insert(rule.id);  // In the tests of .pte files.
  }
  add(kCheckRows);
  add(pair_rows());
  add(promise_rows());
  fired.erase("");
  std::set<std::string_view> listed;
  std::string table;
  for (const Rule& rule : rules()) {
    listed.insert(rule.id);
    table += fmt::format("| `{}` | {} |\n", rule.id, rule.holds_when);
  }
  EXPECT_EQ(listed, fired);
  EXPECT_THAT(read_file(FXSMITH_SOURCE_DIR "/docs/rules.md"),
              testing::HasSubstr("|---|---|\n" + table + "\n"));
}

TEST(Rules, CountWhatTheyCannotCheck) {
  const CheckResult result = check_program(short_program(
      X "y: [f32[1]] = my.op.default(x); z = getitem(y, 0); r = aten.relu.default(z); return r"));
  EXPECT_EQ(rules_and_nodes(result.diagnostics), "");
  EXPECT_EQ(result.unchecked, 1);
}

TEST(Rules, LoadNoWeight) {
  Program program = short_program("w: f32[2] = parameter(w); y = aten.relu.default(w); return y");
  const auto storage = std::make_shared<Storage>(8, [] { return std::vector<std::byte>(8); });
  program.state_dict["w"] = Tensor::over(storage, TensorType::contiguous(DType::F32, {2}));
  EXPECT_EQ(rules_and_nodes(check_program(program).diagnostics), "");
  EXPECT_FALSE(storage->is_loaded());
}

TEST(Requirements, NameWhatIsNotMet) {
  const std::vector<std::tuple<Requirements, std::string_view, std::string_view>> rows{
      {{.any_operator = {"aten.mm", "aten.add.Tensor"}}, RELU, "none of the operators"},
      {{.any_operator = {"aten.relu"}, .static_shapes = true, .lifted = true}, RELU, "met"},
      {{.no_operators = {"aten.relu.default"}}, RELU, "calls aten.relu.default"},
      {{.dtypes = DTypeSet{DType::F16}}, RELU, "'x' is f32[2,3]"},
      {{.dtypes = kFloats}, "i: i64[1] = input; return i", "met"},
      {{.dtypes = kFloats | kBool}, "i: i64[1] = input; return i", "'i' is i64[1]"},
      {{.static_shapes = true}, "x: f32[s0] = input; return x\n" S0, "symbolic size"},
      {{.lifted = true}, "a = get_attr(t); return a\nattributes: {t: 'f32[1]'}", "not lifted"},
      {{.no_mutation = true}, X "y = aten.relu_.default(x); return y", "mutates"},
      {{.no_mutation = true}, B X "return x as buffer_mutation(b)", "mutates"},
      {{.no_control_flow = true}, X "y: f32[1] = higher_order.scan(x); return y", "scan"},
  };
  for (const auto& [requirements, graph, expected] : rows) {
    EXPECT_THAT(unmet_requirement(requirements, short_program(graph)).value_or("met"),
                testing::HasSubstr(std::string(expected)));
  }
}

#undef X
#undef RELU
#undef Q
#undef DQ
#undef S0
#undef B
#undef RAND

}  // namespace
}  // namespace fxsmith
