#include <gtest/gtest.h>

#include "engine/adapters/input_adapter.h"
#include "engine/adapters/output_adapter.h"
#include "engine/formats/case.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

PyTree tree_of(std::vector<Value> items) { return PyTree::of(Value::tuple(std::move(items))); }

std::string adapted(std::vector<InputStep> steps, CallArguments call) {
  try {
    return PyTree::list(InputAdapter(std::move(steps)).apply(std::move(call))).str();
  } catch (const InvalidCall& error) {
    return error.what();
  }
}

TEST(Adapters, TakeAPythonCallToFlatTensors) {
  using namespace input_steps;
  const Tensor x = Tensor::zeros(DType::C64, {3});
  const Tensor w = Tensor::zeros(DType::F16, {1});
  const PySignature signature({{"batch"},
                               {.name = "mask", .default_value = PyTree()},
                               {.name = "mode", .default_value = PyTree::of("sum")}});
  const CallArguments call{.kwargs = {{"mode", PyTree::of(1.5)}, {"batch", tree_of({x, true})}}};
  EXPECT_EQ(adapted({bind(signature), merge_kwargs()}, call), "[(c64[3], True), None, 1.5]");
  EXPECT_EQ(adapted({bind(signature), flatten_and_validate(), remove_none(), remove_non_tensors(),
                     complex_to_real(), lift_parameters_and_buffers({w})},
                    call),
            "[f32[3,2], f16[1]]");
  EXPECT_EQ(adapted({}, call), "expected no kwargs after the last step, found 'mode'");
  EXPECT_EQ(adapted({remove_none()}, call),
            "expected no kwargs when None is removed, found 'mode'");
  EXPECT_EQ(adapted({bind(PySignature({{"k", PyParameter::Kind::KeywordOnly, PyTree()}}))}, {}),
            "keyword-only arguments are not supported, found 'k'");
}

TEST(Adapters, RefuseSignaturesThatPythonWouldNotCompile) {
  using Kind = PyParameter::Kind;
  const std::vector<std::vector<PyParameter>> wrong{
      {{"a"}, {"a"}},
      {{"a", Kind::Ordinary, PyTree()}, {"b"}},
      {{"a", Kind::KeywordOnly}, {"b"}},
      {{"a", Kind::VarPositional}, {"b", Kind::VarPositional}},
      {{"a", Kind::VarKeyword, PyTree()}}};
  for (const auto& parameters : wrong) EXPECT_THROW(PySignature{parameters}, InvalidCall);
}

TEST(Adapters, PrependStateByKindOrInSignatureOrder) {
  const Program program = parse_program(R"(
    c: f32[1] = constant(c)
    b: f32[2] = buffer(b, persistent=False)
    w: f32[3] = parameter(w)
    x: f32[2] = input
    return x as buffer_mutation(b), w)");
  const CallArguments call{{PyTree::of(1)}, {{"k", PyTree::of(2)}}};
  EXPECT_EQ(adapted({input_steps::prepend_state(program)}, call), "[f32[3], f32[2], f32[1], 1, 2]");
  EXPECT_EQ(adapted({input_steps::prepend_state_in_signature_order(program)}, call),
            "[f32[1], f32[2], f32[3], 1, 2]");
  EXPECT_EQ(output_steps::prepend_mutated_buffers(program)(tree_of({7})),
            PyTree::of(Value::list({program.constants.at("b"), 7})));
}

TEST(Adapters, ViewComplexOutputsAsPairs) {
  const Tensor whole = Tensor::of<Complex>(DType::C128, {3}, {{1, 2}, {3, 4}, {5, 6}});
  const Tensor tail = whole.view({.dtype = DType::C128, .sizes = {2}, .strides = {1}, .offset = 1});
  const PyTree real = output_steps::complex_to_real()(tree_of({tail}));
  EXPECT_EQ(real.children.at(0).leaf.as<Tensor>().elements<double>(),
            (std::vector{3., 4., 5., 6.}));
}

TEST(Adapters, HoldLaterCallsToTheFirstSpec) {
  OutputAdapter adapter({output_steps::flatten_and_validate()});
  const PyTree pair = tree_of({1, 2});
  EXPECT_EQ(adapter.apply(pair).str(), "[1, 2]");
  EXPECT_EQ(adapter.apply(PyTree::list(pair.children)).str(), "[1, 2]");
  EXPECT_EQ(adapter.apply(PyTree::list({pair})).str(), "[1, 2]");
  EXPECT_THROW(adapter.apply(PyTree::tuple({pair})), InvalidCall);
  EXPECT_THROW(adapter.apply(PyTree::named_tuple("Point", {"x", "y"}, pair.children)), InvalidCall);
  EXPECT_THROW(unflatten({1}, flatten(pair).spec), InvalidCall);
}

}  // namespace
}  // namespace fxsmith
