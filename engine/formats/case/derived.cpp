#include "engine/formats/case/derived.h"

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith::cases {
namespace {

template <class Kind>
Words words_up_to(Kind last, std::string_view (*name)(Kind)) {
  Words words;
  for (int i = 0; i <= static_cast<int>(last); ++i) words.push_back(name(static_cast<Kind>(i)));
  return words;
}

bool is_gone_after_decomposition(const Operator& op) {
  const bool exported = op.form == Operator::Form::Functional || op.form == Operator::Form::InPlace;
  return exported && !op.has(Trait::Core | Trait::LoweredOnly);
}

}  // namespace

const Words& input_kind_words() {
  static const Words words = words_up_to(InputKind::Token, input_kind_name);
  return words;
}

const Words& output_kind_words() {
  static const Words words = words_up_to(OutputKind::InputGradient, output_kind_name);
  return words;
}

const Words& attribute_role_words() {
  static const Words words{"plain", "parameter", "buffer", "non_persistent_buffer"};
  return words;
}

const Words& statement_words() {
  // The first six are in the order of InputKind.
  static const Words words{"input", "parameter",   "buffer",   "constant",    "object",
                           "token", "placeholder", "get_attr", "call_module", "call_method"};
  return words;
}

std::optional<Value> derived_val(const Graph& graph, const Node& node, const NodeLookup& earlier) {
  try {
    Value val = infer_node(graph, node, earlier);
    if (!val.is<GraphRef>()) return val;
  } catch (const std::exception&) {
    return std::nullopt;  // A case may hold a wrong call; the rules say what is wrong with it.
  }
  return std::nullopt;
}

std::string derived_output_name(const NodeLookup& earlier) {
  return earlier("output") == nullptr ? "output" : "output_1";
}

std::string derived_class_name(InputKind kind, const Node& placeholder) {
  const std::optional<Value>& val = placeholder.meta.val;
  const bool is_object = kind == InputKind::CustomObject && val && val->is<ObjectRef>();
  return is_object ? val->as<ObjectRef>()->class_name : "";
}

bool has_module_stack(NodeKind kind) {
  return kind != NodeKind::Placeholder && kind != NodeKind::Output;
}

bool derived_lifted(const Graph& graph) {
  return std::ranges::all_of(graph.attributes, [](const auto& entry) {
    const Value& value = entry.second.value;
    return value.is<GraphRef>() || value.is<Opaque>();
  });
}

Dialect derived_dialect(const Graph& graph) {
  bool edge = false;
  bool aten = false;
  for_each_graph(graph, [&](const Graph& each, const std::string& /*prefix*/) {
    for (const Node& node : each.nodes) {
      if (node.kind != NodeKind::CallFunction) continue;
      const Operator* op = find_operator(node.target);
      edge = edge || node.target.starts_with(kEdgePrefix);
      aten = aten || (op != nullptr && is_gone_after_decomposition(*op));
    }
  });
  if (edge) return Dialect::Edge;
  return aten ? Dialect::Aten : Dialect::Core;
}

CallSpec derived_call_spec(const Signature& signature) {
  return CallSpec::flat(signature.user_inputs().size(), signature.user_outputs().size());
}

}  // namespace fxsmith::cases
