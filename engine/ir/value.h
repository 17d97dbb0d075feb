// One type for everything that flows through a graph, so that printing, comparing and sending
// are each written once. Which alternatives appear depends on the role:
//   an argument      literals, and NodeRef
//   node metadata    TensorType, SymInt, SymExpr, literals, and ObjectRef for its class
//   a running value  literals, Tensor, ObjectRef, GraphRef
// Sequences and dicts hold the same.
#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/ir/tensor.h"

namespace fxsmith {

class Value;
struct Graph;

// By name, so that a graph can hold a use of a node that comes later, or that is gone.
struct NodeRef {
  std::string name;
  bool operator==(const NodeRef&) const = default;
};

struct Device {
  std::string name = "cpu";
  bool operator==(const Device&) const = default;
};

// A symbolic bool or float. Only its symbols are understood; `text` is sympy's `srepr`.
struct SymExpr {
  enum class Kind : uint8_t { Bool, Float };
  Kind kind = Kind::Bool;
  std::string text;
  std::vector<std::string> symbols;
  bool operator==(const SymExpr&) const = default;
};

// A TorchBind object. It has identity; its pickled payload is never opened.
struct CustomObject {
  std::string class_name;
  std::string payload;
};

// Anything else that a program can hold.
struct Opaque {
  enum class Kind : uint8_t { Other, Operator, Token, Module, LoweredModule, Pickle };
  Kind kind = Kind::Other;
  std::string text;  // An operator's name, a class name, or pickled bytes.
  // One that only an unsigned type can hold is kept as its digits.
  bool is_wide_integer() const {
    return kind == Kind::Other && !text.empty() &&
           text.find_first_not_of("0123456789") == std::string::npos;
  }
  bool operator==(const Opaque&) const = default;
};

struct Sequence {
  std::vector<Value> items;
  bool is_tuple = false;
};

struct NamedValue;
using NamedValues = std::vector<NamedValue>;
struct Dict {
  NamedValues entries;
};

using ObjectRef = std::shared_ptr<const CustomObject>;
using GraphRef = std::shared_ptr<const Graph>;
using TypeRef = std::shared_ptr<const TensorType>;

class Value {
 public:
  // The order is part of the wire format: append only.
  using Variant = std::variant<std::monostate, bool, int64_t, double, Complex, std::string, DType,
                               MemoryFormat, Layout, Device, NodeRef, SymInt, SymExpr, TypeRef,
                               Tensor, ObjectRef, GraphRef, Opaque, Sequence, Dict>;

  // NOLINTBEGIN(google-explicit-constructor): arguments are written as in Python, {x, 1, "mean"}.
  Value();  // None
  Value(bool flag);
  template <std::integral Integer>
  Value(Integer integer) : Value(SymInt(static_cast<int64_t>(integer))) {}
  Value(double real);
  Value(Complex number);
  Value(const char* text);
  Value(std::string text);
  Value(DType dtype);
  Value(MemoryFormat format);
  Value(Layout layout);
  Value(Device device);
  Value(NodeRef node);
  Value(const SymInt& size);  // A static size becomes an int.
  Value(SymExpr expression);
  Value(TensorType type);
  Value(TypeRef type);
  Value(Tensor tensor);
  Value(ObjectRef object);
  Value(GraphRef graph);
  Value(Opaque opaque);
  Value(Sequence sequence);
  Value(Dict dict);
  Value(const Shape& integers);  // A list.
  Value(const Sizes& sizes);     // A list.
  // NOLINTEND(google-explicit-constructor)
  static Value list(std::vector<Value> items);
  static Value tuple(std::vector<Value> items);

  // Out of line: inlining a variant of twenty types into every caller triples compile times.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class T>
  bool is() const {
    return std::holds_alternative<T>(variant_);
  }
  template <class T>
  const T* get_if() const {
    return std::get_if<T>(&variant_);
  }
  template <class T>
  T* get_if() {
    return std::get_if<T>(&variant_);
  }
  // Throws InvalidCall if it holds something else, as do the typed readers below.
  template <class T>
  const T& as() const {
    if (!is<T>()) reject("another kind of value");
    return *get_if<T>();
  }
  const Variant& variant() const { return variant_; }

  bool is_none() const { return is<std::monostate>(); }
  // A Tensor, or the TensorType that stands for one.
  bool is_tensor() const { return is<Tensor>() || is<TypeRef>(); }
  // A Python bool, int, float or complex, symbolic or not.
  bool is_number() const;
  bool is_sequence() const { return is<Sequence>(); }
  // The name of the node that this refers to, or null.
  const std::string* node_name() const;

  const TensorType& type() const;  // Of a Tensor or a TensorType.
  const std::vector<Value>& items() const;
  SymInt size() const;  // Of a bool, an int or a SymInt.
  // These throw Unsupported for a symbolic number.
  int64_t integer() const;
  double real() const;
  Complex complex() const;

  // As graph text writes it. Tensors show their type only.
  std::string str() const;

  // Literals by kind and value (1 is not 1.0, NaN is NaN, a list is not a tuple); tensors, objects
  // and graphs by identity.
  friend bool operator==(const Value& left, const Value& right);

 private:
  [[noreturn]] void reject(std::string_view wanted) const;
  Variant variant_;
};

struct NamedValue {
  std::string name;
  Value value;
  bool operator==(const NamedValue&) const = default;
};

const Value* find_named(const NamedValues& values, std::string_view name);

// Calls `visit` on everything in `value` that is no sequence or dict. ValueT may be const.
template <class ValueT, class Visit>
void for_each_leaf(ValueT& value, const Visit& visit) {
  if (auto* sequence = value.template get_if<Sequence>()) {
    for (auto& item : sequence->items) for_each_leaf(item, visit);
  } else if (auto* dict = value.template get_if<Dict>()) {
    for (auto& entry : dict->entries) for_each_leaf(entry.value, visit);
  } else {
    visit(value);
  }
}

// The metadata that describes a running value: each tensor becomes its type.
Value metadata_of(Value value);
// Adds the symbols in sizes, strides, offsets and symbolic numbers.
void collect_symbols(const Value& value, std::set<std::string>& names);

}  // namespace fxsmith
