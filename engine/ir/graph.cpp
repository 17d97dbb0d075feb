#include "engine/ir/graph.h"

#include <algorithm>
#include <utility>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

template <class Nodes>
auto* node_named(Nodes& nodes, std::string_view name) {
  const auto found = std::ranges::find(nodes, name, &Node::name);
  return found == nodes.end() ? nullptr : &*found;
}

template <class Nodes>
auto& last_output(Nodes& nodes) {
  const auto found = std::ranges::find(nodes.rbegin(), nodes.rend(), NodeKind::Output, &Node::kind);
  if (found == nodes.rend()) throw InvalidCall("the graph has no output node");
  return *found;
}

}  // namespace

const Node* Graph::find(std::string_view name) const { return node_named(nodes, name); }
Node* Graph::find(std::string_view name) { return node_named(nodes, name); }
const Node& Graph::output() const { return last_output(nodes); }
Node& Graph::output() { return last_output(nodes); }

std::vector<const Node*> Graph::placeholders() const {
  std::vector<const Node*> found;
  for (const Node& node : nodes) {
    if (node.kind == NodeKind::Placeholder) found.push_back(&node);
  }
  return found;
}

size_t Graph::call_count() const {
  return static_cast<size_t>(std::ranges::count_if(
      nodes, [](const Node& node) { return node.is_call() && !node.calls(kGetItem); }));
}

const Attribute* Graph::attribute(std::string_view path) const {
  const auto found = attributes.find(path);
  return found == attributes.end() ? nullptr : &found->second;
}

NodeIndex::NodeIndex(const Graph& graph) : graph_(&graph) {
  positions_.reserve(graph.nodes.size());
  for (size_t i = 0; i < graph.nodes.size(); ++i) positions_.try_emplace(graph.nodes[i].name, i);
}

std::optional<size_t> NodeIndex::position(std::string_view name) const {
  const auto found = positions_.find(name);
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

const Node* NodeIndex::find(std::string_view name) const {
  const std::optional<size_t> found = position(name);
  return found ? &graph_->nodes[*found] : nullptr;
}

const Node* NodeIndex::resolve(const Value& argument) const {
  const std::string* name = argument.node_name();
  return name != nullptr ? find(*name) : nullptr;
}

void replace_uses(Node& node, const Replacements& replacements) {
  for_each_use(node, [&](Value& use) {
    const auto found = replacements.find(*use.node_name());
    if (found != replacements.end()) use = found->second;
  });
}

void replace_uses(Graph& graph, const Replacements& replacements) {
  for (Node& node : graph.nodes) replace_uses(node, replacements);
}

std::vector<ModuleFrame> module_stack_for(std::string_view path) {
  const std::string class_name = "torch.nn.modules.module.Module";
  std::vector<ModuleFrame> stack{{"", class_name}};
  for (size_t end = 1; end <= path.size(); ++end) {
    if (end == path.size() || path[end] == '.') {
      stack.push_back({std::string(path.substr(0, end)), class_name});
    }
  }
  return stack;
}

}  // namespace fxsmith
