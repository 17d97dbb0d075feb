// The shape of a pytree without its leaves, as torch.utils._pytree.TreeSpec.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fxsmith {

struct TreeSpec {
  // The numbering is part of the wire format.
  enum class Kind : uint8_t { Leaf, Tuple, List, Dict, NamedTuple, Custom };

  Kind kind = Kind::Leaf;
  std::vector<TreeSpec> children;
  // A dict's keys or a named tuple's fields. A dict with other keys than strings is Custom.
  std::vector<std::string> keys;
  // The registered name of a named tuple or a custom type, and the latter's context as JSON.
  std::string type_name;
  std::string context;

  static TreeSpec tuple_of_leaves(size_t count);
  // The spec of `(args, kwargs)` for a call with positional leaves only.
  static TreeSpec positional_call(size_t count);

  size_t leaf_count() const;
  // Without the leaf at `index`, in flattening order. A lone leaf leaves an empty tuple.
  TreeSpec without_leaf(size_t index) const;
  // `((*, [*, *]), {"bias": *})`, `Point(x=*, y=*)`, `custom("type", "context", *, *)`.
  std::string str() const;
  bool operator==(const TreeSpec&) const = default;
};

}  // namespace fxsmith
