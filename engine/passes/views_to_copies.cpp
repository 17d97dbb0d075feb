#include "engine/passes/views_to_copies.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/aliasing.h"
#include "engine/ir/dataflow.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

const Operator* called_operator(const Node& node) {
  return node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
}

bool is_copyable_view(const Node& node) {
  const Operator* op = called_operator(node);
  return op != nullptr && op->copy_form != nullptr;
}

void require_no_write_to_views(const Graph& graph, const Program* program,
                               const Dataflow& dataflow) {
  const Aliasing aliasing(graph, program);
  // For each node, the last use of it, or of a result that is the very same tensor.
  std::vector<size_t> last_use(graph.nodes.size());
  std::vector<bool> written(graph.nodes.size());
  for (size_t i = graph.nodes.size(); i-- > 0;) {
    const bool is_view = is_copyable_view(graph.nodes[i]);
    for (const size_t target : aliasing.written_by(i)) written[target] = true;
    for (const size_t operand : dataflow.operands(i)) {
      const bool same = !is_view && aliasing.group(operand) == aliasing.group(i);
      last_use[operand] = std::max({last_use[operand], i, same ? last_use[i] : 0});
      if (same && graph.nodes[i].calls(kGetItem) && written[i]) written[operand] = true;
    }
    if (!is_view) continue;
    const auto write = std::ranges::upper_bound(aliasing.writers(i), i);
    if (write == aliasing.writers(i).end()) continue;
    // A call reads before it writes, but the caller reads outputs after the write-backs.
    if (written[i] || *write < last_use[i] || last_use[i] + 1 == graph.nodes.size()) {
      throw Refusal(fmt::format("the view '{}' cannot become a copy, because '{}' writes to it",
                                graph.nodes[i].name, graph.nodes[*write].name));
    }
  }
}

// Only strides are taken over, so that data-dependent sizes keep their symbols.
void take_layout(Value& recorded, const Value& inferred) {
  auto* list = recorded.get_if<Sequence>();
  if (list != nullptr && inferred.is_sequence() && inferred.items().size() == list->items.size()) {
    for (size_t i = 0; i < list->items.size(); ++i)
      take_layout(list->items[i], inferred.items()[i]);
  }
  if (!recorded.is_tensor() || !inferred.is_tensor()) return;
  TensorType type = recorded.type();
  const TensorType& now = inferred.type();
  type.strides = type.sizes == now.sizes ? now.strides
                 : now.is_contiguous()
                     ? TensorType::contiguous(type.dtype, type.sizes).strides
                     : TensorType::dense(type.dtype, type.sizes, now.dim_order()).strides;
  type.offset = now.offset;
  recorded = std::move(type);
}

// Says whether the metadata changed.
bool refresh_layout(const Graph& graph, const NodeIndex& index, Node& node) {
  if (!node.meta.val) return false;
  Value val = *node.meta.val;
  try {
    take_layout(val, infer_node(graph, node, index));
  } catch (const Unsupported&) {
    return false;
  }
  return std::exchange(*node.meta.val, val) != val;
}

// `moved_inputs` says that the caller's views are copies now, so any input may lie otherwise.
bool copy_views_in(Graph& graph, const Program* program, bool moved_inputs) {
  const bool has_views = std::ranges::any_of(graph.nodes, is_copyable_view);
  bool modified = has_views;
  edit_subgraphs(graph, [&](Graph& inner) {
    modified = copy_views_in(inner, nullptr, moved_inputs || has_views) || modified;
  });
  if (!modified && !moved_inputs) return false;
  const Dataflow dataflow(graph);
  require_no_write_to_views(graph, program, dataflow);
  const NodeIndex index(graph);
  std::vector<bool> moved(graph.nodes.size());
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    Node& node = graph.nodes[i];
    const Operator* op = called_operator(node);
    if (op == nullptr) {
      moved[i] = moved_inputs;
      continue;
    }
    const bool operand_moved =
        std::ranges::any_of(dataflow.operands(i), [&](size_t operand) { return moved[operand]; });
    if (operand_moved && op->has(Trait::ReadsLayout)) {
      throw Refusal(fmt::format("'{}' reads strides that a copy would change", node.name));
    }
    const bool is_view = op->copy_form != nullptr;
    if (is_view) {
      node.target = std::string(node.target.starts_with(kEdgePrefix) ? kEdgePrefix : "") +
                    op->copy_form->name;
    }
    if (is_view || operand_moved || op->has(Trait::HigherOrder)) {
      const bool hands_on = is_view || op->has(Trait::MayAlias | Trait::HigherOrder);
      moved[i] = refresh_layout(graph, index, node) || hands_on || moved_inputs;
    }
  }
  return modified;
}

}  // namespace

bool views_to_copies(Program& program) { return copy_views_in(program.graph, &program, false); }

}  // namespace fxsmith
