// Triggers from programs and from the patterns of matchers.
#include <algorithm>
#include <ranges>

#include "generators/triggers/trigger.h"

namespace fxsmith {
namespace {

std::optional<Part> part_calling(const Operator& op, const Node& call) try {
  Part part{.name = call.name, .op = &op, .val = call.meta.val.value_or(Value())};
  std::ranges::copy(op.schema.bind(call.args, without_dim_order(call.kwargs)),
                    std::back_inserter(part.arguments));
  return part;
} catch (const SchemaMismatch&) {
  return std::nullopt;
}

Part source_for(const Node& node, const Program& program) {
  Part part{.name = node.name, .val = node.meta.val.value_or(Value())};
  const InputSpec* spec = program.signature.input(node.name);
  const Value* given = nullptr;
  if (spec != nullptr && spec->is_state()) {
    part.kind = spec->kind;
    given = program.stored(spec->target);
  } else if (program.example_inputs.contains(node.name)) {
    given = &program.example_inputs.at(node.name);
  }
  if (given != nullptr && given->is<Tensor>()) part.tensor = given->as<Tensor>();
  return part;
}

// A placeholder where the operator takes no tensor is a literal that is left open.
void open_wildcards(Part& part, const Trigger& trigger, const Workshop& shop) {
  for (size_t at = 0; at < part.arguments.size(); ++at) {
    const Parameter::Type type = part.op->schema.parameters[at].type;
    if (type == Parameter::Type::Tensor || part.is_item()) continue;
    bool is_open = false;
    for_each_leaf(*part.arguments[at], [&](const Value& leaf) {
      const Part* read = leaf.is<NodeRef>() ? trigger.find(*leaf.node_name()) : nullptr;
      if (read == nullptr) return;
      const bool may_be_number = read->is_source() && read->type() == nullptr &&
                                 trigger.users_of(read->name).size() == 1 && at > 0;
      is_open |= type != Parameter::Type::Operand || (may_be_number && shop.choices.chance(0.25));
    });
    if (is_open) part.arguments[at].reset();
  }
}

void require_literals(const Part& part, Trigger& trigger) {
  for (size_t at = 0; at < part.arguments.size(); ++at) {
    bool is_literal = part.arguments[at].has_value();
    if (!is_literal) continue;
    for_each_leaf(*part.arguments[at],
                  [&](const Value& leaf) { is_literal &= !leaf.is<NodeRef>(); });
    if (!is_literal) continue;
    trigger.conditions.push_back({.relation = "==",
                                  .left = Value::tuple({"arg", part.name, at}),
                                  .right = Value::tuple({"const", *part.arguments[at]}),
                                  .outcome = true});
  }
}

}  // namespace

Trigger trigger_of(const Program& program, const Workshop& shop,
                   const std::optional<std::set<std::string>>& calls) {
  Trigger trigger;
  const auto is_known = [&](const std::string& name) { return trigger.find(name) != nullptr; };
  for (const Node& node : program.graph.nodes) {
    const bool is_wanted = !calls || calls->contains(node.name);
    const Operator* op =
        is_wanted && node.is_call() ? shop.repertoire.operator_for(node.target) : nullptr;
    std::optional<Part> part = op != nullptr ? part_calling(*op, node) : std::nullopt;
    if (part && std::ranges::all_of(part->operands(), is_known)) {
      trigger.parts.push_back(std::move(*part));
    } else if (node.tensor_type() != nullptr) {
      trigger.parts.push_back(source_for(node, program));
    }
  }
  for (const Value& result : program.graph.output().args) {
    Part* part = result.is<NodeRef>() && !calls ? trigger.find(*result.node_name()) : nullptr;
    if (part != nullptr) part->is_returned = !trigger.users_of(part->name).empty();
  }
  trigger.tidy();
  return trigger;
}

Trigger trigger_of_pattern(const Graph& pattern, const Workshop& shop) {
  Trigger trigger;
  for (const Node& node : pattern.nodes) {
    if (node.kind == NodeKind::Placeholder)
      trigger.parts.push_back({.name = node.name, .val = node.meta.val.value_or(Value())});
    if (node.kind == NodeKind::GetAttr)
      trigger.parts.push_back({.name = node.name, .kind = InputKind::Parameter});
    if (!node.is_call()) continue;
    std::vector<Part> ways;
    for (const auto target : std::views::split(node.target, '|')) {
      const Operator* op = shop.repertoire.operator_for({target.begin(), target.end()});
      if (op == nullptr) continue;
      if (find_named(node.kwargs, kAnyFurther) != nullptr) {
        ways.push_back(
            {.name = node.name, .op = op, .arguments = {node.args.begin(), node.args.end()}});
        ways.back().arguments.resize(op->schema.parameters.size());
      } else if (const std::optional<Part> part = part_calling(*op, node)) {
        ways.push_back(*part);
      }
    }
    if (ways.empty()) throw Unsupported("the dialect lacks " + node.target);
    trigger.parts.push_back(shop.choices.one_of(ways));
  }
  for (Part& part : trigger.parts) {
    if (std::ranges::all_of(part.arguments, [](const auto& it) { return it.has_value(); }))
      open_wildcards(part, trigger, shop);
    require_literals(part, trigger);
  }
  for (const Value& result : pattern.output().args) {
    if (result.is<NodeRef>()) trigger.at(*result.node_name()).is_returned = true;
  }
  trigger.tidy();
  return trigger;
}

}  // namespace fxsmith
