// An FX GraphModule: nodes in order, and the attributes that they may read. Nothing here
// enforces an invariant, because a graph must be able to hold what a faulty pass made.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/ir/value.h"

namespace fxsmith {

template <class T>
using NameMap = std::map<std::string, T, std::less<>>;

// The numbering of the enums here is part of the wire format.
enum class NodeKind : uint8_t {
  Placeholder,
  GetAttr,
  CallFunction,
  CallModule,
  CallMethod,
  Output
};

// One level of `nn_module_stack`.
struct ModuleFrame {
  std::string path;  // From the root, whose own is empty: `encoder.layers.0`.
  std::string class_name;
  bool operator==(const ModuleFrame&) const = default;
};

struct NodeMeta {
  std::optional<Value> val;
  // A TensorType, or a list of those and None. Read only where `val` is absent.
  std::optional<Value> tensor_meta;
  std::vector<ModuleFrame> module_stack;  // Outermost first.
  // Text that only passes through: `stack_trace`, `torch_fn`, `custom`. May be null.
  std::shared_ptr<const NameMap<std::string>> annotations;
};

inline constexpr std::string_view kGetItem = "getitem";
inline constexpr std::string_view kAlloc = "memory.alloc";
// An edge operator is named as the one that it wraps, after this: `edge.aten.add.Tensor`.
inline constexpr std::string_view kEdgePrefix = "edge.";

struct Node {
  std::string name;
  NodeKind kind = NodeKind::CallFunction;
  // An attribute's dotted path, a method's name, or a function: `aten.relu.default`, `getitem`,
  // `higher_order.cond`, `operator.add`, `torch.sym_max`, `math.trunc`, `memory.alloc`. Empty for
  // placeholders and outputs.
  std::string target;
  // Those of an output node are the graph's results, one each.
  std::vector<Value> args;
  NamedValues kwargs;
  NodeMeta meta;

  bool is_call() const { return kind >= NodeKind::CallFunction && kind != NodeKind::Output; }
  bool calls(std::string_view function) const {
    return kind == NodeKind::CallFunction && target == function;
  }
  Value ref() const { return NodeRef{name}; }
  // The recorded type, or null if `val` is absent or no single tensor.
  const TensorType* tensor_type() const {
    return meta.val && meta.val->is_tensor() ? &meta.val->type() : nullptr;
  }
};

enum class AttributeRole : uint8_t { Plain, Parameter, Buffer, NonPersistentBuffer };

struct Attribute {
  Value value;
  AttributeRole role = AttributeRole::Plain;
};

struct Graph {
  std::vector<Node> nodes;
  NameMap<Attribute> attributes;    // By dotted path. Subgraphs are GraphRef values.
  bool returns_bare_value = false;  // One result that is in no tuple, as some subgraphs have.

  // These search; use NodeIndex in a loop.
  const Node* find(std::string_view name) const;
  Node* find(std::string_view name);
  // The last output node. Throws InvalidCall if there is none.
  const Node& output() const;
  Node& output();
  std::vector<const Node*> placeholders() const;
  // The calls of this graph, `getitem` aside.
  size_t call_count() const;
  // The attribute that a get_attr node reads, or null.
  const Attribute* attribute(std::string_view path) const;
};

// Finds nodes by name in constant time; the first of a name wins. Valid while the graph's nodes
// stay where they are and keep their names.
class NodeIndex {
 public:
  explicit NodeIndex(const Graph& graph);
  std::optional<size_t> position(std::string_view name) const;
  const Node* find(std::string_view name) const;
  // The node that `argument` refers to, or null.
  const Node* resolve(const Value& argument) const;

 private:
  const Graph* graph_;
  std::unordered_map<std::string_view, size_t> positions_;
};

// Calls `visit` with each argument leaf that is a NodeRef. NodeT may be const.
template <class NodeT, class Visit>
void for_each_use(NodeT& node, const Visit& visit) {
  const auto on_leaf = [&](auto& leaf) {
    if (leaf.template is<NodeRef>()) visit(leaf);
  };
  for (auto& argument : node.args) for_each_leaf(argument, on_leaf);
  for (auto& keyword : node.kwargs) for_each_leaf(keyword.value, on_leaf);
}

// Calls `visit(graph, prefix)` on `graph` and on every subgraph below it. The prefix is empty at
// the top, and otherwise the attribute path with a final dot: `true_graph_0.`.
template <class Visit>
void for_each_graph(const Graph& graph, const Visit& visit, const std::string& prefix = "") {
  visit(graph, prefix);
  for (const auto& [path, attribute] : graph.attributes) {
    if (const auto* subgraph = attribute.value.template get_if<GraphRef>()) {
      for_each_graph(**subgraph, visit, prefix + path + ".");
    }
  }
}

// Replaces each direct subgraph with a copy that `edit` has changed. Subgraphs are shared between
// copies of a program, so they are never edited in place.
template <class Edit>
void edit_subgraphs(Graph& graph, const Edit& edit) {
  for (auto& [path, attribute] : graph.attributes) {
    if (const auto* subgraph = attribute.value.template get_if<GraphRef>()) {
      auto copy = std::make_shared<Graph>(**subgraph);
      edit(*copy);
      attribute.value = GraphRef(std::move(copy));
    }
  }
}

// The innermost first, and `graph` last.
template <class Edit>
void edit_every_graph(Graph& graph, const Edit& edit) {
  edit_subgraphs(graph, [&](Graph& inner) { edit_every_graph(inner, edit); });
  edit(graph);
}

// What to read in place of each named node. Collect these and apply them once: that is linear.
using Replacements = std::unordered_map<std::string, Value>;
void replace_uses(Node& node, const Replacements& replacements);
void replace_uses(Graph& graph, const Replacements& replacements);

// The module stack of a call made in the module at `path`: the root, then each level down.
std::vector<ModuleFrame> module_stack_for(std::string_view path);

}  // namespace fxsmith
