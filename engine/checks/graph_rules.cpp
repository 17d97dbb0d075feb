// The `graph` family: what makes a list of nodes a graph at all.
#include <fmt/core.h>

#include <unordered_set>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

bool check_unique_names(GraphCheck& check) {
  const size_t before = check.report_count();
  for (const Node& node : check.graph.nodes) {
    const Node* first = check.index.find(node.name);
    if (first == &node) continue;
    check.report("graph/duplicate-name", &node,
                 fmt::format("expected a new name, found '{}' a second time", node.name),
                 fmt::format("first defined by node {}", first - check.graph.nodes.data()));
  }
  return check.report_count() == before;
}

void check_definitions(GraphCheck& check) {
  std::unordered_set<std::string_view> reported;
  for (const Node& node : check.graph.nodes) {
    for_each_use(node, [&](const Value& use) {
      const std::string& name = *use.node_name();
      const Node* operand = check.index.find(name);
      if ((operand != nullptr && operand < &node) || !reported.insert(name).second) return;
      if (operand == nullptr) {
        check.report("graph/undefined", &node,
                     fmt::format("reads '{}', and the graph has no such node", name));
      } else {
        check.report("graph/use-before-definition", &node,
                     fmt::format("reads '{}' before it is defined", name),
                     fmt::format("'{}' comes {} nodes later", name, operand - &node));
      }
    });
  }
}

void check_placeholders_first(GraphCheck& check) {
  const Node* first_other = nullptr;
  for (const Node& node : check.graph.nodes) {
    if (node.kind != NodeKind::Placeholder) {
      if (first_other == nullptr) first_other = &node;
    } else if (first_other != nullptr) {
      check.report("graph/placeholder-order", &node,
                   "expected every placeholder before the other nodes",
                   fmt::format("it follows '{}'", first_other->name));
      return;
    }
  }
}

void check_one_output(GraphCheck& check) {
  const Node* output = nullptr;
  for (const Node& node : check.graph.nodes) {
    if (output != nullptr) {
      check.report("graph/output", &node,
                   node.kind == NodeKind::Output
                       ? "expected one output node, found a second"
                       : "expected the output node to be the last, found a node after it",
                   fmt::format("it follows '{}'", output->name));
      return;
    }
    if (node.kind == NodeKind::Output) output = &node;
  }
  if (output == nullptr) {
    check.report("graph/output", nullptr, "expected one output node, found none");
  }
}

}  // namespace

void check_graph_form(GraphCheck& check) {
  // Where a name is ambiguous, so is each use of it.
  if (!check_unique_names(check)) return;
  const size_t before = check.report_count();
  check_definitions(check);
  if (check.program.lifted && check.report_count() == before) check_placeholders_first(check);
  check_one_output(check);
}

}  // namespace fxsmith
