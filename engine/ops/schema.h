// An operator's parameters, declared in a line that reads like a Python signature:
//
//   "self: Tensor, other: Operand, *, alpha: Scalar = 1"
//
// Types are Tensor, Operand (a tensor, or a Python number in its place), Scalar, int, float, bool,
// str, dtype, layout, device, format, graph and any. `T?` may be None, `T[]` is a list, `int[2]`
// also takes one int, and `Tensor!` is written to. `*rest` takes any further positional
// arguments, as a list.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/errors.h"
#include "engine/ir/value.h"

namespace fxsmith {

struct Parameter {
  // clang-format off
  enum class Type : uint8_t {
    Tensor, Operand, Scalar, Int, Float, Bool, Str, DType, Layout, Device, Format, Graph, Any,
  };
  // clang-format on

  std::string name;
  std::string type_text;  // As declared.
  Type type = Type::Any;
  bool optional = false;
  bool is_list = false;
  bool optional_items = false;
  size_t fixed_length = 0;  // The 2 of `int[2]`.
  bool written = false;
  bool keyword_only = false;
  bool variadic = false;
  std::optional<Value> default_value;

  // Whether a running value, or the metadata that stands for one, has this parameter's type.
  bool accepts(const Value& value) const;
};

struct SchemaMismatch : InvalidCall {
  enum class Kind : uint8_t { Missing, Unexpected, WrongType };
  SchemaMismatch(Kind why, const std::string& message) : InvalidCall(message), kind(why) {}
  Kind kind;
};

struct Schema {
  std::vector<Parameter> parameters;

  static Schema parse(std::string_view declaration);
  std::string str() const;
  std::optional<size_t> position(std::string_view name) const;

  // One value for each parameter, defaults filled in. It does not look inside the values, so they
  // may be NodeRefs. Throws SchemaMismatch for a missing or an unexpected argument.
  std::vector<Value> bind(std::vector<Value> args, NamedValues kwargs) const;
  // Throws SchemaMismatch for a bound value of the wrong type.
  void check_types(const std::vector<Value>& bound) const;

  struct Call {
    std::vector<Value> args;
    NamedValues kwargs;
  };
  // Lays named arguments out as export does: by position up to the last one given, with defaults
  // in the gaps, and by keyword where the schema demands it.
  Call arrange(NamedValues named) const;
};

}  // namespace fxsmith
