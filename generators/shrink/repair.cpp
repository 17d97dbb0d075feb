#include <algorithm>

#include "engine/interpreter/interpreter.h"
#include "engine/ir/seeded.h"
#include "engine/ops/inference.h"
#include "engine/passes/graph_builder.h"
#include "generators/shrink/edits.h"

namespace fxsmith {
namespace {

constexpr int64_t kTracedElements = 4'000'000;

bool same_dtype_and_sizes(const Node& left, const Node& right) {
  return left.tensor_type() != nullptr && right.tensor_type() != nullptr &&
         left.tensor_type()->dtype == right.tensor_type()->dtype &&
         left.tensor_type()->sizes == right.tensor_type()->sizes;
}

std::vector<const Node*> operand_nodes(const Node& node, const NodeIndex& index) {
  std::vector<const Node*> operands;
  for_each_use(node, [&](const Value& use) { operands.push_back(index.resolve(use)); });
  return operands;
}

// What an unknown operator recorded still holds if its operands are of the kind that they were.
bool has_like_operands(const Node& node, const NodeIndex& now, const NodeIndex& before) {
  const Node* old = before.find(node.name);
  const auto alike = [](const Node* left, const Node* right) {
    return left != nullptr && right != nullptr &&
           (left->meta.val == right->meta.val || same_dtype_and_sizes(*left, *right));
  };
  return old != nullptr &&
         std::ranges::equal(operand_nodes(node, now), operand_nodes(*old, before), alike);
}

void infer_again(Program& program, const Program& original, Names& dirty) {
  const NodeIndex index(program.graph);
  const NodeIndex before(original.graph);
  for (Node& node : program.graph.nodes) {
    bool stale = dirty.contains(node.name);
    for_each_use(node,
                 [&](const Value& use) { stale = stale || dirty.contains(*use.node_name()); });
    if (!stale || !node.is_call()) continue;
    try {
      Value val = infer_node(program.graph, node, index);
      name_data_dependent_sizes(val, program.symbols);
      if (node.meta.val != val) dirty.insert(node.name);
      node.meta.val = std::move(val);
      node.meta.tensor_meta.reset();
    } catch (const Unsupported&) {
      if (!has_like_operands(node, index, before)) throw;
    }
  }
}

// The names of the nodes that are read or written, and the paths of the attributes that are read.
Names used_names(const Program& program) {
  Names used;
  for (const Node& node : program.graph.nodes) {
    if (node.kind == NodeKind::Output) continue;
    for_each_use(node, [&](const Value& use) { used.insert(*use.node_name()); });
  }
  for (const OutputSpec& spec : program.signature.outputs) {
    if (const std::string* name = spec.value.node_name()) used.insert(*name);
    for (const InputSpec& input : program.signature.inputs) {
      if (spec.is_mutation() && spec.target == (input.is_state() ? input.target : input.name)) {
        used.insert(input.name);
      }
    }
  }
  return used;
}

void remove_abandoned_sources(Program& program, const Program& original) {
  const Names was_used = used_names(original);
  const Names is_used = used_names(program);
  Names read_paths;
  Names abandoned_paths;
  Names gone;
  std::erase_if(program.graph.nodes, [&](const Node& node) {
    const bool abandoned =
        !node.is_call() && was_used.contains(node.name) && !is_used.contains(node.name);
    if (node.kind == NodeKind::GetAttr)
      (abandoned ? abandoned_paths : read_paths).insert(node.target);
    if (abandoned) gone.insert(node.name);
    return abandoned;
  });
  for (const std::string& path : abandoned_paths) {
    if (!read_paths.contains(path)) program.graph.attributes.erase(path);
  }
  std::erase_if(program.signature.inputs,
                [&](const InputSpec& spec) { return gone.contains(spec.name); });
}

void remove_leftovers(Program& program, const Program& original) {
  Names targets;
  for (const InputSpec& spec : program.signature.inputs) targets.insert(spec.target);
  for (const InputSpec& spec : original.signature.inputs) {
    if (targets.contains(spec.target)) continue;
    program.state_dict.erase(spec.target);
    program.constants.erase(spec.target);
  }
  std::erase_if(program.example_inputs,
                [&](const auto& entry) { return program.signature.input(entry.first) == nullptr; });
  std::set<std::string> sizes;
  for (const Node& node : program.graph.nodes) {
    if (node.meta.val) collect_symbols(*node.meta.val, sizes);
    if (node.kind != NodeKind::Placeholder || node.tensor_type() == nullptr) continue;
    for (const SymInt& size : node.tensor_type()->sizes) sizes.insert(size.str());
  }
  std::erase_if(program.symbols, [&](const auto& entry) { return !sizes.contains(entry.first); });
  program.module_calls.clear();
}

bool is_small_enough(const Program& program) {
  int64_t elements = 0;
  for (const Node& node : program.graph.nodes) {
    if (const TensorType* type = node.tensor_type()) {
      elements += std::min(type->numel().hint().value_or(0), kTracedElements + 1);
    }
  }
  return elements <= kTracedElements;
}

}  // namespace

void repair(Program& program, const Program& original, Names dirty) {
  remove_abandoned_sources(program, original);
  settle_signature(program);
  infer_again(program, original, dirty);
  remove_leftovers(program, original);
  const CallSpec flat = CallSpec::flat(program.signature.user_inputs().size(),
                                       program.signature.user_outputs().size());
  CallSpec& spec = program.call_spec;
  if (spec.inputs.leaf_count() != flat.inputs.leaf_count()) spec.inputs = flat.inputs;
  if (spec.outputs.leaf_count() != flat.outputs.leaf_count()) spec.outputs = flat.outputs;
  if (spec.inputs != original.call_spec.inputs) spec.argument_names.clear();
}

NameMap<Value> trace_values(const Program& program) {
  NameMap<Value> values;
  if (!is_small_enough(program)) return values;
  try {
    Instance(program).call(writable_arguments(program), [&](const Node& node, const Value& value) {
      // A later call may write to it.
      if (node.is_call() && value.is<Tensor>())
        values.emplace(node.name, value.as<Tensor>().clone());
    });
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the rest get seeded.
  }
  return values;
}

}  // namespace fxsmith
