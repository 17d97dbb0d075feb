#include "engine/checks/aliasing.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

bool writes_in_place(const Graph& graph) {
  bool found = false;
  for_each_graph(graph, [&](const Graph& part, const std::string& /*prefix*/) {
    found = found || std::ranges::any_of(part.nodes, [](const Node& node) {
              const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
              return op != nullptr && op->writes_argument() && op->form != Operator::Form::Out;
            });
  });
  return found;
}

}  // namespace

Aliasing::Aliasing(const Graph& graph, const Program* program)
    : groups_(graph.nodes.size()), written_(groups_.size()), writers_(groups_.size()) {
  std::iota(groups_.begin(), groups_.end(), size_t{0});
  const NodeIndex index(graph);
  join_stored(graph, index, program);
  for (size_t i = 0; i < groups_.size(); ++i) {
    if (graph.nodes[i].is_call()) add_call(graph, index, i);
  }
  if (program != nullptr && !groups_.empty()) add_write_backs(*program, index);
  for (size_t i = 0; i < groups_.size(); ++i) groups_[i] = find(i);
  for (size_t i = 0; i < groups_.size(); ++i) {
    for (const size_t target : written_[i]) writers_[group(target)].push_back(i);
  }
}

size_t Aliasing::find(size_t node) {
  while (groups_[node] != node) node = groups_[node] = groups_[groups_[node]];
  return node;
}

void Aliasing::join(size_t left, size_t right) {
  left = find(left);
  right = find(right);
  groups_[std::max(left, right)] = std::min(left, right);
}

void Aliasing::join_stored(const Graph& graph, const NodeIndex& index, const Program* program) {
  std::unordered_map<const Storage*, size_t> readers;
  const auto add = [&](const Value* stored, std::optional<size_t> node) {
    const Tensor* tensor = stored != nullptr && node ? stored->get_if<Tensor>() : nullptr;
    if (tensor == nullptr || tensor->is_fake()) return;
    join(*node, readers.emplace(tensor->storage().get(), *node).first->second);
  };
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    const Node& node = graph.nodes[i];
    const Attribute* read = node.kind == NodeKind::GetAttr ? graph.attribute(node.target) : nullptr;
    if (read != nullptr) add(&read->value, i);
  }
  if (program == nullptr) return;
  for (const InputSpec& spec : program->signature.inputs) {
    if (spec.is_state()) add(program->stored(spec.target), index.position(spec.name));
  }
}

void Aliasing::add_call(const Graph& graph, const NodeIndex& index, size_t position) {
  const Node& node = graph.nodes[position];
  const auto share = [&](const Value& argument, bool writes) {
    for_each_leaf(argument, [&](const Value& leaf) {
      const Node* operand = index.resolve(leaf);
      if (operand == nullptr || (operand->meta.val && operand->meta.val->is_number())) return;
      const auto at = static_cast<size_t>(operand - graph.nodes.data());
      join(position, at);
      if (writes) written_[position].push_back(at);
    });
  };
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr || op->has(Trait::HigherOrder)) {
    bool writes = op == nullptr;
    for_each_use(node, [&](const Value& use) {
      const Node* operand = index.resolve(use);
      const Attribute* read = operand != nullptr ? graph.attribute(operand->target) : nullptr;
      const auto* body = read != nullptr ? read->value.get_if<GraphRef>() : nullptr;
      writes = writes || (body != nullptr && writes_in_place(**body));
    });
    // Functional control flow may not return its operands.
    if (writes) for_each_use(node, [&](const Value& use) { share(use, true); });
    return;
  }
  const std::vector<Parameter>& parameters = op->schema.parameters;
  const bool returns_first = op->has(Trait::View | Trait::MayAlias);
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].written && (i > 0 || !returns_first)) continue;
    const bool by_position = i < node.args.size() && !parameters[i].keyword_only;
    const Value* argument =
        by_position ? &node.args[i] : find_named(node.kwargs, parameters[i].name);
    if (argument != nullptr) share(*argument, parameters[i].written);
  }
}

void Aliasing::add_write_backs(const Program& program, const NodeIndex& index) {
  std::unordered_multimap<std::string_view, size_t> state;
  for (const InputSpec& spec : program.signature.inputs) {
    const std::optional<size_t> at = spec.is_state() ? index.position(spec.name) : std::nullopt;
    if (at) state.emplace(spec.target, *at);
  }
  for (size_t i = 0; i < program.graph.nodes.size(); ++i) {
    const Node& node = program.graph.nodes[i];
    if (node.kind == NodeKind::GetAttr) state.emplace(node.target, i);
  }
  for (const OutputSpec& spec : program.signature.outputs) {
    if (spec.kind == OutputKind::InputMutation) {
      if (const auto at = index.position(spec.target)) written_.back().push_back(*at);
    } else if (spec.is_mutation()) {
      const auto [first, last] = state.equal_range(spec.target);
      for (auto reader = first; reader != last; ++reader) written_.back().push_back(reader->second);
    }
  }
}

}  // namespace fxsmith
