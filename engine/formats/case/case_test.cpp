#include "engine/formats/case.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "engine/formats/case/scenario.h"
#include "engine/formats/wire.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

using testing::HasSubstr;

std::string text_of(const Program& program) { return case_text({.name = "t", .program = program}); }
Case only_case(const std::string& text) { return parse_cases(text, "a.yaml").at(0); }

std::string error_of(const std::string& text) {
  try {
    parse_cases(text, "a.yaml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Cases, TakeEachSpellingOfAScalarThatYamlHas) {
  const Case spelt = only_case(R"y(version: 0x1
name: "\ud83d\ude00"
finding: ~
passes: null
program:
  lifted: TRUE
  symbols: {s0: {min: 0o2, max: 0x10, hint: 010}}
  graph: |
    x: f32[s0] = input
    return x
)y");
  const Case plain = only_case(R"y(name: "\U0001F600"
program:
  symbols: {s0: {min: 2, max: 16, hint: 10}}
  graph: |
    x: f32[s0] = input
    return x
)y");
  EXPECT_EQ(case_text(spelt), case_text(plain));
}

// The wire form shows every field, with identity and sharing. Only types are shared by chance.
std::string exact_form(Program program) {
  const std::function<void(Graph&)> unshare = [&](Graph& graph) {
    for (Node& node : graph.nodes) {
      if (!node.meta.val) continue;
      for_each_leaf(*node.meta.val, [](Value& leaf) {
        if (leaf.is<TypeRef>()) leaf = Value(TensorType(leaf.type()));
        if (const auto* object = leaf.get_if<ObjectRef>()) leaf = (*object)->class_name;
      });
    }
    edit_subgraphs(graph, unshare);
  };
  unshare(program.graph);
  return encode_fuzz_input("", program);
}

constexpr auto kPrograms = std::to_array<std::string_view>({
    // Wrong ones.
    R"y(a = get_attr(gone)
       y: f32[2] = aten.add.Tensor(z, erased)
       z: ? = aten.relu.default(y, 1, 2, nonsense=[(), (1,), {"k": None}])
       z: i64[7] = my.op.default(z) @ [] with tensor_meta=[f32[1], None]
       return y
       return bare(z) with name="again", val=(i64[7],)
       late: f32[] = placeholder with target="t", args=[1], kwargs={"a": 2})y",
    R"y(
graph: |
  w: f32[2] = placeholder
  x: f32[2] = placeholder
  return x
signature:
  inputs: [user x value=3, buffer old target=a.b persistent=False, object o class=ns.Queue]
  outputs: [y as buffer_mutation(nothing), None, x as loss]
state_dict: {a.b: "f64[3]", odd: "type(f32[1])"}
constants: {}
lifted: false
dialect: edge)y",
    // Sizes.
    R"y(
symbols: {s0: {min: 2, max: 8, hint: 4}, u0: {min: 0}, "2*s0 + 1": {}}
graph: |
  x: f32[2*s0 + 1, (s0 + 1)//2, 3 - s1@5 % 2, max(s0, u0)] = input
  y: f32[-s0*s0,u0]{1,-3}+(s0) requires_grad sparse_coo device("meta") = input
  n: int(opaque("Pow(s0, 2)", 16, s0) - 9223372036854775807) = input
  b: sym_bool("Eq(u0, 1)", u0) = my.op.default(int(`?`), s0)
  return)y",
    // Identity, sharing, and bits.
    R"y(
shared: {t: "f32[6]", o: 'object("ns.Queue", "\x80\x00\xff")', v: "view($t, f32[2,2]{1,2}+1)"}
attributes:
  tied: parameter $t
  list: '[$v, $o, view(u8[5](1,2,3,4,5), i16[2])]'
  nan: non_persistent_buffer f32[2](base64 "AQDAfwAAAIA=")
  edges: f64[5](-0.0, 1e300, -inf, 0.1, 1e18)
  complex: c64[2](complex(1, -2.5), 3)
  fake: fake(bf16[3], "w")
  zeros: i8[1000](0)
  big: view(f16[100], f16[100])
  wide: i32[3,4]{0,1}
  last: f32[1,2,2,2] channels_last (1,2,3,4,5,6,7,8)
graph: |
  w = parameter(fc.weight)
  b: f32[2] = buffer(count, persistent=False)
  o = object
  t: token("t") = token
  n = input("mean")
  x = input
  return b as buffer_mutation(count), x, 1.5
state: {fc.weight: $t, o: $o}
examples: {x: $v})y",
    // Names, modules and trees.
    R"y(
graph: |
  no: f32[1] = input
  null: f32[1] = input
  1e3: f32[1] = input
  `f32`: f32[1] = `input`(1e3, 1000.0, f32, `a b\n`, 'it\'s', channels_last) @ a.0.b
  `return`: ? = call_module(inner.m, `f32`, k=device("cuda:0")) with notes={"stack_trace": "a\nb"}
  m: ? = call_method(relu, no) @ [("", "Net"), ("a", "Block")]
  g = get_attr(branch)
  return `return`
subgraphs:
  branch:
    graph: "return 1"
    attributes: {no: "f32[1]", null: "3"}
    subgraphs: {deeper: "return bare(None)"}
input_tree: '((*, [*]), {"k": ns.Point(x=*, y=custom("t", "[1]"))})'
output_tree: "()"
argument_names: [no, null, 1e3]
module_calls: [a, {path: a.0, input_tree: "*", output_tree: "*", inputs: [no], outputs: ["3"]}]
annotations: {torch: "2.14", lines: "a\n b\n", "": "x: y"})y",
});

TEST(CaseFormat, EveryPartOfTheIrRoundTrips) {
  for (const std::string_view source : kPrograms) {
    const Program program = parse_program(source);
    const std::string text = text_of(program);
    SCOPED_TRACE(text);
    const Program again = *only_case(text).program;
    EXPECT_TRUE(same_program(program, again));
    EXPECT_TRUE(exact_form(program) == exact_form(again));
    EXPECT_EQ(text_of(again), text);
  }
}

TEST(CaseFormat, ReadsWhatIsWritten) {
  const Program shared = parse_program(kPrograms[3]);
  const auto& whole = shared.state_dict.at("fc.weight").as<Tensor>();
  EXPECT_EQ(shared.graph.attribute("tied")->value, Value(whole));
  EXPECT_EQ(shared.example_inputs.at("x").as<Tensor>().storage(), whole.storage());
  EXPECT_EQ(shared.constants.at("o").as<ObjectRef>()->payload, std::string("\x80\0\xff", 3));
  const Tensor seeded = seeded_tensor(TensorType::contiguous(DType::F32, {2}), "count");
  EXPECT_TRUE(same_content(shared.constants.at("count"), seeded));
  EXPECT_FALSE(shared.lifted);
  EXPECT_THAT(text_of(shared), HasSubstr("i8[1000](0)"));
  EXPECT_EQ(parse_program(kPrograms[2]).graph.nodes[0].meta.val->type().sizes[0].hint(), 9);

  const Program names = parse_program(kPrograms[4]);
  EXPECT_THAT(names.call_spec.argument_names, testing::ElementsAre("no", "null", "1e3"));
  EXPECT_EQ(names.graph.nodes[3].args[0], Value(NodeRef{"1e3"}));
  EXPECT_EQ(names.graph.nodes[3].args[1], Value(1000.0));
  EXPECT_EQ(names.graph.nodes[3].meta.module_stack.back().path, "a.0.b");
}

TEST(CaseFormat, LeavesOutWhatCanBeDerived) {
  const std::string text = R"(version: 1
name: small
passes: [dce]
finding:
  rule: result/values
  seed: 18446744073709551615
program:
  graph: |
    w: f32[2,3] = parameter(fc.weight)
    x: f32[2,3] = input
    both = memory.alloc([([2], f32), ([3], i8)])
    second = getitem(both, 1)
    return second, x
)";
  const Case read = only_case(text);
  EXPECT_EQ(case_text(read), text);
  EXPECT_THAT(graph_text(*read.program), HasSubstr("second: i8[3] = getitem(both, 1)\n"));
}

TEST(CaseFormat, GivesTheCleanResultForCrlfAndBom) {
  const std::string clean = "name: null\ntags:\nprogram: |\n  x: f32[2] = input\n  return x\n";
  std::string saved = "\xef\xbb\xbf";
  for (const char letter : clean) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(only_case(saved).name, "null");
  EXPECT_EQ(case_text(only_case(saved)), case_text(only_case(clean)));
}

TEST(CaseFormat, ExpandsTablesAndReadsSeveralDocuments) {
  const std::vector<Case> cases = parse_cases(
      "name: a\nprogram: 'x: <t>[1] = input'\ntable: [{t: f32}, {t: i8}]\n---\n"
      "calls: f(1, k=2) raises error 'no'\n",
      "dir/b.yaml");
  ASSERT_EQ(cases.size(), 3);
  EXPECT_EQ(cases[1].name, "a [t=i8]");
  EXPECT_EQ(cases[1].program->graph.nodes[0].meta.val->type().dtype, DType::I8);
  EXPECT_EQ(cases[2].name, "b");
  EXPECT_EQ(cases[2].line, 5);
  EXPECT_EQ(cases[2].scenario->calls.at(0).error->words.at(0), "no");
}

TEST(CaseFormat, ErrorsGiveTheLineAndTheCause) {
  const std::string graph = "name: a\nprogram:\n  graph: |\n    x: f32[2] = input\n\n    ";
  std::string bomb = "a0: &a0 [" + std::string(1000, 'x') + "]\n";
  for (int i = 1; i < 40; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  const std::vector<std::pair<std::string, std::string>> errors{
      {"name: a\npases: []", "a.yaml:2: unknown key 'pases'; did you mean 'passes'?"},
      {graph + "y = getitme(x, 0)", "a.yaml:6: unknown operator 'getitme'; did you mean 'getitem'"},
      {graph + "y: f23[2] = input", "a.yaml:6: unknown dtype 'f23'"},
      {"name: a\ndialect: EDGE", "unknown dialect 'EDGE'; did you mean 'edge'?"},
      {graph + "y = inptu", "did you mean 'input'"},
      {graph + "y = input", "a.yaml:6: the input 'y' needs a type"},
      {graph + "y = getitem(x 0)", "a.yaml:6: expected ',' or ')' at '0)'"},
      {graph + "return u8[1](256)", "a.yaml:6: a value does not fit u8[1]"},
      {graph + "return f32[3](1, 2)", "takes 3 values"},
      {graph + "return view(f32[1](0), f32[2])", "needs 8 bytes"},
      {graph + "return 99999999999999999999", "out of range"},
      {graph + "return " + std::string(100, '['), "nested deeper than 64"},
      {graph + "w: f32[100000,100000] = parameter", "a.yaml:6: aliases, shared values"},
      {graph + "return x\n  state: {w: '1'}", "a.yaml:7: unknown lifted input 'w'"},
      {"version: 2\nnew: 1", "a.yaml:1: it has version 2 of the case format"},
      {"name: a\nname: b", "a.yaml:2: the key 'name' is given twice"},
      {"name: a", "a case needs a 'program' or 'calls'"},
      {"name: [a\n", "not valid YAML"},
      {",", "not valid YAML"},
      {"name: a\rtags: []\r", "lines end in CR alone"},
      {"# A comment.\rname: a\r", "lines end in CR alone"},
      {"a: &a [*a]", "inside its anchor"},
      {std::string("n\0a\0", 4), "save it as UTF-8"},
      {"caf\xe9: 1", "a key is not valid text"},
      {std::string(1000, '['), "nested deeper"},
      {bomb, "expand past the limit"},
  };
  for (const auto& [text, error] : errors) EXPECT_THAT(error_of(text), HasSubstr(error));
}

}  // namespace
}  // namespace fxsmith
