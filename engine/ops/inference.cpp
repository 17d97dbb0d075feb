#include "engine/ops/inference.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith {

Value operand_metadata(const Graph& graph, const Node& node) {
  const Attribute* attribute =
      node.kind == NodeKind::GetAttr ? graph.attribute(node.target) : nullptr;
  if (attribute != nullptr && (attribute->value.is<GraphRef>() || !node.meta.val)) {
    return metadata_of(attribute->value);
  }
  if (node.meta.val) return *node.meta.val;
  throw Unsupported(fmt::format("'{}' has no recorded type", node.name));
}

Value infer_node(const Graph& graph, const Node& node, const NodeLookup& lookup) {
  if (node.kind == NodeKind::GetAttr) {
    if (const Attribute* attribute = graph.attribute(node.target)) {
      return metadata_of(attribute->value);
    }
    throw Unsupported(fmt::format("there is no attribute '{}'", node.target));
  }
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr) throw Unsupported(fmt::format("{} is unknown to fxsmith", node.target));
  Node call{.args = op->schema.bind(node.args, node.kwargs)};
  for_each_use(call, [&](Value& use) {
    const Node* operand = lookup(*use.node_name());
    if (operand == nullptr) throw Unsupported(fmt::format("'{}' is not defined", use.str()));
    use = operand_metadata(graph, *operand);
    if (use.is<TypeRef>() && use.type().layout != Layout::Strided) {
      throw Unsupported(fmt::format("'{}' is not a strided tensor", operand->name));
    }
  });
  op->schema.check_types(call.args);
  return op->infer(Arguments(op->schema, std::move(call.args), nullptr));
}

Value infer_node(const Graph& graph, const Node& node, const NodeIndex& index) {
  return infer_node(graph, node, [&](const std::string& name) { return index.find(name); });
}

void name_data_dependent_sizes(Value& inferred, SymbolRanges& symbols) {
  // One call's results share one unknown: a strided size and its stride, or values and indices.
  std::optional<SymInt> unknown;
  const SymInt::Replacement named = [&](const std::string& name) -> std::optional<SymInt> {
    if (SymInt::data_dependent().symbol_name() != name) return std::nullopt;
    for (size_t number = 0; !unknown; ++number) {
      const std::string fresh = fmt::format("u{}", number);
      if (symbols.emplace(fresh, SymbolRange{.min = 0}).second) {
        unknown = SymInt::symbol(fresh, std::nullopt);
      }
    }
    return unknown;
  };
  for_each_leaf(inferred, [&](Value& leaf) {
    if (leaf.is<SymInt>()) leaf = leaf.size().substitute(named);
    if (leaf.is<TypeRef>() && !leaf.type().is_static()) leaf = leaf.type().substitute(named);
  });
}

namespace {

bool calls_with_effect(const Graph& graph, const Node& node, const NodeLookup& lookup) {
  if (!node.is_call()) return false;
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr || op->writes_argument() || op->has(Trait::Effect | Trait::Random)) return true;
  if (!op->has(Trait::HigherOrder)) return false;
  bool found = false;
  for_each_use(node, [&](const Value& use) {
    const Node* operand = lookup(*use.node_name());
    const bool reads = operand != nullptr && operand->kind == NodeKind::GetAttr;
    const Attribute* attribute = reads ? graph.attribute(operand->target) : nullptr;
    if (const auto* inner = attribute != nullptr ? attribute->value.get_if<GraphRef>() : nullptr) {
      const NodeIndex index(**inner);
      found = found || std::ranges::any_of((*inner)->nodes, [&](const Node& call) {
                return has_effect(**inner, call, index);
              });
    }
  });
  return found;
}

}  // namespace

bool has_effect(const Graph& graph, const Node& node, const NodeIndex& index) {
  return calls_with_effect(graph, node, [&](const std::string& name) { return index.find(name); });
}

bool has_effect(const Graph& graph, const Node& node) {
  return calls_with_effect(graph, node, [&](const std::string& name) { return graph.find(name); });
}

}  // namespace fxsmith
