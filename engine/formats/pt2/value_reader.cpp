#include "engine/formats/pt2/value_reader.h"

#include <fmt/core.h>

#include <limits>

#include "engine/formats/pt2/schema.h"
#include "engine/formats/pt2/srepr.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/quoting.h"

namespace fxsmith::pt2 {
namespace {

template <class T, size_t N>
T decode_enum(const std::array<Code<T>, N>& codes, const JsonView& json) {
  const int64_t number = json.integer();
  for (const Code<T>& code : codes) {
    if (code.number == number) return code.value;
  }
  reject_unknown(json.key(), std::to_string(number));
}

// JSON has no literal for these three, so they come as text.
double read_float(const JsonView& json) {
  if (!json.is_text()) return json.real();
  if (json.text() == "Infinity") return std::numeric_limits<double>::infinity();
  if (json.text() == "-Infinity") return -std::numeric_limits<double>::infinity();
  if (json.text() != "NaN") json.reject("a number");
  return std::numeric_limits<double>::quiet_NaN();
}

std::string read_device(const JsonView& json) {
  const std::optional<JsonView> index = json.find("index");
  return json["type"].string() + (index ? fmt::format(":{}", index->integer()) : "");
}

std::optional<int64_t> recorded_hint(const JsonView& expression) {
  const std::optional<JsonView> hint = expression.find("hint");
  return hint ? std::optional(hint->alternative().integer()) : std::nullopt;
}

// The tag of the items, for the tag of a list.
std::optional<std::string_view> item_tag(std::string_view tag) {
  if (tag == "as_nested_tensors") return "as_tensors";
  if (tag == "as_int_lists") return "as_ints";
  if (tag == "as_float_lists") return "as_floats";
  if (!tag.ends_with('s')) return std::nullopt;
  return tag.substr(0, tag.size() - 1);
}

Value read_tagged(std::string_view tag, const JsonView& json, const SubgraphReader& subgraph,
                  int depth) {
  if (tag == "as_tensor" || tag == "as_custom_obj") return NodeRef{json["name"].string()};
  if (tag == "as_int" && json.is_wide_integer()) return Opaque{.text = json.dump()};
  if (tag == "as_int") return json.integer();
  if (tag == "as_name") return NodeRef{json.string()};
  if (tag == "as_none") return {};
  if (tag == "as_bool") return json.flag();
  if (tag == "as_float") return read_float(json);
  if (tag == "as_string") return json.string();
  if (tag == "as_scalar_type") return decode_enum(kDTypeCodes, json);
  if (tag == "as_memory_format") return decode_enum(kFormatCodes, json);
  if (tag == "as_layout") return decode_enum(kLayoutCodes, json);
  if (tag == "as_device") return Device{read_device(json)};
  if (tag == "as_complex") return Complex(read_float(json["real"]), read_float(json["imag"]));
  if (tag == "as_operator") return Opaque{Opaque::Kind::Operator, target_from_archive(json.text())};
  if (tag == "as_graph" && subgraph) return subgraph(json);
  if (tag == "as_sym_int" || tag == "as_sym_bool" || tag == "as_sym_float" ||
      tag == "as_optional_tensor") {
    return read_argument(json, {}, depth + 1);
  }
  if (tag == "as_string_to_argument") {
    Dict dict;
    for (const JsonView& entry : json.members()) {
      dict.entries.push_back({std::string(entry.key()), read_argument(entry, subgraph, depth + 1)});
    }
    return dict;
  }
  const std::optional<std::string_view> inner = item_tag(tag);
  if (!inner || depth > limits::kNesting) reject_unknown("kind of argument", quote(json.key()));
  Sequence list{.is_tuple = tag == "as_ints" && json.key() == "as_int_lists"};
  for (const JsonView& item : json.items()) {
    list.items.push_back(read_tagged(*inner, item, {}, depth + 1));
  }
  return list;
}

}  // namespace

void reject_unknown(std::string_view what, std::string_view which) {
  throw InputError(fmt::format("unknown {} {}", what, which));
}

Value read_argument(const JsonView& json, const SubgraphReader& subgraph, int depth) {
  if (depth >= limits::kNesting) {
    throw InputError(fmt::format("an argument nests more than {} deep", limits::kNesting));
  }
  const JsonView chosen = json.alternative();
  return read_tagged(chosen.key(), chosen, subgraph, depth);
}

Value read_symbolic(const JsonView& json, SymExpr::Kind kind) {
  const JsonView chosen = json.alternative();
  if (chosen.key() != "as_expr") {
    return kind == SymExpr::Kind::Bool ? Value(chosen.flag()) : Value(read_float(chosen));
  }
  const std::string_view text = chosen["expr_str"].text();
  return SymExpr{kind, std::string(text), srepr_symbols(text)};
}

void SizeReader::learn_hints(const JsonView& graph) {
  std::map<std::string_view, int64_t> hinted;
  const auto note = [&](const JsonView& size) {
    const JsonView chosen = size.alternative();
    if (chosen.key() != "as_expr") return;
    if (const auto hint = recorded_hint(chosen)) hinted.emplace(chosen["expr_str"].text(), *hint);
  };
  for (const JsonView& type : graph.members_of("tensor_values")) {
    for (const JsonView& size : type["sizes"].items()) note(size);
    for (const JsonView& stride : type["strides"].items()) note(stride);
    note(type["storage_offset"]);
  }
  for (const JsonView& size : graph.members_of("sym_int_values")) note(size);
  // Bare symbols first. An input's size is linear in one symbol, so one more round finds the rest.
  for (const bool bare : {true, false}) {
    for (const auto& [text, hint] : hinted) {
      if (text.starts_with("Symbol(") == bare) solve(text, hint);
    }
  }
}

void SizeReader::solve(std::string_view expression, int64_t hint) {
  const std::optional<SymInt> size = parse_srepr(expression, {});
  if (!size || !size->is_polynomial() || size->terms().size() != 1) return;
  const SizeTerm& term = size->terms().front();
  const SymInt scaled = SymInt(hint) - size->constant_term();
  if (term.factors.size() != 1 || floor_mod(scaled, term.coefficient) != 0) return;
  symbol_hints_.emplace(term.factors.front()->name, floor_div(scaled, term.coefficient).value());
}

SymInt SizeReader::size(const JsonView& json) {
  const JsonView chosen = json.alternative();
  if (chosen.key() == "as_int") return chosen.integer();
  if (chosen.key() != "as_expr") reject_unknown("kind of size", quote(chosen.key()));
  std::string text = chosen["expr_str"].string();
  if (const auto known = parsed_.find(text); known != parsed_.end()) return known->second;

  const std::optional<int64_t> hint = recorded_hint(chosen);
  std::optional<SymInt> size = parse_srepr(text, symbol_hints_);
  if (!size || (!size->hint() && hint)) size = SymInt::opaque(text, srepr_symbols(text), hint);
  if (size->hint()) size_hints_.emplace(size->str(), size->value());
  return parsed_.emplace(std::move(text), *size).first->second;
}

Sizes SizeReader::sizes(const JsonView& json) {
  const std::vector<JsonView> items = json.items();
  if (items.size() > limits::kRank) {
    throw InputError(fmt::format("a tensor has more than {} dimensions", limits::kRank));
  }
  Sizes sizes;
  sizes.reserve(items.size());
  for (const JsonView& item : items) sizes.push_back(size(item));
  return sizes;
}

TensorType SizeReader::tensor_type(const JsonView& json) {
  TensorType type{.dtype = decode_enum(kDTypeCodes, json["dtype"]),
                  .sizes = sizes(json["sizes"]),
                  .strides = sizes(json["strides"]),
                  .offset = size(json["storage_offset"]),
                  .requires_grad = json["requires_grad"].flag(),
                  .layout = decode_enum(kLayoutCodes, json["layout"]),
                  .device = read_device(json["device"])};
  if (type.strides.size() != type.rank()) json.reject("one stride for each size");
  return type;
}

std::optional<int64_t> SizeReader::hint_of(std::string_view text) const {
  for (const NameMap<int64_t>* hints : {&symbol_hints_, &size_hints_}) {
    if (const auto found = hints->find(text); found != hints->end()) return found->second;
  }
  return std::nullopt;
}

}  // namespace fxsmith::pt2
