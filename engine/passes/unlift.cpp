#include "engine/passes/unlift.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/aliasing.h"
#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"

namespace fxsmith {
namespace {

AttributeRole role_of_input(const InputSpec& spec) {
  if (spec.kind == InputKind::Parameter) return AttributeRole::Parameter;
  if (spec.kind != InputKind::Buffer) return AttributeRole::Plain;
  return spec.persistent ? AttributeRole::Buffer : AttributeRole::NonPersistentBuffer;
}

void require_unliftable(const Program& program) {
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.kind == InputKind::Token) throw Refusal("it has effect tokens");
    if (!spec.is_state()) continue;
    const Value* stored = program.stored(spec.target);
    if (stored == nullptr) throw InvalidCall(fmt::format("'{}' is not stored", spec.target));
    const Attribute* attribute = program.graph.attribute(spec.target);
    if (attribute != nullptr && attribute->value != *stored) {
      throw Refusal(fmt::format("'{}' is a lifted input, and another attribute too", spec.target));
    }
  }
  for (const OutputSpec& spec : program.signature.outputs) {
    if (spec.kind != OutputKind::User && !spec.is_mutation()) {
      throw Refusal(fmt::format("it has a {} output", output_kind_name(spec.kind)));
    }
  }
}

void read_state_as_attributes(Program& program, NameScope& names) {
  Replacements renamed;
  auto spec = program.signature.inputs.begin();
  for (Node& node : program.graph.nodes) {
    if (node.kind != NodeKind::Placeholder) continue;
    const InputSpec& input = *spec++;
    if (!input.is_state()) continue;
    program.graph.attributes[input.target] = {*program.stored(input.target), role_of_input(input)};
    node.kind = NodeKind::GetAttr;
    node.target = input.target;
    const std::string old_name = std::exchange(node.name, names.fresh(input.target));
    renamed.emplace(old_name, node.ref());
  }
  replace_uses(program, renamed);
  for (const InputSpec& input : program.signature.inputs) {
    if (input.is_state()) program.table_for(input).erase(input.target);
  }
  std::erase_if(program.signature.inputs, std::mem_fn(&InputSpec::is_state));
}

// For each mutation in order, the position of a node that holds what it writes to.
std::vector<size_t> mutated_nodes(Program& program, NameScope& names) {
  std::vector<Node>& nodes = program.graph.nodes;
  NameMap<size_t> inputs;
  NameMap<size_t> readers;
  for (size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].kind == NodeKind::Placeholder) inputs.emplace(nodes[i].name, i);
    if (nodes[i].kind == NodeKind::GetAttr) readers.emplace(nodes[i].target, i);
  }
  std::vector<size_t> mutated;
  for (const OutputSpec& spec : program.signature.outputs) {
    if (!spec.is_mutation()) continue;
    const bool of_input = spec.kind == OutputKind::InputMutation;
    if (!of_input && readers.emplace(spec.target, nodes.size()).second) {
      nodes.push_back({.name = names.fresh(spec.target),
                       .kind = NodeKind::GetAttr,
                       .target = spec.target,
                       .meta = {metadata_of(program.graph.attributes.at(spec.target).value)}});
    }
    mutated.push_back((of_input ? inputs : readers).at(spec.target));
  }
  return mutated;
}

bool has_type_of(const Node* value, const Node& target) {
  const TensorType* ours = value != nullptr ? value->tensor_type() : nullptr;
  const TensorType* theirs = target.tensor_type();
  return ours != nullptr && theirs != nullptr && ours->dtype == theirs->dtype &&
         ours->sizes == theirs->sizes && ours->strides == theirs->strides;
}

// As in PyTorch, a user output that is also written back becomes the copy's result. That is only
// the same tensor where the copy neither casts nor broadcasts, and nothing else writes there.
void copy_mutations_in_place(Program& program, NameScope& names) {
  Graph& graph = program.graph;
  Node output = std::move(graph.nodes.back());
  graph.nodes.pop_back();
  const std::vector<size_t> targets = mutated_nodes(program, names);
  const Aliasing aliasing(graph);
  std::unordered_map<size_t, size_t> write_backs;
  for (const size_t target : targets) ++write_backs[aliasing.group(target)];

  std::vector<OutputSpec>& specs = program.signature.outputs;
  std::vector<Node> copies;
  Replacements returned;
  const NodeIndex index(graph);
  for (const OutputSpec& spec : specs) {
    if (!spec.is_mutation()) continue;
    const size_t at = targets[copies.size()];
    const Node& target = graph.nodes[at];
    const Node* value = index.resolve(spec.value);
    copies.push_back({.name = names.fresh("copy_"),
                      .target = "aten.copy_.default",
                      .args = {target.ref(), spec.value},
                      .meta = {target.meta.val}});
    if (has_type_of(value, target) && write_backs[aliasing.group(at)] == 1 &&
        !write_backs.contains(aliasing.group(*index.position(value->name)))) {
      returned.insert_or_assign(value->name, copies.back().ref());
    }
  }
  std::erase_if(specs, std::mem_fn(&OutputSpec::is_mutation));
  output.args.clear();
  output.meta.val.reset();
  for (const OutputSpec& spec : specs) output.args.push_back(spec.value);
  replace_uses(output, returned);
  for (size_t i = 0; i < specs.size(); ++i) specs[i].value = output.args[i];
  std::ranges::move(copies, std::back_inserter(graph.nodes));
  graph.nodes.push_back(std::move(output));
}

}  // namespace

bool unlift(Program& program) {
  require_unliftable(program);
  const bool has_state = std::ranges::any_of(program.signature.inputs, &InputSpec::is_state);
  const bool mutates = std::ranges::any_of(program.signature.outputs, &OutputSpec::is_mutation);
  NameScope names(program.graph);
  if (has_state) read_state_as_attributes(program, names);
  if (mutates) copy_mutations_in_place(program, names);
  program.lifted = program.lifted && !has_state && !mutates;
  return has_state || mutates;
}

NameMap<Value> module_state_dict(const Program& program) {
  NameMap<Value> state = program.state_dict;
  for (const auto& [path, attribute] : program.graph.attributes) {
    if (attribute.role == AttributeRole::Parameter || attribute.role == AttributeRole::Buffer) {
      state.emplace(path, attribute.value);
    }
  }
  return state;
}

Pass unlift_pass() {
  return {.name = "unlift",
          .summary = "turns lifted inputs into attributes, and mutation outputs into copies",
          .contract = {.promises = {.idempotent = true}},
          .create = [] { return unlift; }};
}

}  // namespace fxsmith
