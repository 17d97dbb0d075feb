#include "engine/adapters/step_parts.h"

#include <fmt/core.h>

#include "engine/ir/errors.h"

namespace fxsmith {

std::vector<PyTree> as_leaf_trees(const std::vector<Value>& leaves) {
  std::vector<PyTree> trees;
  trees.reserve(leaves.size());
  for (const Value& leaf : leaves) trees.push_back({.leaf = leaf});
  return trees;
}

void view_complex_as_real(std::vector<PyTree>& items) {
  for (PyTree& item : items) {
    const Tensor* tensor = item.is_leaf() ? item.leaf.get_if<Tensor>() : nullptr;
    if (tensor == nullptr || !is_complex(tensor->dtype())) continue;
    TensorType type = tensor->type();
    type.dtype = type.dtype == DType::C128  ? DType::F64
                 : type.dtype == DType::C64 ? DType::F32
                                            : DType::F16;
    for (SymInt& stride : type.strides) stride *= 2;
    type.offset *= 2;
    type.sizes.emplace_back(2);
    type.strides.emplace_back(1);
    item.leaf = tensor->view(type);
  }
}

PyTree stored_leaf(const Program& program, const std::string& target) {
  const Value* stored = program.stored(target);
  if (stored == nullptr) throw InvalidCall(fmt::format("'{}' is not stored", target));
  return {.leaf = *stored};
}

std::vector<PyTree> ValidatingFlattener::leaves_of(const PyTree& tree, std::string_view what) {
  const Flattened flat = flatten(tree);
  if (!first_) first_ = flat.spec;
  if (!specs_agree(*first_, flat.spec)) {
    throw InvalidCall(
        fmt::format("the {} do not agree with the first call's: expected {}, found {}", what,
                    first_->str(), flat.spec.str()));
  }
  return as_leaf_trees(flat.leaves);
}

}  // namespace fxsmith
