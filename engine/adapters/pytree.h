// Python values as torch.utils._pytree sees them: tuples, lists, dicts and named tuples over
// leaves. A leaf is a tensor, None, a number or a string. Dicts keep their order of insertion.
#pragma once

#include <string>
#include <vector>

#include "engine/ir/tree_spec.h"
#include "engine/ir/value.h"

namespace fxsmith {

struct PyTree {
  using Kind = TreeSpec::Kind;

  Kind kind = Kind::Leaf;
  Value leaf;
  std::vector<PyTree> children;
  std::vector<std::string> keys;  // A dict's keys, or a named tuple's fields.
  std::string type_name;          // Of a named tuple.

  // Sequences and dicts in `value` become nodes, and everything else a leaf.
  static PyTree of(const Value& value);
  static PyTree tuple(std::vector<PyTree> items);
  static PyTree list(std::vector<PyTree> items);
  static PyTree dict(std::vector<std::string> keys, std::vector<PyTree> values);
  static PyTree named_tuple(std::string type_name, std::vector<std::string> fields,
                            std::vector<PyTree> values);

  bool is_leaf() const { return kind == Kind::Leaf; }
  // As Python prints it, but for tensors, which show their type.
  std::string str() const;
  // Tensors by identity.
  bool operator==(const PyTree&) const = default;
};

struct Flattened {
  std::vector<Value> leaves;
  TreeSpec spec;
};
Flattened flatten(const PyTree& tree);
// Throws InvalidCall if the spec has another number of leaves, or a custom node.
PyTree unflatten(const std::vector<Value>& leaves, const TreeSpec& spec);

// Whether they are equal; or equal once tuples are read as lists; or equal once one of them, a
// list of one element, is opened.
bool specs_agree(const TreeSpec& left, const TreeSpec& right);

}  // namespace fxsmith
