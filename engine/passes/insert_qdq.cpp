#include "engine/passes/insert_qdq.h"

#include <unordered_set>

#include "engine/checks/aliasing.h"
#include "engine/ir/dataflow.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

bool is_quantisation_call(const Node& node) {
  return node.is_call() && node.target.find("quantized_decomposed.") != std::string::npos;
}

// The dq must be able to stand in for the node in every view of it, so its layout is the plain one.
bool is_plain_float_tensor(const Node& node) {
  const TensorType* type = node.tensor_type();
  return type != nullptr && type->dtype == DType::F32 && type->offset == 0 &&
         type->layout == Layout::Strided &&
         type->strides == TensorType::contiguous(type->dtype, type->sizes).strides;
}

bool computes_new_tensor(const Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  return op != nullptr && !op->has(Trait::View | Trait::MayAlias | Trait::Undefined) &&
         !is_quantisation_call(node);
}

std::vector<std::string> anchors_to_quantise(const Program& program) {
  const std::vector<Node>& nodes = program.graph.nodes;
  const Aliasing aliasing(program.graph, &program);
  const Dataflow dataflow(program.graph);
  std::unordered_set<std::string_view> weights;
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.is_state()) weights.insert(spec.name);
  }
  std::vector<std::string> anchors;
  for (size_t i = 0; i < nodes.size(); ++i) {
    const Node& node = nodes[i];
    if (!is_plain_float_tensor(node) || aliasing.is_written(i) || !dataflow.has_users(i)) continue;
    bool wanted =
        is_get_attr_node(node) || weights.contains(node.name) || computes_new_tensor(node);
    for (const size_t user : dataflow.users(i)) {
      const Operator* op = find_operator(nodes[user].target);
      if (is_quantisation_call(nodes[user]) || (op != nullptr && op->has(Trait::ReadsLayout))) {
        wanted = false;
      }
    }
    if (wanted) anchors.push_back(node.name);
  }
  return anchors;
}

}  // namespace

bool insert_qdq(Program& program, const QuantParams& params) {
  const std::vector<std::string> anchors = anchors_to_quantise(program);
  GraphEditor editor(program);
  for (const std::string& name : anchors) insert_q_dq_pair(editor, editor.node(name), params);
  return !anchors.empty();
}

Pass insert_qdq_pass() {
  return {.name = "insert-qdq",
          .summary = "puts an int8 quantise and dequantise pair after float32 weights and results",
          // Nothing is calibrated, so values out of range are clamped.
          .contract = {.promises = {.idempotent = true}, .changes = {.values = true}},
          .create = [] { return [](Program& program) { return insert_qdq(program); }; }};
}

}  // namespace fxsmith
