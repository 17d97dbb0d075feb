#include "fuzz/systems/python_values.h"

namespace fxsmith {
namespace {

Value any_python_leaf(Choices& choices, bool with_tensors) {
  switch (choices.index(with_tensors ? 7 : 5)) {
    case 0: return choices.between(0, 99);
    case 1: return {};
    case 2: return static_cast<double>(choices.between(-8, 8)) / 4;
    case 3: return choices.chance(0.5);
    case 4: return choices.one_of({"", "mean", "a \"b\"\n"});
    default:
      return Tensor::zeros(choices.one_of({DType::F32, DType::I64, DType::C64}),
                           Shape(choices.index(3), 2));
  }
}

std::vector<std::string> any_distinct_names(Choices& choices, size_t count) {
  std::vector<std::string> names{"x", "mask", "b", "a", "input", "scale", "args", "z", "kwargs"};
  choices.shuffle(names);
  names.resize(count);
  return names;
}

}  // namespace

PyTree any_pytree(Choices& choices, bool with_tensors, int depth) {
  const size_t form = depth == 0 ? 0 : choices.index(7);
  if (form < 2) return {.leaf = any_python_leaf(choices, with_tensors)};
  std::vector<PyTree> items(form < 5 ? choices.index(4) : form - 4);
  for (PyTree& item : items) item = any_pytree(choices, with_tensors, depth - 1);
  switch (form) {
    case 2: return PyTree::tuple(items);
    case 3: return PyTree::list(items);
    case 4: return PyTree::dict(any_distinct_names(choices, items.size()), items);
    case 5: return PyTree::named_tuple("Boxed", {"item"}, items);
    default: return PyTree::named_tuple("Point", {"x", "y"}, items);
  }
}

PySignature any_signature(Choices& choices) {
  using Kind = PyParameter::Kind;
  std::vector<std::string> names = any_distinct_names(choices, 9);
  std::vector<PyParameter> parameters;
  bool optional = false;
  const auto add = [&](Kind kind, double odds, int64_t most) {
    for (int64_t count = choices.chance(odds) ? choices.between(1, most) : 0; count > 0; --count) {
      const bool variadic = kind == Kind::VarPositional || kind == Kind::VarKeyword;
      optional = !variadic && ((optional && kind != Kind::KeywordOnly) || choices.chance(0.35));
      parameters.push_back({names[parameters.size()], kind});
      if (optional) parameters.back().default_value = any_pytree(choices, false, 1);
    }
  };
  add(Kind::PositionalOnly, 0.3, 2);
  add(Kind::Ordinary, 0.9, 3);
  add(Kind::VarPositional, 0.3, 1);
  add(Kind::KeywordOnly, 0.3, 2);
  add(Kind::VarKeyword, 0.3, 1);
  return PySignature(std::move(parameters));
}

CallArguments any_call(Choices& choices, const PySignature& signature) {
  const std::vector<PyParameter>& parameters = signature.parameters();
  int64_t next = 1000;
  CallArguments call;
  call.args.resize(choices.index(parameters.size() + 2));
  for (PyTree& arg : call.args) arg.leaf = next++;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const PyParameter::Kind kind = parameters[i].kind;
    const bool is_open = kind == PyParameter::Kind::KeywordOnly ||
                         (kind == PyParameter::Kind::Ordinary && i >= call.args.size());
    if (choices.chance(is_open ? 0.8 : 0.08))
      call.kwargs.push_back({parameters[i].name, {.leaf = next++}});
  }
  if (choices.chance(0.1)) call.kwargs.push_back({"extra", {.leaf = next}});
  choices.shuffle(call.kwargs);
  return call;
}

}  // namespace fxsmith
