#include "engine/passes/pass_utilities.h"

#include <fmt/core.h>

#include "engine/ir/errors.h"
#include "engine/ops/alloc_spec.h"

namespace fxsmith {
namespace {

const InputSpec* lifted_tensor_spec(const Program& program, const Node& node) {
  const InputSpec* spec =
      node.kind == NodeKind::Placeholder ? program.signature.input(node.name) : nullptr;
  return spec != nullptr && spec->is_state() && spec->kind != InputKind::CustomObject ? spec
                                                                                      : nullptr;
}

Value spec_from_metadata(const Value& val, const Value& tensor_meta, const SymbolRanges& symbols) {
  const Value& given = val.is_none() ? tensor_meta : val;
  if (given.is_tensor()) return alloc_spec_for(given.type(), symbols);
  if (!given.is_sequence()) {
    throw InternalError(fmt::format(
        "an alloc needs a tensor as its val or its tensor_meta, and was given {}", given.str()));
  }
  const size_t count = given.items().size();
  if (!tensor_meta.is_none() &&
      (!tensor_meta.is_sequence() || tensor_meta.items().size() != count)) {
    throw InternalError(fmt::format("an alloc's val {} and its tensor_meta {} differ in length",
                                    val.str(), tensor_meta.str()));
  }
  std::vector<Value> specs;
  specs.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    specs.push_back(spec_from_metadata(val.is_none() ? val : val.items()[i],
                                       tensor_meta.is_none() ? tensor_meta : tensor_meta.items()[i],
                                       symbols));
  }
  return Value::list(std::move(specs));
}

}  // namespace

bool is_param_node(const Program& program, const Node& node) {
  return is_get_attr_node(node) || lifted_tensor_spec(program, node) != nullptr;
}

std::optional<Tensor> get_param_tensor(const Program& program, const Node* node,
                                       const Graph* owner) {
  if (node == nullptr) return std::nullopt;
  const Value* value = nullptr;
  if (const InputSpec* spec = lifted_tensor_spec(program, *node)) {
    value = program.stored(spec->target);
  } else if (is_get_attr_node(*node)) {
    const Attribute* attribute = owner != nullptr ? owner->attribute(node->target) : nullptr;
    if (attribute == nullptr) attribute = program.graph.attribute(node->target);
    if (attribute != nullptr) value = &attribute->value;
  } else {
    throw InvalidCall(
        fmt::format("unsupported param type: '{}' is no parameter, buffer, constant "
                    "or attribute",
                    node->name));
  }
  if (value == nullptr || !value->is<Tensor>()) {
    throw InvalidCall(fmt::format("no tensor is stored for '{}'", node->name));
  }
  return value->as<Tensor>();
}

const TensorType& get_first_fake_tensor(const Node& node) {
  const Value* first = node.meta.val ? &*node.meta.val : nullptr;
  if (first != nullptr && first->is_sequence() && !first->items().empty()) {
    first = &first->items().front();
  }
  if (first == nullptr || !first->is_tensor()) {
    throw InvalidCall(fmt::format("expected a tensor in the val of '{}', found {}", node.name,
                                  first != nullptr ? first->str() : "none"));
  }
  return first->type();
}

Node& create_node(GraphEditor& editor, NodeRequest request) {
  Node call{.target = std::move(request.target),
            .args = std::move(request.args),
            .kwargs = std::move(request.kwargs)};
  if (request.from_node != nullptr) {
    call.meta.module_stack = request.from_node->meta.module_stack;
    call.meta.annotations = request.from_node->meta.annotations;
  }
  try {
    call.meta.val = editor.infer_new(call);
  } catch (const Unsupported&) {
    call.meta.val.reset();  // An unknown operator is no error; the caller may know its type.
  }
  Node& node = editor.insert(std::move(call));
  if (!request.quantize || !request.q_params) return node;
  return insert_q_dq_pair(editor, node, *request.q_params);
}

Node& insert_q_dq_pair(GraphEditor& editor, const Node& anchor, const QuantParams& params) {
  const auto call = [&](std::string_view name, const Node& input, NamedValues kwargs) -> Node& {
    const bool edge = editor.program().dialect == Dialect::Edge;
    return create_node(editor, {.target = fmt::format("{}quantized_decomposed.{}.default",
                                                      edge ? kEdgePrefix : "", name),
                                .args = {input.ref(), params.scale, params.zero_point,
                                         params.quant_min, params.quant_max, params.dtype},
                                .kwargs = std::move(kwargs),
                                .from_node = &anchor});
  };
  // The users must get the dtype that they had.
  NamedValues restore;
  const TensorType* type = anchor.tensor_type();
  if (type != nullptr && type->dtype != DType::F32) restore.push_back({"out_dtype", type->dtype});
  editor.insert_after(anchor);
  const Node& q = call("quantize_per_tensor", anchor, {});
  Node& dq = call("dequantize_per_tensor", q, std::move(restore));
  editor.replace_uses(anchor, dq, &q);
  return dq;
}

Node& make_alloc_node(GraphEditor& editor, const std::optional<Value>& val,
                      const std::optional<Value>& tensor_meta) {
  Value spec = spec_from_metadata(val.value_or(Value()), tensor_meta.value_or(Value()),
                                  editor.program().symbols);
  const auto present = [](const std::optional<Value>& value) {
    return value && !value->is_none() ? value : std::nullopt;
  };
  return editor.insert({.target = std::string(kAlloc),
                        .args = {std::move(spec)},
                        .meta = {present(val), present(tensor_meta)}});
}

}  // namespace fxsmith
