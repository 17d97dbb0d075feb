// What passes are written with. Each throws InvalidCall where its comment says "error".
#pragma once

#include <optional>

#include "engine/passes/graph_editor.h"

namespace fxsmith {

inline bool is_get_attr_node(const Node& node) { return node.kind == NodeKind::GetAttr; }
// A get_attr, or the placeholder of a parameter, a buffer or a lifted tensor constant.
bool is_param_node(const Program& program, const Node& node);
// That node's tensor; nothing for a null node, and an error for any other. A get_attr is looked up
// in `owner`, the subgraph that holds it, and then at the root.
std::optional<Tensor> get_param_tensor(const Program& program, const Node* node,
                                       const Graph* owner = nullptr);
// The node's recorded tensor, or the first of several. An error if that is no tensor.
const TensorType& get_first_fake_tensor(const Node& node);

struct QuantParams {
  double scale = 0.0625;
  int64_t zero_point = 0;
  int64_t quant_min = -128;
  int64_t quant_max = 127;
  DType dtype = DType::I8;
};

struct NodeRequest {
  std::string target;
  std::vector<Value> args;
  NamedValues kwargs;
  bool quantize = false;
  std::optional<QuantParams> q_params;
  const Node* from_node = nullptr;  // Lends its module stack and annotations.
};
// Adds a call at the insertion point, with its metadata where that can be inferred. With both
// `quantize` and `q_params`, a q/dq pair follows it, and the dq is returned.
Node& create_node(GraphEditor& editor, NodeRequest request);

// Adds quantize_per_tensor and dequantize_per_tensor after `anchor`, each with its own metadata.
// Every user that the anchor had reads the dq, which is returned; the insertion point follows it.
Node& insert_q_dq_pair(GraphEditor& editor, const Node& anchor, const QuantParams& params);

// Adds a `memory.alloc` for `val` at the insertion point, and records both values as its metadata.
// None counts as absent. Throws InternalError where both are absent or two lists differ in length,
// and Refusal for a size without an upper bound.
Node& make_alloc_node(GraphEditor& editor, const std::optional<Value>& val,
                      const std::optional<Value>& tensor_meta);

}  // namespace fxsmith
