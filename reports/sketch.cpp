#include "reports/sketch.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kLongestSketchText = 400;

std::string arguments_text(const Node& node) {
  std::string text;
  for (const Value& argument : node.args) text += (text.empty() ? "" : ", ") + argument.str();
  for (const auto& [name, value] : node.kwargs) {
    text += (text.empty() ? "" : ", ") + name + "=" + value.str();
  }
  return text;
}

class Sketcher {
 public:
  explicit Sketcher(const Program& program) {
    for (const InputSpec& spec : program.signature.inputs) specs_.emplace(spec.name, &spec);
    add_graph(program.graph, "");
  }
  std::vector<SketchNode> nodes;

 private:
  using Role = SketchNode::Role;
  using Positions = std::unordered_map<std::string_view, size_t>;

  // Subgraphs come first, so that each one's output can lead to the nodes that fetch it.
  void add_graph(const Graph& graph, const std::string& prefix) {
    Positions subgraphs;
    for (const auto& [path, attribute] : graph.attributes) {
      const auto* subgraph = attribute.value.get_if<GraphRef>();
      if (subgraph == nullptr || (*subgraph)->nodes.empty()) continue;
      add_graph(**subgraph, prefix + path + ".");
      subgraphs[path] = nodes.size() - 1;
    }
    Positions defined;
    for (const Node& node : graph.nodes) {
      SketchNode drawn = describe(node, prefix);
      if (node.kind == NodeKind::GetAttr && subgraphs.contains(node.target)) {
        drawn.operands.push_back(subgraphs[node.target]);
      }
      for_each_use(node, [&](const Value& use) {
        const auto [place, is_unknown] = defined.emplace(*use.node_name(), nodes.size());
        if (is_unknown) {
          nodes.push_back({Role::Undefined, prefix + *use.node_name(), "", "not defined here"});
        }
        drawn.operands.push_back(place->second);
      });
      defined[node.name] = nodes.size();
      nodes.push_back(std::move(drawn));
    }
  }

  SketchNode describe(const Node& node, const std::string& prefix) const {
    SketchNode drawn{.name = prefix + node.name};
    if (node.kind == NodeKind::Output) {
      return {Role::Output, drawn.name, "", "return " + arguments_text(node)};
    }
    if (node.meta.val) drawn.type = node.meta.val->str();
    if (node.is_call()) {
      drawn.code = fmt::format("{}({})", node.target, arguments_text(node));
    } else if (node.kind == NodeKind::GetAttr) {
      drawn.role = Role::State;
      drawn.code = fmt::format("get_attr({})", node.target);
    } else if (const auto spec = specs_.find(node.name);
               prefix.empty() && spec != specs_.end() && spec->second->is_state()) {
      drawn.role = Role::State;
      drawn.code = fmt::format("{}({})", input_kind_name(spec->second->kind), spec->second->target);
    } else {
      drawn.role = Role::Input;
      drawn.code = "input";
    }
    return drawn;
  }

  std::unordered_map<std::string_view, const InputSpec*> specs_;
};

std::vector<bool> nearest_nodes(const std::vector<SketchNode>& nodes, size_t start, size_t most) {
  std::vector<std::vector<size_t>> neighbours(nodes.size());
  for (size_t at = 0; at < nodes.size(); ++at) {
    for (const size_t operand : nodes[at].operands) {
      neighbours[at].push_back(operand);
      neighbours[operand].push_back(at);
    }
  }
  std::vector<bool> kept(nodes.size());
  std::vector<size_t> queue{start};
  kept[start] = true;
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const size_t neighbour : neighbours[queue[next]]) {
      if (kept[neighbour] || queue.size() >= most) continue;
      kept[neighbour] = true;
      queue.push_back(neighbour);
    }
  }
  return kept;
}

}  // namespace

Sketch sketch_of(const Program& program, std::string_view focus, size_t most) {
  std::vector<SketchNode> nodes = Sketcher(program).nodes;
  std::vector<bool> kept(nodes.size(), true);
  if (nodes.size() > most) {
    const auto start = std::ranges::find(nodes.begin(), nodes.end() - 1, focus, &SketchNode::name);
    kept = nearest_nodes(nodes, static_cast<size_t>(start - nodes.begin()), most);
  }
  Sketch sketch;
  std::vector<size_t> moved_to(nodes.size());
  for (size_t at = 0; at < nodes.size(); ++at) {
    if (!kept[at]) continue;
    moved_to[at] = sketch.nodes.size();
    SketchNode& node = sketch.nodes.emplace_back(std::move(nodes[at]));
    std::erase_if(node.operands, [&](size_t operand) { return !kept[operand]; });
    for (size_t& operand : node.operands) operand = moved_to[operand];
    node.type = shortened(node.type, kLongestSketchText);
    node.code = shortened(node.code, kLongestSketchText);
  }
  sketch.left_out = nodes.size() - sketch.nodes.size();
  return sketch;
}

}  // namespace fxsmith
