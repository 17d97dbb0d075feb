#include "engine/ir/tree_spec.h"

#include <fmt/core.h>

#include "engine/ir/quoting.h"

namespace fxsmith {

TreeSpec TreeSpec::tuple_of_leaves(size_t count) {
  return {.kind = Kind::Tuple, .children = std::vector<TreeSpec>(count)};
}

TreeSpec TreeSpec::positional_call(size_t count) {
  return {.kind = Kind::Tuple, .children = {tuple_of_leaves(count), {.kind = Kind::Dict}}};
}

size_t TreeSpec::leaf_count() const {
  size_t count = kind == Kind::Leaf ? 1 : 0;
  for (const TreeSpec& child : children) count += child.leaf_count();
  return count;
}

TreeSpec TreeSpec::without_leaf(size_t index) const {
  if (kind == Kind::Leaf) return tuple_of_leaves(0);
  TreeSpec rest = *this;
  for (size_t i = 0; i < children.size(); ++i) {
    if (const size_t leaves = children[i].leaf_count(); index >= leaves) {
      index -= leaves;
      continue;
    }
    if (children[i].kind != Kind::Leaf) {
      rest.children[i] = children[i].without_leaf(index);
      break;
    }
    const auto at = static_cast<std::ptrdiff_t>(i);
    rest.children.erase(rest.children.begin() + at);
    if (kind == Kind::Dict && i < keys.size()) rest.keys.erase(rest.keys.begin() + at);
    // A registered type fixes its fields, so what is left of one is a plain tuple.
    if (kind == Kind::NamedTuple || kind == Kind::Custom) {
      return {.kind = Kind::Tuple, .children = std::move(rest.children)};
    }
    break;
  }
  return rest;
}

std::string TreeSpec::str() const {
  std::string inside;
  for (size_t i = 0; i < children.size(); ++i) {
    if (i > 0) inside += ", ";
    if (i < keys.size()) inside += kind == Kind::Dict ? quote(keys[i]) + ": " : keys[i] + "=";
    inside += children[i].str();
  }
  switch (kind) {
    case Kind::Leaf: return "*";
    case Kind::Tuple: return "(" + inside + (children.size() == 1 ? ",)" : ")");
    case Kind::List: return "[" + inside + "]";
    case Kind::Dict: return "{" + inside + "}";
    case Kind::NamedTuple: return type_name + "(" + inside + ")";
    case Kind::Custom: break;
  }
  return fmt::format("custom({}, {}{}{})", quote(type_name), quote(context),
                     inside.empty() ? "" : ", ", inside);
}

}  // namespace fxsmith
