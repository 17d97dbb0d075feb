#include "engine/formats/case/value_parser.h"

#include <fmt/core.h>
#include <yaml-cpp/binary.h>

#include <algorithm>

#include "engine/formats/case/scenario.h"
#include "engine/formats/case/type_text.h"
#include "engine/ir/limits.h"
#include "engine/ir/seeded.h"

namespace fxsmith::cases {
namespace {

template <class T>
std::vector<T> converted(const std::vector<Value>& values, size_t count, T (Value::*read)() const) {
  std::vector<T> elements(count);
  for (size_t i = 0; i < count; ++i) elements[i] = (values[i % values.size()].*read)();
  return elements;
}

void pay_for_tensor(const TensorType& type, const Scope& scope, int line) {
  const size_t reached = storage_bytes_needed(type) / element_size(type.dtype);
  const auto count = static_cast<size_t>(element_count(type.shape()));
  scope.budget.spend(std::max(reached, count), Budget::kPerElement, line);
}

}  // namespace

void Scope::share(const Yaml& values) {
  for (const auto& [name, line, scalar] : values.entries()) {
    if (!shared.emplace(name, parse_data(scalar, *this, name)).second) {
      throw TextError(line, fmt::format("the shared value '{}' is given twice", name));
    }
  }
}

void Scope::pay_for_copy(const Value& value, int line, int depth) const {
  if (depth > limits::kNesting) throw TextError(line, "a value is nested too deeply");
  size_t bytes = Budget::kPerItem;
  if (const auto* sequence = value.get_if<Sequence>()) {
    for (const Value& item : sequence->items) pay_for_copy(item, line, depth + 1);
  } else if (const auto* dict = value.get_if<Dict>()) {
    for (const NamedValue& entry : dict->entries) {
      bytes += entry.name.size();
      pay_for_copy(entry.value, line, depth + 1);
    }
  } else if (!value.is_tensor()) {
    bytes += value.str().size();
  }
  budget.spend(bytes, 1, line);
}

Tensor Scope::seeded(const TensorType& type, const std::string& name, int line) const {
  budget.spend(storage_bytes_needed(type) / element_size(type.dtype), Budget::kPerElement, line);
  return seeded_tensor(type, name);
}

Value ValueParser::value() {
  if (in_.take("[")) return sequence(false);
  if (in_.take("(")) return sequence(true);
  if (in_.take("{")) return dict();
  if (in_.take("$")) return shared();
  if (in_.peek() == '"' || in_.peek() == '\'') return in_.string();
  if (in_.peek() == '`') return NodeRef{in_.name()};
  const std::string next(in_.peek_word());
  const bool has_letter = next.find_first_not_of("0123456789") != std::string::npos;
  if (!(has_letter && is_node && is_node(next))) {
    if (std::optional<Value> number = in_.take_number()) return *number;
  }
  if (next.empty()) in_.fail_expecting("a value");
  return word();
}

void ValueParser::arguments(std::vector<Value>& args, NamedValues& kwargs) {
  in_.items_until(")", [&] {
    if (std::optional<std::string> keyword = in_.take_keyword()) {
      kwargs.push_back({std::move(*keyword), value()});
    } else if (kwargs.empty()) {
      args.push_back(value());
    } else {
      in_.fail("a positional argument follows a keyword argument");
    }
  });
}

Value ValueParser::sequence(bool is_tuple) {
  std::vector<Value> items;
  const bool comma = in_.items_until(is_tuple ? ")" : "]", [&] { items.push_back(value()); });
  if (is_tuple && items.size() == 1 && !comma) return items[0];
  return Sequence{std::move(items), is_tuple};
}

Value ValueParser::dict() {
  Dict dict;
  in_.items_until("}", [&] {
    std::string key = in_.string();
    in_.expect(":");
    dict.entries.push_back({std::move(key), value()});
  });
  return dict;
}

Value ValueParser::shared() {
  const std::string name = in_.name();
  const auto found = scope_.shared.find(name);
  if (found == scope_.shared.end()) {
    Words known;
    for (const auto& entry : scope_.shared) known.emplace_back(entry.first);
    in_.fail(unknown_word("shared value", name, known));
  }
  scope_.pay_for_copy(found->second, in_.line());
  return found->second;
}

Value ValueParser::word() {
  const bool qualified = in_.take("torch.");
  std::string name = in_.name();
  std::optional<Value> reserved = reserved_value(name);
  if (const auto dtype = qualified ? parse_dtype(name) : std::nullopt) reserved = *dtype;
  if (reserved) {
    const bool is_type = reserved->is<DType>() && in_.peek() == '[';
    return is_type ? tensor_or_type(reserved->as<DType>()) : *reserved;
  }
  if (in_.take("(")) return in_.enclosed([&] { return constructed(name); });
  if (qualified || in_.peek() == '[') {
    Words dtypes;
    for (size_t i = 0; i < kDTypeCount; ++i) dtypes.push_back(dtype_name(static_cast<DType>(i)));
    const std::optional<DType> dtype = parse_dtype(name);
    if (!dtype) in_.fail(unknown_word("dtype", name, dtypes));
    return tensor_or_type(*dtype);
  }
  return NodeRef{std::move(name)};
}

Value ValueParser::constructed(const std::string& constructor) {
  if (constructor == "int") return read_size(in_, scope_.symbols);
  if (constructor == "device") return Device{in_.string()};
  if (constructor == "type") return type();
  if (constructor == "complex") {
    const double real = value().real();
    in_.expect(",");
    return Complex(real, value().real());
  }
  if (constructor == "sym_bool" || constructor == "sym_float") {
    SymExpr number{constructor == "sym_bool" ? SymExpr::Kind::Bool : SymExpr::Kind::Float,
                   in_.string()};
    while (in_.take(",")) number.symbols.push_back(in_.name());
    return number;
  }
  if (constructor == "object") {
    CustomObject object{in_.string()};
    if (in_.take(",")) object.payload = in_.string();
    return ObjectRef(std::make_shared<const CustomObject>(std::move(object)));
  }
  if (constructor == "fake") {
    const TensorType faked = type();
    return Tensor::fake(faked, in_.take(",") ? in_.string() : seed_.value_or(""));
  }
  if (constructor == "view") {
    const Value base = value();
    if (!base.is<Tensor>()) in_.fail("a view needs a tensor with values");
    in_.expect(",");
    return base.as<Tensor>().view(type());
  }
  if (constructor == "namedtuple") {
    Dict fields{{{std::string(kNamedTupleKey), in_.string()}}};
    while (in_.take(",")) {
      std::string field = in_.name();
      in_.expect("=");
      fields.entries.push_back({std::move(field), value()});
    }
    return fields;
  }
  Words known = opaque_words();
  known.insert(known.end(), {"int", "device", "type", "complex", "sym_bool", "sym_float", "object",
                             "fake", "view", "namedtuple"});
  const size_t kind = choose_word("kind of value", constructor, known, in_.line());
  return Opaque{static_cast<Opaque::Kind>(kind), in_.string()};
}

TensorType ValueParser::type() {
  const std::optional<DType> dtype = parse_dtype(in_.peek_word());
  if (!dtype) in_.fail_expecting("a tensor type");
  in_.name();
  return read_type(in_, *dtype, scope_.symbols);
}

Value ValueParser::tensor_or_type(DType dtype) {
  TensorType written = read_type(in_, dtype, scope_.symbols);
  if (in_.take("(")) {
    if (in_.take_word("weights")) return from_weights(written);
    pay_for_tensor(written, scope_, in_.line());
    return in_.take_word("base64") ? from_base64(written) : elements(written);
  }
  if (!seed_) return written;
  return scope_.seeded(written, next_seed(), in_.line());
}

std::string ValueParser::next_seed() {
  return seeded_++ == 0 ? *seed_ : fmt::format("{}.{}", *seed_, seeded_);
}

Tensor ValueParser::elements(const TensorType& type) {
  std::vector<Value> values;
  in_.items_until(")", [&] { values.push_back(value()); });
  Tensor tensor = Tensor::zeros(type);
  const auto count = static_cast<size_t>(tensor.numel());
  if (values.size() != count && values.size() != 1) {
    in_.fail(fmt::format("{} takes {} values, or one for all; found {}", type.str(), count,
                         values.size()));
  }
  if (is_complex(type.dtype)) {
    tensor.assign(converted(values, count, &Value::complex));
  } else if (is_floating(type.dtype)) {
    tensor.assign(converted(values, count, &Value::real));
  } else {
    const std::vector<int64_t> integers = converted(values, count, &Value::integer);
    tensor.assign(integers);
    if (tensor.elements<int64_t>() != integers) in_.fail("a value does not fit " + type.str());
  }
  return tensor;
}

Tensor ValueParser::from_base64(const TensorType& type) {
  const std::string text = in_.enclosed([&] { return in_.string(); });
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char code) { return code < 0x80; });
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(is_ascii ? text : "");
  Tensor tensor = Tensor::zeros(type);
  const size_t needed = static_cast<size_t>(tensor.numel()) * element_size(type.dtype);
  if (bytes.size() != needed) {
    in_.fail(fmt::format("{} takes {} bytes, and the base64 text gives {}", type.str(), needed,
                         bytes.size()));
  }
  tensor.assign_packed(std::as_bytes(std::span(bytes)));
  return tensor;
}

Tensor ValueParser::from_weights(const TensorType& type) {
  const std::string key = in_.enclosed([&] { return in_.string(); });
  if (!scope_.weight) in_.fail("only a case that is read from its file can have weights beside it");
  const Tensor stored = scope_.weight(key);
  if (stored.dtype() != type.dtype || stored.shape() != type.shape() || !type.is_contiguous()) {
    in_.fail(fmt::format("the weights file has {} under {}, and not {}", stored.type().str(),
                         string_text(key), type.str()));
  }
  return stored.view(type);
}

Value parse_value(const Yaml& scalar, const Scope& scope, std::optional<std::string> seed) {
  return at_line(scalar.line, [&] {
    Scanner in(scalar);
    Value value = ValueParser(in, scope, std::move(seed)).value();
    in.expect_end();
    return value;
  });
}

Value parse_data(const Yaml& scalar, const Scope& scope, std::optional<std::string> seed) {
  if (scalar.is_null()) return {};
  if (scalar.is_plain && scalar.text().find('[') == std::string::npos) {
    if (const auto number = scalar.converted<int64_t>()) return *number;
    if (const auto truth = scalar.converted<bool>()) return *truth;
    // Digits alone are an integer, even one that is too large.
    const auto real = scalar.converted<double>();
    if (real && scalar.text().find('.') != std::string::npos) return *real;
  }
  return parse_value(scalar, scope, std::move(seed));
}

const Words& opaque_words() {
  static const Words words{"opaque", "operator", "token", "module", "lowered_module", "pickle"};
  return words;
}

}  // namespace fxsmith::cases
