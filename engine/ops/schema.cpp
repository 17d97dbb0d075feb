#include "engine/ops/schema.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fxsmith {
namespace {

using ParameterType = Parameter::Type;

bool strip_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

std::vector<std::string_view> split_outside_brackets(std::string_view text) {
  std::vector<std::string_view> parts;
  int depth = 0;
  size_t start = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    depth += static_cast<int>(text[i] == '[') - static_cast<int>(text[i] == ']');
    if (depth == 0 && text.substr(i).starts_with(", ")) {
      parts.push_back(text.substr(start, i - start));
      start = i + 2;
    }
  }
  if (start < text.size()) parts.push_back(text.substr(start));
  return parts;
}

Value parse_default(std::string_view text) {
  if (text == "None") return {};
  if (text == "True" || text == "False") return text == "True";
  if (text == "contiguous_format") return MemoryFormat::Contiguous;
  if (const std::optional<DType> dtype = parse_dtype(text)) return *dtype;
  const std::string_view inside = text.substr(1, text.size() - 2);
  if (text.starts_with('\'')) return std::string(inside);
  if (text.starts_with('[')) {
    std::vector<Value> items;
    for (const std::string_view item : split_outside_brackets(inside)) {
      items.push_back(parse_default(item));
    }
    return Value::list(std::move(items));
  }
  if (text.find_first_of(".e") != std::string_view::npos) return std::stod(std::string(text));
  return std::stoll(std::string(text));
}

// Export writes the 0 of `int[2] padding = 0` as [0, 0].
Value default_as_exported(const Parameter& parameter) {
  Value value = parameter.default_value.value_or(Value());
  if (parameter.fixed_length == 0 || !value.is<int64_t>()) return value;
  return Value::list(std::vector<Value>(parameter.fixed_length, value));
}

void parse_type(std::string_view text, Parameter& parameter) {
  static constexpr std::array<std::string_view, 13> kTypeNames{
      "Tensor", "Operand", "Scalar", "int",    "float", "bool", "str",
      "dtype",  "layout",  "device", "format", "graph", "any"};
  parameter.type_text = text;
  parameter.optional = strip_suffix(text, "?");
  if (strip_suffix(text, "]")) {
    const size_t open = text.rfind('[');
    if (open + 1 < text.size()) {
      parameter.fixed_length = std::stoul(std::string(text.substr(open + 1)));
    }
    text = text.substr(0, open);
    parameter.is_list = true;
    parameter.optional_items = strip_suffix(text, "?");
  }
  parameter.written = strip_suffix(text, "!");
  const auto* found = std::ranges::find(kTypeNames, text);
  if (found == kTypeNames.end()) throw InternalError(fmt::format("unknown type '{}'", text));
  parameter.type = static_cast<ParameterType>(found - kTypeNames.begin());
}

bool is_item_of_type(const Value& value, ParameterType type) {
  // PyTorch takes a 0-d tensor wherever it takes a number.
  const bool number = value.is_number() || (value.is_tensor() && value.type().rank() == 0);
  const bool real = number && !value.is<Complex>();
  switch (type) {
    case ParameterType::Tensor: return value.is_tensor();
    case ParameterType::Operand: return value.is_tensor() || number;
    case ParameterType::Scalar: return number;
    case ParameterType::Int: return real && !value.is<double>();
    case ParameterType::Float:
    case ParameterType::Bool: return real;
    case ParameterType::Str: return value.is<std::string>();
    case ParameterType::DType: return value.is<DType>();
    case ParameterType::Layout: return value.is<Layout>();
    case ParameterType::Device: return value.is<Device>() || value.is<std::string>();
    case ParameterType::Format: return value.is<MemoryFormat>();
    case ParameterType::Graph: return value.is<GraphRef>();
    case ParameterType::Any: break;
  }
  return true;
}

}  // namespace

bool Parameter::accepts(const Value& value) const {
  if (optional && value.is_none()) return true;
  if (!is_list) return is_item_of_type(value, type);
  if (!value.is_sequence()) return fixed_length > 0 && is_item_of_type(value, type);
  return std::ranges::all_of(value.items(), [&](const Value& item) {
    return (optional_items && item.is_none()) || is_item_of_type(item, type);
  });
}

Schema Schema::parse(std::string_view declaration) {
  Schema schema;
  bool keyword_only = false;
  for (std::string_view part : split_outside_brackets(declaration)) {
    Parameter parameter{.keyword_only = keyword_only};
    if (part.starts_with('*')) {
      keyword_only = true;
      if (part == "*") continue;
      parameter.name = part.substr(1);
      parameter.variadic = true;
    } else {
      if (const size_t equals = part.find(" = "); equals != std::string_view::npos) {
        parameter.default_value = parse_default(part.substr(equals + 3));
        part = part.substr(0, equals);
      }
      const size_t colon = part.find(": ");
      parameter.name = part.substr(0, colon);
      parse_type(part.substr(colon + 2), parameter);
    }
    schema.parameters.push_back(std::move(parameter));
  }
  return schema;
}

std::string Schema::str() const {
  std::string text;
  bool past_positional = false;
  for (const Parameter& parameter : parameters) {
    if (!text.empty()) text += ", ";
    if (parameter.keyword_only && !past_positional) text += "*, ";
    past_positional = parameter.keyword_only || parameter.variadic;
    text += parameter.variadic ? "*" + parameter.name : parameter.name + ": " + parameter.type_text;
    if (parameter.default_value) text += " = " + parameter.default_value->str();
  }
  return text;
}

std::optional<size_t> Schema::position(std::string_view name) const {
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == name) return i;
  }
  return std::nullopt;
}

std::vector<Value> Schema::bind(std::vector<Value> args, NamedValues kwargs) const {
  using Kind = SchemaMismatch::Kind;
  std::vector<Value> bound;
  bound.reserve(parameters.size());
  auto next = args.begin();
  for (const Parameter& parameter : parameters) {
    const auto keyword = std::ranges::find(kwargs, parameter.name, &NamedValue::name);
    if (parameter.variadic) {
      bound.push_back(Value::list({next, args.end()}));
      next = args.end();
    } else if (next != args.end() && !parameter.keyword_only) {
      bound.push_back(std::move(*next++));
    } else if (keyword != kwargs.end()) {
      bound.push_back(std::move(keyword->value));
      kwargs.erase(keyword);
    } else if (parameter.default_value) {
      bound.push_back(*parameter.default_value);
    } else {
      throw SchemaMismatch(Kind::Missing, fmt::format("'{}' is required", parameter.name));
    }
  }
  if (next != args.end()) {
    throw SchemaMismatch(Kind::Unexpected,
                         fmt::format("{} positional arguments are given, and at most {} taken",
                                     args.size(), next - args.begin()));
  }
  if (!kwargs.empty()) {
    const std::string& name = kwargs.front().name;
    throw SchemaMismatch(Kind::Unexpected, position(name)
                                               ? fmt::format("'{}' is given twice", name)
                                               : fmt::format("there is no parameter '{}'", name));
  }
  return bound;
}

void Schema::check_types(const std::vector<Value>& bound) const {
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].accepts(bound.at(i))) {
      if (const auto* opaque = bound[i].get_if<Opaque>(); opaque && opaque->is_wide_integer())
        throw Unsupported(opaque->text + " does not fit a signed 64-bit integer");
      throw SchemaMismatch(SchemaMismatch::Kind::WrongType,
                           fmt::format("'{}' must be {}, and is {}", parameters[i].name,
                                       parameters[i].type_text, bound[i].str()));
    }
  }
}

Schema::Call Schema::arrange(NamedValues named) const {
  size_t positional = 0;
  for (const NamedValue& argument : named) {
    const std::optional<size_t> at = position(argument.name);
    if (!at) throw InternalError(fmt::format("({}) has no '{}'", str(), argument.name));
    if (!parameters[*at].keyword_only) positional = std::max(positional, *at + 1);
  }
  Call call;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    const auto given = std::ranges::find(named, parameter.name, &NamedValue::name);
    if (given == named.end()) {
      if (i < positional) call.args.push_back(default_as_exported(parameter));
    } else if (parameter.variadic) {
      call.args.insert(call.args.end(), given->value.items().begin(), given->value.items().end());
    } else if (parameter.keyword_only) {
      call.kwargs.push_back(std::move(*given));
    } else {
      call.args.push_back(std::move(given->value));
    }
  }
  return call;
}

}  // namespace fxsmith
