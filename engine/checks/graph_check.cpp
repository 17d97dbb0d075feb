#include "engine/checks/graph_check.h"

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith {

GraphCheck::GraphCheck(const Program& whole, const Graph& part, std::string prefix,
                       Diagnostics& found)
    : program(whole),
      graph(part),
      index(part),
      prefix_(std::move(prefix)),
      found_(&found),
      standings_(part.nodes.size(), Standing::Sound) {
  operators_.reserve(part.nodes.size());
  for (const Node& node : part.nodes) {
    const bool is_function = node.kind == NodeKind::CallFunction;
    operators_.push_back(is_function ? find_operator(node.target) : nullptr);
    if (node.is_call()) set_standing(node, Standing::Unchecked);
  }
}

const Node* GraphCheck::operand_that_is(const Node& node, Standing wanted) const {
  const Node* found = nullptr;
  for_each_use(node, [&](const Value& use) {
    const Node* operand = found == nullptr ? index.resolve(use) : nullptr;
    if (operand != nullptr && standing(*operand) == wanted) found = operand;
  });
  return found;
}

void GraphCheck::report(std::string_view rule, const Node* node, std::string message,
                        std::string note) {
  if (node != nullptr) set_standing(*node, Standing::Faulty);
  // A subgraph's own faults are reported at its attribute.
  std::string place =
      node != nullptr ? prefix_ + node->name : prefix_.substr(0, prefix_.size() - 1);
  found_->push_back({std::string(rule), std::move(place), std::move(message), std::move(note)});
}

const Value* recorded_metadata(const Node& node) {
  if (node.meta.val) return &*node.meta.val;
  return node.meta.tensor_meta ? &*node.meta.tensor_meta : nullptr;
}

bool same_dtype_and_sizes(const TensorType& left, const TensorType& right) {
  return left.dtype == right.dtype && std::ranges::equal(left.sizes, right.sizes, may_equal);
}

std::string_view without_edge_prefix(std::string_view target) {
  return target.substr(target.starts_with(kEdgePrefix) ? kEdgePrefix.size() : 0);
}

}  // namespace fxsmith
