#include "engine/ir/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

bool same_real(double left, double right) {
  if (std::isnan(left)) return std::isnan(right);
  return left == right && std::signbit(left) == std::signbit(right);
}

struct SameAlternative {
  const Value& other;

  template <class T>
  bool operator()(const T& value) const {
    return value == other.as<T>();
  }
  bool operator()(double value) const { return same_real(value, other.as<double>()); }
  bool operator()(const Complex& value) const {
    return same_real(value.real(), other.complex().real()) &&
           same_real(value.imag(), other.complex().imag());
  }
  bool operator()(const TypeRef& type) const {
    return type == other.as<TypeRef>() || *type == other.type();
  }
  bool operator()(const Sequence& sequence) const {
    return sequence.is_tuple == other.as<Sequence>().is_tuple && sequence.items == other.items();
  }
  bool operator()(const Dict& dict) const { return dict.entries == other.as<Dict>().entries; }
};

struct ValueText {
  std::string operator()(std::monostate /*none*/) const { return "None"; }
  std::string operator()(bool flag) const { return flag ? "True" : "False"; }
  std::string operator()(int64_t integer) const { return std::to_string(integer); }
  std::string operator()(double real) const { return float_text(real); }
  std::string operator()(const Complex& number) const {
    return fmt::format("complex({}, {})", float_text(number.real()), float_text(number.imag()));
  }
  std::string operator()(const std::string& text) const { return quote(text); }
  std::string operator()(DType dtype) const { return std::string(dtype_name(dtype)); }
  std::string operator()(MemoryFormat format) const {
    return std::string(memory_format_name(format));
  }
  std::string operator()(Layout layout) const { return std::string(layout_name(layout)); }
  std::string operator()(const Device& device) const {
    return "device(" + quote(device.name) + ")";
  }
  std::string operator()(const NodeRef& node) const { return node.name; }
  std::string operator()(const SymInt& size) const { return "int(" + size.str() + ")"; }
  std::string operator()(const SymExpr& expression) const {
    const bool is_bool = expression.kind == SymExpr::Kind::Bool;
    return fmt::format("{}({})", is_bool ? "sym_bool" : "sym_float", quote(expression.text));
  }
  std::string operator()(const TypeRef& type) const { return type->str(); }
  std::string operator()(const Tensor& tensor) const { return tensor.type().str(); }
  std::string operator()(const ObjectRef& object) const {
    return "object(" + quote(object->class_name) + ")";
  }
  std::string operator()(const GraphRef& /*graph*/) const { return "subgraph"; }
  std::string operator()(const Opaque& opaque) const {
    static constexpr std::array<std::string_view, 6> kKinds{"opaque", "operator",       "token",
                                                            "module", "lowered_module", "pickle"};
    return fmt::format("{}({})", kKinds.at(static_cast<size_t>(opaque.kind)), quote(opaque.text));
  }
  std::string operator()(const Sequence& sequence) const {
    std::string text;
    for (const Value& item : sequence.items) text += (text.empty() ? "" : ", ") + item.str();
    if (!sequence.is_tuple) return "[" + text + "]";
    return "(" + text + (sequence.items.size() == 1 ? ",)" : ")");
  }
  std::string operator()(const Dict& dict) const {
    std::string text;
    for (const auto& [name, value] : dict.entries) {
      text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", quote(name), value.str());
    }
    return "{" + text + "}";
  }
};

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : variant_(flag) {}
Value::Value(double real) : variant_(real) {}
Value::Value(Complex number) : variant_(number) {}
Value::Value(const char* text) : variant_(std::string(text)) {}
Value::Value(std::string text) : variant_(std::move(text)) {}
Value::Value(DType dtype) : variant_(dtype) {}
Value::Value(MemoryFormat format) : variant_(format) {}
Value::Value(Layout layout) : variant_(layout) {}
Value::Value(Device device) : variant_(std::move(device)) {}
Value::Value(NodeRef node) : variant_(std::move(node)) {}
Value::Value(const SymInt& size)
    : variant_(size.is_static() ? Variant(size.value()) : Variant(size)) {}
Value::Value(SymExpr expression) : variant_(std::move(expression)) {}
Value::Value(TensorType type) : variant_(std::make_shared<const TensorType>(std::move(type))) {}
Value::Value(TypeRef type) : variant_(std::move(type)) {}
Value::Value(Tensor tensor) : variant_(std::move(tensor)) {}
Value::Value(ObjectRef object) : variant_(std::move(object)) {}
Value::Value(GraphRef graph) : variant_(std::move(graph)) {}
Value::Value(Opaque opaque) : variant_(std::move(opaque)) {}
Value::Value(Sequence sequence) : variant_(std::move(sequence)) {}
Value::Value(Dict dict) : variant_(std::move(dict)) {}
Value::Value(const Shape& integers) : Value(list({integers.begin(), integers.end()})) {}
Value::Value(const Sizes& sizes) : Value(list({sizes.begin(), sizes.end()})) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

// Through a copy, because `other` may be an item of this very value.
Value& Value::operator=(const Value& other) { return *this = Value(other); }

Value Value::list(std::vector<Value> items) { return Sequence{std::move(items), false}; }
Value Value::tuple(std::vector<Value> items) { return Sequence{std::move(items), true}; }

void Value::reject(std::string_view wanted) const {
  throw InvalidCall(fmt::format("expected {}, found {}", wanted, str()));
}

bool Value::is_number() const {
  return is<bool>() || is<int64_t>() || is<double>() || is<Complex>() || is<SymInt>() ||
         is<SymExpr>();
}

const std::string* Value::node_name() const {
  const auto* node = get_if<NodeRef>();
  return node != nullptr ? &node->name : nullptr;
}

const TensorType& Value::type() const {
  if (const auto* type = get_if<TypeRef>()) return **type;
  if (const auto* tensor = get_if<Tensor>()) return tensor->type();
  reject("a tensor");
}

const std::vector<Value>& Value::items() const {
  if (!is_sequence()) reject("a list");
  return as<Sequence>().items;
}

SymInt Value::size() const {
  if (const auto* size = get_if<SymInt>()) return *size;
  return integer();
}

int64_t Value::integer() const {
  if (const auto* integer = get_if<int64_t>()) return *integer;
  if (const auto* flag = get_if<bool>()) return *flag ? 1 : 0;
  if (is<SymInt>() || is<SymExpr>()) throw Unsupported(str() + " is symbolic");
  reject("an integer");
}

double Value::real() const {
  if (const auto* real = get_if<double>()) return *real;
  if (!is_number() || is<Complex>()) reject("a real number");
  return static_cast<double>(integer());
}

Complex Value::complex() const { return is<Complex>() ? as<Complex>() : Complex(real()); }

std::string Value::str() const { return std::visit(ValueText{}, variant_); }

bool operator==(const Value& left, const Value& right) {
  return left.variant_.index() == right.variant_.index() &&
         std::visit(SameAlternative{right}, left.variant_);
}

const Value* find_named(const NamedValues& values, std::string_view name) {
  const auto found = std::ranges::find(values, name, &NamedValue::name);
  return found == values.end() ? nullptr : &found->value;
}

Value metadata_of(Value value) {
  for_each_leaf(value, [](Value& leaf) {
    if (const auto* tensor = leaf.get_if<Tensor>()) leaf = Value(tensor->shared_type());
  });
  return value;
}

void collect_symbols(const Value& value, std::set<std::string>& names) {
  for_each_leaf(value, [&](const Value& leaf) {
    if (const auto* size = leaf.get_if<SymInt>()) {
      size->collect_symbols(names);
    } else if (const auto* expression = leaf.get_if<SymExpr>()) {
      names.insert(expression->symbols.begin(), expression->symbols.end());
    } else if (leaf.is<TypeRef>()) {
      for (const SymInt& extent : leaf.type().sizes) extent.collect_symbols(names);
      for (const SymInt& stride : leaf.type().strides) stride.collect_symbols(names);
      leaf.type().offset.collect_symbols(names);
    }
  });
}

}  // namespace fxsmith
