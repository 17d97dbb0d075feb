#include "engine/ir/equality.h"

#include <algorithm>

namespace fxsmith {
namespace {

bool same_tensor(const Tensor& left, const Tensor& right) {
  if (left.type() != right.type() || left.is_fake() != right.is_fake()) return false;
  return left.storage() == right.storage() || left.packed_bytes() == right.packed_bytes();
}

bool same_entry(const NamedValue& left, const NamedValue& right) {
  return left.name == right.name && same_content(left.value, right.value);
}

bool same_node(const Node& left, const Node& right) {
  if (left.name != right.name || left.kind != right.kind || left.target != right.target ||
      !std::ranges::equal(left.args, right.args, same_content) ||
      !std::ranges::equal(left.kwargs, right.kwargs, same_entry)) {
    return false;
  }
  // An output node's `val` only repeats that of its arguments, and few writers keep it.
  return left.kind == NodeKind::Output ||
         same_content(left.meta.val.value_or(Value()), right.meta.val.value_or(Value()));
}

// A wrong one may hold a tensor or a graph, which == tells by identity.
bool same_signature(const Signature& left, const Signature& right) {
  const auto same_input = [](InputSpec first, const InputSpec& second) {
    if (first.literal && second.literal && same_content(*first.literal, *second.literal))
      first.literal = second.literal;
    return first == second;
  };
  const auto same_output = [](const OutputSpec& first, const OutputSpec& second) {
    return first.kind == second.kind && first.target == second.target &&
           same_content(first.value, second.value);
  };
  return left == right || (std::ranges::equal(left.inputs, right.inputs, same_input) &&
                           std::ranges::equal(left.outputs, right.outputs, same_output));
}

bool same_table(const NameMap<Value>& left, const NameMap<Value>& right) {
  return std::ranges::equal(left, right, [](const auto& a, const auto& b) {
    return a.first == b.first && same_content(a.second, b.second);
  });
}

}  // namespace

bool same_content(const Value& left, const Value& right) {
  if (left == right) return true;
  if (left.variant().index() != right.variant().index()) return false;
  if (const auto* tensor = left.get_if<Tensor>()) return same_tensor(*tensor, right.as<Tensor>());
  if (const auto* graph = left.get_if<GraphRef>())
    return same_graph(**graph, *right.as<GraphRef>());
  if (const auto* object = left.get_if<ObjectRef>()) {
    const CustomObject& other = *right.as<ObjectRef>();
    return (*object)->class_name == other.class_name && (*object)->payload == other.payload;
  }
  if (const auto* dict = left.get_if<Dict>()) {
    return std::ranges::equal(dict->entries, right.as<Dict>().entries, same_entry);
  }
  return left.is_sequence() && std::ranges::equal(left.items(), right.items(), same_content);
}

bool same_graph(const Graph& left, const Graph& right) {
  return left.returns_bare_value == right.returns_bare_value &&
         std::ranges::equal(left.nodes, right.nodes, same_node) &&
         std::ranges::equal(left.attributes, right.attributes, [](const auto& a, const auto& b) {
           return a.first == b.first && a.second.role == b.second.role &&
                  same_content(a.second.value, b.second.value);
         });
}

bool same_program(const Program& left, const Program& right) {
  return same_graph(left.graph, right.graph) && same_signature(left.signature, right.signature) &&
         same_table(left.state_dict, right.state_dict) &&
         same_table(left.constants, right.constants) && left.call_spec == right.call_spec &&
         left.symbols == right.symbols;
}

}  // namespace fxsmith
