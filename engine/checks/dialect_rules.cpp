// The `dialect` family. It judges known ATen operators only: custom ones may be in any dialect.
#include <fmt/core.h>

#include <unordered_set>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

// Size arithmetic, assertions, out calls and write-backs belong to no one dialect.
bool is_in_every_dialect(const Operator& op) {
  return !op.name.starts_with("aten.") || op.has(Trait::Symbolic | Trait::Effect) ||
         op.form == Operator::Form::Out || op.name == "aten.copy_.default";
}

bool stays_unwrapped_in_edge(const Operator& op) {
  return op.name == "aten.scalar_tensor.default" || op.name == "aten._local_scalar_dense.default" ||
         op.form == Operator::Form::InPlace;
}

std::string_view broken_dialect_rule(Dialect dialect, const Node& node, const Operator* op) {
  if (node.target.starts_with(kEdgePrefix)) {
    return dialect == Dialect::Edge ? "" : "dialect/edge-operator";
  }
  if (dialect == Dialect::Aten || op == nullptr || is_in_every_dialect(*op)) return "";
  if (dialect == Dialect::Edge) return stays_unwrapped_in_edge(*op) ? "" : "dialect/not-edge";
  return op->has(Trait::Core) || op->form == Operator::Form::Copy ? "" : "dialect/not-core";
}

}  // namespace

void check_dialect(GraphCheck& check) {
  const Dialect dialect = check.program.dialect;
  std::unordered_set<std::string_view> reported;
  for (const Node& node : check.graph.nodes) {
    if (node.kind != NodeKind::CallFunction || check.is_faulty(node)) continue;
    const std::string_view rule = broken_dialect_rule(dialect, node, check.op(node));
    if (rule.empty() || !reported.insert(node.target).second) continue;
    check.report(rule, &node,
                 fmt::format("expected an operator of the {} dialect, found {}",
                             dialect_name(dialect), node.target));
  }
}

}  // namespace fxsmith
