#include "engine/adapters/binding.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

using ParameterKind = PyParameter::Kind;

bool is_variadic(ParameterKind kind) {
  return kind == ParameterKind::VarPositional || kind == ParameterKind::VarKeyword;
}

PyTree dict_of_keywords(std::vector<Keyword> keywords) {
  PyTree dict = PyTree::dict({}, {});
  for (Keyword& keyword : keywords) {
    dict.keys.push_back(std::move(keyword.name));
    dict.children.push_back(std::move(keyword.value));
  }
  return dict;
}

// Hands out a call's arguments to the parameters, in their order.
class Binder {
 public:
  explicit Binder(CallArguments call) : call_(std::move(call)) {
    std::set<std::string_view> names;
    for (const Keyword& keyword : call_.kwargs) {
      if (!names.insert(keyword.name).second) reject_twice(keyword.name);
    }
  }

  PyTree take(const PyParameter& parameter) {
    if (parameter.kind == ParameterKind::VarKeyword) {
      return dict_of_keywords(std::exchange(call_.kwargs, {}));
    }
    if (parameter.kind == ParameterKind::VarPositional) {
      PyTree rest = PyTree::tuple({});
      while (next_ < call_.args.size()) rest.children.push_back(std::move(call_.args[next_++]));
      return rest;
    }
    // A keyword with a positional-only parameter's name is left for `**more`.
    const auto keyword = parameter.kind == ParameterKind::PositionalOnly
                             ? call_.kwargs.end()
                             : std::ranges::find(call_.kwargs, parameter.name, &Keyword::name);
    if (parameter.kind != ParameterKind::KeywordOnly && next_ < call_.args.size()) {
      if (keyword != call_.kwargs.end()) reject_twice(parameter.name);
      return std::move(call_.args[next_++]);
    }
    if (keyword != call_.kwargs.end()) {
      PyTree value = std::move(keyword->value);
      call_.kwargs.erase(keyword);
      return value;
    }
    if (parameter.default_value) return *parameter.default_value;
    throw InvalidCall(fmt::format("missing a required argument: '{}'", parameter.name));
  }

  void require_all_taken() const {
    if (next_ < call_.args.size()) {
      throw InvalidCall(fmt::format("too many positional arguments: {} are given, and {} taken",
                                    call_.args.size(), next_));
    }
    if (!call_.kwargs.empty()) {
      throw InvalidCall(
          fmt::format("got an unexpected keyword argument '{}'", call_.kwargs.front().name));
    }
  }

 private:
  [[noreturn]] static void reject_twice(std::string_view name) {
    throw InvalidCall(fmt::format("multiple values for argument '{}'", name));
  }

  CallArguments call_;
  size_t next_ = 0;
};

}  // namespace

PyTree CallArguments::tree() const {
  return PyTree::tuple({PyTree::tuple(args), dict_of_keywords(kwargs)});
}

PySignature::PySignature(std::vector<PyParameter> parameters) : parameters_(std::move(parameters)) {
  std::set<std::string_view> names;
  const PyParameter* previous = nullptr;
  for (const PyParameter& parameter : parameters_) {
    const auto require = [&](bool holds, std::string_view otherwise) {
      if (!holds)
        throw InvalidCall(fmt::format("the parameter '{}' {}", parameter.name, otherwise));
    };
    const bool variadic = is_variadic(parameter.kind);
    require(names.insert(parameter.name).second, "is declared twice");
    require(!variadic || !parameter.default_value, "cannot have a default");
    if (previous != nullptr) {
      require(variadic ? previous->kind < parameter.kind : previous->kind <= parameter.kind,
              "is out of order");
      require(parameter.kind > ParameterKind::Ordinary || parameter.default_value ||
                  !previous->default_value,
              "has no default, and follows one that has");
    }
    previous = &parameter;
  }
}

std::string PySignature::str() const {
  std::string text;
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
  ParameterKind previous = ParameterKind::Ordinary;
  for (const auto& [name, kind, default_value] : parameters_) {
    if (previous == ParameterKind::PositionalOnly && kind != previous) add("/");
    if (kind == ParameterKind::KeywordOnly && previous < ParameterKind::VarPositional) add("*");
    const char* stars = kind == ParameterKind::VarKeyword ? "**" : is_variadic(kind) ? "*" : "";
    add(stars + name + (default_value ? "=" + default_value->str() : ""));
    previous = kind;
  }
  if (previous == ParameterKind::PositionalOnly) add("/");
  return "(" + text + ")";
}

std::vector<Keyword> PySignature::bind(CallArguments call) const {
  Binder binder(std::move(call));
  std::vector<Keyword> bound;
  bound.reserve(parameters_.size());
  for (const PyParameter& parameter : parameters_) {
    bound.push_back({parameter.name, binder.take(parameter)});
  }
  binder.require_all_taken();
  return bound;
}

}  // namespace fxsmith
