#include "engine/formats/case/type_text.h"

#include <fmt/core.h>

#include "engine/ir/limits.h"

namespace fxsmith::cases {
namespace {

std::optional<int64_t> listed_hint(const std::string& name, const SymbolRanges& symbols) {
  const auto found = symbols.find(name);
  return found == symbols.end() ? std::nullopt : found->second.hint;
}

std::string hint_text(std::optional<int64_t> hint) { return hint ? std::to_string(*hint) : "?"; }

struct SizeReader {
  Scanner& in;
  const SymbolRanges& symbols;

  std::optional<int64_t> hint() const {
    if (in.take("?")) return std::nullopt;
    const std::optional<Value> number = in.take_number();
    if (!number) in.fail_expecting("a number or '?'");
    return number->integer();
  }

  SymInt opaque() const {
    std::string text = in.string();
    const std::optional<int64_t> example = in.take(",") ? hint() : std::nullopt;
    std::vector<std::string> names;
    while (in.take(",")) names.push_back(in.name());
    return SymInt::opaque(std::move(text), std::move(names), example);
  }

  SymInt extreme(SymInt (*choose)(const SymInt&, const SymInt&)) const {
    const SymInt left = sum();
    in.expect(",");
    return choose(left, sum());
  }

  SymInt factor() const {
    if (const std::optional<Value> number = in.take_number()) return number->integer();
    const int64_t sign = in.take("-") ? -1 : 1;
    if (in.take("(")) return in.enclosed([&] { return sum(); }) * sign;
    if (in.take_call("max")) return in.enclosed([&] { return extreme(sym_max); }) * sign;
    if (in.take_call("min")) return in.enclosed([&] { return extreme(sym_min); }) * sign;
    if (in.take_call("opaque")) return in.enclosed([&] { return opaque(); }) * sign;
    const std::string name = in.name();
    return SymInt::symbol(name, in.take("@") ? hint() : listed_hint(name, symbols)) * sign;
  }

  SymInt product() const {
    for (SymInt size = factor();;) {
      if (in.take("*")) {
        size *= factor();
      } else if (in.take("//")) {
        size = floor_div(size, factor());
      } else if (in.take("%")) {
        size = floor_mod(size, factor());
      } else {
        return size;
      }
    }
  }

  SymInt sum() const {
    SymInt size = product();
    while (in.peek() == '+' || in.peek() == '-') {
      const bool adds = in.take("+") || !in.take("-");
      size = adds ? size + product() : size - product();
    }
    return size;
  }

  Sizes list(std::string_view close) const {
    Sizes sizes;
    in.items_until(close, [&] {
      if (sizes.size() == limits::kRank) in.fail(fmt::format("more than {} sizes", limits::kRank));
      sizes.push_back(sum());
    });
    return sizes;
  }
};

std::string atom_text(const SizeAtom& atom, const SymbolRanges& symbols) {
  using Kind = SizeAtom::Kind;
  if (atom.kind == Kind::Symbol) {
    const bool listed = atom.hint == listed_hint(atom.name, symbols);
    return name_text(atom.name) + (listed ? "" : "@" + hint_text(atom.hint));
  }
  std::vector<std::string> parts;
  if (atom.kind == Kind::Opaque) {
    parts = {string_text(atom.name), hint_text(atom.hint)};
    for (const SymInt& symbol : atom.operands) parts.push_back(name_text(symbol.str()));
    return "opaque(" + joined(parts) + ")";
  }
  const bool infix = atom.kind == Kind::FloorDiv || atom.kind == Kind::Mod;
  for (const SymInt& operand : atom.operands) {
    const bool bare = !infix || operand.is_static() || operand.symbol_name();
    parts.push_back(bare ? size_text(operand, symbols) : "(" + size_text(operand, symbols) + ")");
  }
  if (infix) return "(" + joined(parts, atom.kind == Kind::Mod ? "%" : "//") + ")";
  return (atom.kind == Kind::Max ? "max(" : "min(") + joined(parts) + ")";
}

std::string size_list_text(const Sizes& sizes, const SymbolRanges& symbols) {
  std::vector<std::string> parts;
  parts.reserve(sizes.size());
  for (const SymInt& size : sizes) parts.push_back(size_text(size, symbols));
  return joined(parts, ",");
}

bool has_plain_strides(const TensorType& type) {
  try {
    return type.strides == TensorType::contiguous(type.dtype, type.sizes).strides;
  } catch (const std::runtime_error&) {
    return false;  // Negative or overflowing sizes have no contiguous strides.
  }
}

void read_children(Scanner& in, TreeSpec& tree, std::string_view close) {
  in.items_until(close, [&] {
    if (tree.kind == TreeSpec::Kind::Dict) {
      tree.keys.push_back(in.string());
      in.expect(":");
    } else if (tree.kind == TreeSpec::Kind::NamedTuple) {
      if (auto field = in.take_keyword()) tree.keys.push_back(std::move(*field));
    }
    tree.children.push_back(read_tree(in));
  });
}

}  // namespace

SymInt read_size(Scanner& in, const SymbolRanges& symbols) { return SizeReader{in, symbols}.sum(); }

std::string size_text(const SymInt& size, const SymbolRanges& symbols) {
  std::string text;
  const auto add = [&](int64_t coefficient, std::vector<std::string> factors) {
    // The most negative number has no positive twin to subtract.
    const bool subtracts = coefficient < 0 && coefficient != INT64_MIN;
    if (subtracts) coefficient = -coefficient;
    if (coefficient != 1 || factors.empty()) {
      factors.insert(factors.begin(), std::to_string(coefficient));
    }
    if (subtracts || !text.empty()) text += text.empty() ? "-" : (subtracts ? " - " : " + ");
    text += joined(factors, "*");
  };
  for (const SizeTerm& term : size.terms()) {
    std::vector<std::string> factors;
    factors.reserve(term.factors.size());
    for (const auto& atom : term.factors) factors.push_back(atom_text(*atom, symbols));
    add(term.coefficient, std::move(factors));
  }
  if (size.constant_term() != 0 || text.empty()) add(size.constant_term(), {});
  return text;
}

TensorType read_type(Scanner& in, DType dtype, const SymbolRanges& symbols) {
  const SizeReader sizes{in, symbols};
  in.expect("[");
  TensorType type{.dtype = dtype, .sizes = sizes.list("]")};
  if (in.take("{")) {
    type.strides = sizes.list("}");
    if (type.strides.size() != type.rank()) in.fail("expected one stride for each size");
  } else if (in.take_word("channels_last")) {
    const bool volume = type.rank() == 5;
    type = TensorType::dense(dtype, type.sizes,
                             volume ? MemoryFormat::ChannelsLast3d : MemoryFormat::ChannelsLast);
  } else {
    type = TensorType::contiguous(dtype, type.sizes);
  }
  if (in.take("+")) type.offset = sizes.factor();
  type.requires_grad = in.take_word("requires_grad");
  if (const auto word = reserved_value(in.peek_word()); word && word->is<Layout>()) {
    type.layout = word->as<Layout>();
    in.name();
  }
  if (in.take_call("device")) type.device = in.enclosed([&] { return in.string(); });
  return type;
}

std::string type_text(const TensorType& type, const SymbolRanges& symbols) {
  std::string text =
      fmt::format("{}[{}]", dtype_name(type.dtype), size_list_text(type.sizes, symbols));
  if (!has_plain_strides(type)) text += "{" + size_list_text(type.strides, symbols) + "}";
  if (const std::string offset = size_text(type.offset, symbols); offset != "0") {
    text += type.offset.is_static() ? "+" + offset : "+(" + offset + ")";
  }
  if (type.requires_grad) text += " requires_grad";
  if (type.layout != Layout::Strided) text += fmt::format(" {}", layout_name(type.layout));
  if (type.device != "cpu") text += " device(" + string_text(type.device) + ")";
  return text;
}

TreeSpec read_tree(Scanner& in) {
  using Kind = TreeSpec::Kind;
  TreeSpec tree;
  if (in.take("*")) return tree;
  std::string_view close = ")";
  if (in.take("(")) {
    tree.kind = Kind::Tuple;
  } else if (in.take("[")) {
    tree.kind = Kind::List;
    close = "]";
  } else if (in.take("{")) {
    tree.kind = Kind::Dict;
    close = "}";
  } else if (in.take_call("custom")) {
    tree = {.kind = Kind::Custom, .type_name = in.string()};
    in.expect(",");
    tree.context = in.string();
    in.take(",");
  } else {
    tree = {.kind = Kind::NamedTuple, .type_name = in.path()};
    in.expect("(");
  }
  read_children(in, tree, close);
  return tree;
}

std::string tree_text(const TreeSpec& tree) {
  using Kind = TreeSpec::Kind;
  std::vector<std::string> parts;
  if (tree.kind == Kind::Custom) parts = {string_text(tree.type_name), string_text(tree.context)};
  for (size_t i = 0; i < tree.children.size(); ++i) {
    const bool keyed = i < tree.keys.size();
    std::string key;
    if (tree.kind == Kind::Dict) key = string_text(keyed ? tree.keys[i] : "") + ": ";
    if (tree.kind == Kind::NamedTuple && keyed) key = name_text(tree.keys[i]) + "=";
    parts.push_back(key + tree_text(tree.children[i]));
  }
  switch (tree.kind) {
    case Kind::Leaf: return "*";
    case Kind::Tuple: return "(" + joined(parts) + (parts.size() == 1 ? ",)" : ")");
    case Kind::List: return "[" + joined(parts) + "]";
    case Kind::Dict: return "{" + joined(parts) + "}";
    case Kind::Custom: return "custom(" + joined(parts) + ")";
    case Kind::NamedTuple: break;
  }
  const std::string name = tree.type_name == "custom" ? "`custom`" : path_text(tree.type_name);
  return name + "(" + joined(parts) + ")";
}

}  // namespace fxsmith::cases
