// What input and output steps have in common.
#pragma once

#include <optional>
#include <vector>

#include "engine/adapters/pytree.h"
#include "engine/ir/program.h"

namespace fxsmith {

std::vector<PyTree> as_leaf_trees(const std::vector<Value>& leaves);
// As torch.view_as_real, on each item that is a complex tensor. The IR has no lazy conjugation.
void view_complex_as_real(std::vector<PyTree>& items);
// Throws InvalidCall if nothing is stored as `target`.
PyTree stored_leaf(const Program& program, const std::string& target);

class ValidatingFlattener {
 public:
  // Throws InvalidCall, showing both specs, if `tree` does not agree with the first one.
  std::vector<PyTree> leaves_of(const PyTree& tree, std::string_view what);

 private:
  std::optional<TreeSpec> first_;
};

}  // namespace fxsmith
