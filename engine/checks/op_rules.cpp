// The `op` family: a call's arguments against its operator.
#include <fmt/core.h>

#include "engine/checks/graph_check.h"
#include "engine/ops/inference.h"

namespace fxsmith {
namespace {

std::string_view rule_for_mismatch(SchemaMismatch::Kind kind) {
  if (kind == SchemaMismatch::Kind::Missing) return "op/missing-argument";
  return kind == SchemaMismatch::Kind::Unexpected ? "op/unexpected-argument" : "op/argument-type";
}

// Where an operand's metadata could not be checked, that is the likelier fault.
void report_rejected(GraphCheck& check, const Node& node, const InvalidCall& error) {
  const std::string message = fmt::format("{}: {}", node.target, error.what());
  if (const Node* operand = check.operand_that_is(node, Standing::Unchecked)) {
    check.report("meta/operand", &node, message,
                 fmt::format("the metadata of '{}' could not be checked", operand->name));
  } else {
    check.report("op/invalid-arguments", &node, message);
  }
}

// Inference would copy the whole list for each of its items, which is quadratic for a long split.
const Value* recorded_item(const GraphCheck& check, const Node& node) {
  if (!node.calls(kGetItem) || node.args.size() != 2 || !node.kwargs.empty()) return nullptr;
  const Node* source = check.index.resolve(node.args[0]);
  const auto* index = node.args[1].get_if<int64_t>();
  if (source == nullptr || index == nullptr || !source->meta.val ||
      !source->meta.val->is_sequence()) {
    return nullptr;
  }
  const std::vector<Value>& items = source->meta.val->items();
  return *index >= 0 && *index < std::ssize(items) ? &items[static_cast<size_t>(*index)] : nullptr;
}

}  // namespace

std::optional<Value> check_arguments(GraphCheck& check, const Node& node) {
  const Operator* op = check.op(node);
  if (op == nullptr && node.kind != NodeKind::GetAttr) return std::nullopt;
  try {
    if (check.operand_that_is(node, Standing::Faulty) == nullptr) {
      const Value* item = recorded_item(check, node);
      return item != nullptr ? *item : infer_node(check.graph, node, check.index);
    }
    // The operands' types mean nothing now, but their number still does.
    if (op != nullptr) op->schema.bind(node.args, node.kwargs);
    if (node.calls(kGetItem)) check.set_standing(node, Standing::Faulty);
  } catch (const SchemaMismatch& mismatch) {
    check.report(rule_for_mismatch(mismatch.kind), &node,
                 fmt::format("{}: {}", node.target, mismatch.what()));
  } catch (const InvalidCall& error) {
    report_rejected(check, node, error);
  } catch (const std::exception&) {
    return std::nullopt;  // Beyond what inference knows: the call stays unchecked.
  }
  return std::nullopt;
}

}  // namespace fxsmith
