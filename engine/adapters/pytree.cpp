#include "engine/adapters/pytree.h"

#include <fmt/core.h>

#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

using TreeKind = TreeSpec::Kind;

TreeSpec take_leaves(const PyTree& tree, std::vector<Value>& leaves) {
  if (tree.is_leaf()) leaves.push_back(tree.leaf);
  TreeSpec spec{.kind = tree.kind, .keys = tree.keys, .type_name = tree.type_name};
  for (const PyTree& child : tree.children) spec.children.push_back(take_leaves(child, leaves));
  return spec;
}

PyTree put_leaves(const TreeSpec& spec, std::vector<Value>::const_iterator& next) {
  if (spec.kind == TreeKind::Custom) {
    throw InvalidCall(fmt::format("only Python can rebuild a {}", spec.type_name));
  }
  PyTree tree{.kind = spec.kind, .keys = spec.keys, .type_name = spec.type_name};
  if (tree.is_leaf()) tree.leaf = *next++;
  for (const TreeSpec& child : spec.children) tree.children.push_back(put_leaves(child, next));
  return tree;
}

void read_tuples_as_lists(TreeSpec& spec) {
  if (spec.kind == TreeKind::Tuple) spec.kind = TreeKind::List;
  for (TreeSpec& child : spec.children) read_tuples_as_lists(child);
}

bool opens_to(const TreeSpec& outer, const TreeSpec& inner) {
  return outer.kind == TreeKind::List && outer.children.size() == 1 && outer.children[0] == inner;
}

}  // namespace

PyTree PyTree::of(const Value& value) {
  PyTree tree;
  if (const auto* sequence = value.get_if<Sequence>()) {
    tree.kind = sequence->is_tuple ? Kind::Tuple : Kind::List;
    for (const Value& item : sequence->items) tree.children.push_back(of(item));
  } else if (const auto* entries = value.get_if<Dict>()) {
    tree.kind = Kind::Dict;
    for (const auto& [key, item] : entries->entries) {
      tree.keys.push_back(key);
      tree.children.push_back(of(item));
    }
  } else {
    tree.leaf = value;
  }
  return tree;
}

PyTree PyTree::tuple(std::vector<PyTree> items) {
  return {.kind = Kind::Tuple, .children = std::move(items)};
}

PyTree PyTree::list(std::vector<PyTree> items) {
  return {.kind = Kind::List, .children = std::move(items)};
}

PyTree PyTree::dict(std::vector<std::string> keys, std::vector<PyTree> values) {
  return {.kind = Kind::Dict, .children = std::move(values), .keys = std::move(keys)};
}

PyTree PyTree::named_tuple(std::string type_name, std::vector<std::string> fields,
                           std::vector<PyTree> values) {
  return {Kind::NamedTuple, {}, std::move(values), std::move(fields), std::move(type_name)};
}

std::string PyTree::str() const {
  if (is_leaf()) return leaf.str();
  std::string items;
  for (size_t i = 0; i < children.size(); ++i) {
    const std::string label = i >= keys.size()     ? ""
                              : kind == Kind::Dict ? quote(keys[i]) + ": "
                                                   : keys[i] + "=";
    items += (i == 0 ? "" : ", ") + label + children[i].str();
  }
  if (kind == Kind::List) return "[" + items + "]";
  if (kind == Kind::Dict) return "{" + items + "}";
  return type_name + "(" + items + (kind == Kind::Tuple && children.size() == 1 ? ",)" : ")");
}

Flattened flatten(const PyTree& tree) {
  Flattened flat;
  flat.spec = take_leaves(tree, flat.leaves);
  return flat;
}

PyTree unflatten(const std::vector<Value>& leaves, const TreeSpec& spec) {
  if (leaves.size() != spec.leaf_count()) {
    throw InvalidCall(fmt::format("{} has {} leaves, and {} are given", spec.str(),
                                  spec.leaf_count(), leaves.size()));
  }
  auto next = leaves.begin();
  return put_leaves(spec, next);
}

bool specs_agree(const TreeSpec& left, const TreeSpec& right) {
  if (opens_to(left, right) || opens_to(right, left)) return true;
  TreeSpec ours = left;
  TreeSpec theirs = right;
  read_tuples_as_lists(ours);
  read_tuples_as_lists(theirs);
  return ours == theirs;
}

}  // namespace fxsmith
