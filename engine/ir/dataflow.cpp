#include "engine/ir/dataflow.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/isomorphism.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/topological_sort.hpp>

#include <algorithm>

namespace fxsmith {
namespace {

// Edges lead from a user to its operand.
using UseGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;

template <class AnyGraph>
std::vector<bool> reachable(const AnyGraph& graph, const std::vector<size_t>& starts) {
  std::vector<boost::default_color_type> colours(num_vertices(graph), boost::white_color);
  boost::queue<size_t> queue;
  boost::breadth_first_visit(graph, starts.begin(), starts.end(), queue,
                             boost::default_bfs_visitor(), colours.data());
  std::vector<bool> reached(colours.size());
  for (size_t i = 0; i < colours.size(); ++i) reached[i] = colours[i] != boost::white_color;
  return reached;
}

// Numbers each distinct description, so that two graphs can share one numbering.
class Labels {
 public:
  size_t of(const std::string& text) { return numbers_.try_emplace(text, count()).first->second; }
  size_t count() const { return numbers_.size(); }

 private:
  std::unordered_map<std::string, size_t> numbers_;
};

// A node's label describes it and, through their labels, its operands in order. Isomorphism is
// then left to decide only which of several equal nodes is shared by whom.
struct LabelledGraph {
  UseGraph edges;
  std::vector<size_t> labels;

  LabelledGraph(const Graph& graph, Labels& numbering) : edges(graph.nodes.size()) {
    const NodeIndex index(graph);
    size_t inputs = 0;
    for (Node node : graph.nodes) {
      std::vector<size_t> operands;
      for_each_use(node, [&](Value& use) {
        const size_t operand = index.position(*use.node_name()).value_or(labels.size());
        if (operand < labels.size()) operands.push_back(operand);
        use = NodeRef{operand < labels.size() ? "%" + std::to_string(labels[operand]) : "%?"};
      });
      for (const size_t operand : std::set(operands.begin(), operands.end())) {
        add_edge(labels.size(), operand, edges);
      }
      if (node.kind == NodeKind::Placeholder) node.target = std::to_string(inputs++);
      if (node.kind == NodeKind::GetAttr) node.target = attribute_text(graph, node, numbering);
      std::ranges::sort(node.kwargs, {}, &NamedValue::name);
      const bool typed = node.kind != NodeKind::Output;
      const Value description =
          Value::list({static_cast<int>(node.kind), node.target, Value::list(node.args),
                       Dict{node.kwargs}, typed ? node.meta.val.value_or(Value()) : Value()});
      labels.push_back(numbering.of(description.str()));
    }
  }

  static std::string attribute_text(const Graph& graph, const Node& node, Labels& numbering) {
    const Attribute* attribute = graph.attribute(node.target);
    if (attribute == nullptr) return node.target;
    const auto* subgraph = attribute->value.get_if<GraphRef>();
    if (subgraph == nullptr) return attribute->value.str();
    std::vector<size_t> inner = LabelledGraph(**subgraph, numbering).labels;
    std::ranges::sort(inner);
    return Value(Shape(inner.begin(), inner.end())).str();
  }
};

struct LabelInvariant {
  using argument_type = size_t;
  using result_type = size_t;
  const std::vector<size_t>* labels;
  size_t operator()(size_t node) const { return labels->at(node); }
};

}  // namespace

struct Dataflow::Edges {
  UseGraph uses;
};

Dataflow::Dataflow(const Graph& graph) {
  auto edges = std::make_shared<Edges>(Edges{UseGraph(graph.nodes.size())});
  const NodeIndex index(graph);
  for (size_t user = 0; user < graph.nodes.size(); ++user) {
    for_each_use(graph.nodes[user], [&](const Value& use) {
      if (const auto operand = index.position(*use.node_name())) {
        add_edge(user, *operand, edges->uses);
      }
    });
  }
  edges_ = std::move(edges);
}

std::vector<size_t> Dataflow::operands(size_t node) const {
  const auto [first, last] = adjacent_vertices(node, edges_->uses);
  return {first, last};
}

std::vector<size_t> Dataflow::users(size_t node) const {
  const auto [first, last] = inv_adjacent_vertices(node, edges_->uses);
  return {first, last};
}

bool Dataflow::has_users(size_t node) const { return in_degree(node, edges_->uses) > 0; }

std::vector<bool> Dataflow::needed_by(const std::vector<size_t>& roots) const {
  return reachable(edges_->uses, roots);
}

std::vector<bool> Dataflow::reached_from(const std::vector<size_t>& sources) const {
  return reachable(boost::make_reverse_graph(edges_->uses), sources);
}

std::optional<std::vector<size_t>> Dataflow::definition_order() const {
  std::vector<size_t> order;
  try {
    boost::topological_sort(edges_->uses, std::back_inserter(order));
  } catch (const boost::not_a_dag&) {
    return std::nullopt;
  }
  return order;
}

bool isomorphic(const Graph& left, const Graph& right) {
  Labels numbering;
  const LabelledGraph first(left, numbering);
  const LabelledGraph second(right, numbering);
  if (std::multiset(first.labels.begin(), first.labels.end()) !=
      std::multiset(second.labels.begin(), second.labels.end())) {
    return false;
  }
  std::vector<size_t> mapping(first.labels.size());
  return boost::isomorphism(first.edges, second.edges, mapping.data(),
                            LabelInvariant{&first.labels}, LabelInvariant{&second.labels},
                            numbering.count(), get(boost::vertex_index, first.edges),
                            get(boost::vertex_index, second.edges));
}

}  // namespace fxsmith
