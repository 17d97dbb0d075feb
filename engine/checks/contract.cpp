// A subject's requirements, and the promises of the `contract` family.
#include "engine/checks/contract.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"
#include "engine/checks/liveness.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

struct FoundNode {
  const Node* node = nullptr;
  std::string path;
  explicit operator bool() const { return node != nullptr; }
};

// The first node, in any graph, for which `test` holds.
FoundNode first_node(const Program& program, const std::function<bool(const Node&)>& test) {
  FoundNode found;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    const auto node = found ? graph.nodes.end() : std::ranges::find_if(graph.nodes, test);
    if (node != graph.nodes.end()) found = {&*node, prefix + node->name};
  });
  return found;
}

FoundNode first_call(const Program& program, const std::function<bool(const Operator&)>& test) {
  return first_node(program, [&](const Node& node) {
    const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
    return op != nullptr && test(*op);
  });
}

FoundNode first_call_of(const Program& program, const std::vector<std::string>& operators) {
  if (operators.empty()) return {};
  return first_node(program, [&](const Node& node) {
    const std::string_view target = without_edge_prefix(node.target);
    return node.is_call() && std::ranges::any_of(operators, [&](std::string_view name) {
             name = without_edge_prefix(name);
             return target == name || target.substr(0, target.rfind('.')) == name;
           });
  });
}

FoundNode first_value(const Program& program, const std::function<bool(const Value&)>& test) {
  return first_node(program, [&](const Node& node) {
    bool found = false;
    if (node.meta.val) {
      for_each_leaf(*node.meta.val, [&](const Value& leaf) { found = found || test(leaf); });
    }
    return found;
  });
}

FoundNode first_unlifted_read(const Program& program) {
  for (const Node& node : program.graph.nodes) {
    const Attribute* read =
        node.kind == NodeKind::GetAttr ? program.graph.attribute(node.target) : nullptr;
    if (read != nullptr && (read->value.is_tensor() || read->value.is<ObjectRef>())) {
      return {&node, node.name};
    }
  }
  return {};
}

FoundNode first_dead_node(const Program& program) {
  FoundNode found;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    const std::vector<bool> live = live_nodes(program, graph, prefix.empty());
    for (size_t i = live.size(); i-- > 0 && !found;) {
      if (!live[i]) found = {&graph.nodes[i], prefix + graph.nodes[i].name};
    }
  });
  return found;
}

// Indices and masks come with any dtype, so only a set that names such a type restricts them.
FoundNode first_outside_dtypes(const Program& program, DTypeSet dtypes) {
  const bool names_discrete = std::ranges::any_of(dtypes.members(), is_discrete);
  return first_value(program, [&](const Value& value) {
    return value.is_tensor() && !dtypes.contains(value.type().dtype) &&
           (names_discrete || !is_discrete(value.type().dtype));
  });
}

bool mutates_anything(const Program& program) {
  return std::ranges::any_of(program.signature.outputs, &OutputSpec::is_mutation) ||
         first_call(program, [](const Operator& op) {
           return op.writes_argument() && op.form != Operator::Form::Out;
         });
}

}  // namespace

bool Changes::waives(const Diagnostic& diagnostic) const {
  return std::ranges::count(rules, diagnostic.rule) +
             std::ranges::count(rules, diagnostic.family()) >
         0;
}

bool makes_its_own_tensor(const Node& node) {
  if (!node.is_call() || node.calls(kGetItem) || node.calls(kAlloc)) return false;
  const Value* recorded = recorded_metadata(node);
  if (recorded != nullptr && (recorded->is_none() || recorded->is_number())) return false;
  const Operator* op = find_operator(node.target);
  return op == nullptr ||
         !(op->writes_argument() || op->has(Trait::Symbolic | Trait::Effect | Trait::HigherOrder));
}

std::optional<std::string> unmet_requirement(const Requirements& requirements,
                                             const Program& program) {
  if (!requirements.any_operator.empty() && !first_call_of(program, requirements.any_operator)) {
    return "it calls none of the operators that are required";
  }
  if (const FoundNode call = first_call_of(program, requirements.no_operators)) {
    return "it calls " + call.node->target;
  }
  if (requirements.dtypes) {
    if (const FoundNode other = first_outside_dtypes(program, *requirements.dtypes)) {
      return fmt::format("'{}' is {}, which is not among the required dtypes", other.path,
                         other.node->meta.val->str());
    }
  }
  if (requirements.static_shapes) {
    const FoundNode dynamic = first_value(program, [](const Value& value) {
      return value.is<SymInt>() || (value.is_tensor() && !value.type().is_static());
    });
    if (dynamic) return fmt::format("'{}' has a symbolic size", dynamic.path);
  }
  if (requirements.lifted && first_unlifted_read(program)) return "it is not lifted";
  if (requirements.no_mutation && mutates_anything(program)) return "it mutates a tensor";
  if (requirements.no_control_flow) {
    const FoundNode call = first_node(
        program, [](const Node& node) { return node.target.starts_with("higher_order."); });
    if (call) return "it calls " + call.node->target;
  }
  return std::nullopt;
}

Diagnostics check_promises(const Promises& promises, const Program& after) {
  Diagnostics broken;
  const auto forbid = [&](const char* rule, const FoundNode& found, std::string_view expected) {
    if (!found) return;
    broken.push_back(
        {rule, found.path, fmt::format("expected {}, found {}", expected, found.node->target)});
  };
  forbid("contract/operator-left", first_call_of(after, promises.no_operators),
         "none of the operators that the pass removes");
  if (promises.lifted) {
    forbid("contract/not-lifted", first_unlifted_read(after), "no get_attr of a constant");
  }
  if (promises.no_views) {
    const auto is_view = [](const Operator& op) { return op.has(Trait::View); };
    forbid("contract/view-left", first_call(after, is_view), "no view operator");
  }
  if (promises.out_variants) {
    forbid("contract/not-out-variant",
           first_node(after,
                      [](const Node& node) {
                        return makes_its_own_tensor(node) && find_operator(node.target) != nullptr;
                      }),
           "only out and in-place calls");
  }
  if (promises.no_dead_code) {
    forbid("contract/dead-code", first_dead_node(after), "no node that nothing needs");
  }
  return broken;
}

}  // namespace fxsmith
