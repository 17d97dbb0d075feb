#include "generators/layers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/ops/registry.h"
#include "engine/trial/pass_trace.h"

namespace fxsmith {
namespace {

struct Layer {
  std::string_view name;
  std::string_view exported;    // The call that `export` records.
  std::string_view decomposed;  // What is left of it in a core program, if that is one call.
  size_t rank = 0;              // Of its operand, or 0 for any.
};

constexpr std::string_view kBatchNorm = "aten._native_batch_norm_legit_no_training.default";
constexpr std::string_view kConvolution = "aten.convolution.default";
constexpr auto kLayers = std::to_array<Layer>({
    {"Linear", "aten.linear.default", "aten.addmm.default"},
    {"Conv1d", "aten.conv1d.default", kConvolution, 3},
    {"Conv2d", "aten.conv2d.default", kConvolution, 4},
    {"BatchNorm1d", "aten.batch_norm.default", kBatchNorm, 3},
    {"BatchNorm2d", "aten.batch_norm.default", kBatchNorm, 4},
    {"LayerNorm", "aten.layer_norm.default", "aten.native_layer_norm.default"},
    {"GroupNorm", "aten.group_norm.default", "aten.native_group_norm.default"},
    {"Embedding", "aten.embedding.default", "aten.embedding.default"},
    {"MaxPool2d", "aten.max_pool2d.default", "aten.max_pool2d_with_indices.default"},
    {"AvgPool2d", "aten.avg_pool2d.default", "aten.avg_pool2d.default"},
    {"AdaptiveAvgPool2d", "aten.adaptive_avg_pool2d.default", "aten._adaptive_avg_pool2d.default"},
    {"Softmax", "aten.softmax.int", "aten._softmax.default"},
    {"ReLU", "aten.relu.default", "aten.relu.default"},
    {"ReLU6", "aten.hardtanh.default", "aten.hardtanh.default"},
    {"Hardtanh", "aten.hardtanh.default", "aten.hardtanh.default"},
    {"LeakyReLU", "aten.leaky_relu.default", "aten.leaky_relu.default"},
    {"ELU", "aten.elu.default", "aten.elu.default"},
    {"GELU", "aten.gelu.default", "aten.gelu.default"},
    {"Sigmoid", "aten.sigmoid.default", "aten.sigmoid.default"},
    {"Tanh", "aten.tanh.default", "aten.tanh.default"},
    {"SiLU", "aten.silu.default", ""},
    {"Hardswish", "aten.hardswish.default", ""},
    {"Hardsigmoid", "aten.hardsigmoid.default", ""},
});

const Layer* layer_of(std::string_view class_name) {
  const auto* found =
      std::ranges::find(kLayers, class_name.substr(class_name.rfind('.') + 1), &Layer::name);
  return found == kLayers.end() ? nullptr : found;
}

class Labelling {
 public:
  explicit Labelling(const Program& program) : program_(program), index_(program.graph) {}

  // The calls that the layer makes if `call` is its last, and otherwise none.
  std::vector<const Node*> calls_of(const Layer& layer, const Node& call) const {
    const std::string_view target =
        program_.dialect == Dialect::Aten ? layer.exported : layer.decomposed;
    if (layer.name == "Linear" && program_.dialect != Dialect::Aten) return decomposed_linear(call);
    if (!call.calls(target)) return {};
    const Schema& schema = operator_named(target).schema;
    const std::vector<Value> bound = schema.bind(call.args, call.kwargs);
    for (size_t at = 0; at < bound.size(); ++at) {
      if (!suits(layer, schema.parameters[at].name, bound[at])) return {};
    }
    const TensorType* operand = index_.resolve(bound.front())->tensor_type();
    if (layer.rank != 0 && operand->rank() != layer.rank) return {};
    return {&call};
  }

 private:
  bool is(const Value& use, InputKind kind) const {
    const InputSpec* spec =
        use.is<NodeRef>() ? program_.signature.input(*use.node_name()) : nullptr;
    return spec != nullptr && spec->kind == kind;
  }

  bool suits(const Layer& layer, const std::string& parameter, const Value& given) const {
    if (parameter == "weight" || parameter == "bias")
      return given.is_none() || is(given, InputKind::Parameter);
    if (parameter.starts_with("running_")) return is(given, InputKind::Buffer);
    if (parameter == "transposed" || parameter == "training") return given == false;
    if (layer.name != "ReLU6" || !given.is_number()) return true;
    return given.real() == (parameter == "min_val" ? 0 : 6);
  }

  std::vector<const Node*> decomposed_linear(const Node& call) const {
    const bool has_bias = call.calls("aten.addmm.default");
    if ((!has_bias && !call.calls("aten.mm.default")) || !call.kwargs.empty()) return {};
    const Node* turned = index_.resolve(call.args.back());
    if (!turned->calls("aten.permute.default") || turned->args[1] != Value(Shape{1, 0}) ||
        !is(turned->args[0], InputKind::Parameter)) {
      return {};
    }
    if (has_bias && (!is(call.args[0], InputKind::Parameter) ||
                     index_.resolve(call.args[0])->tensor_type()->sizes !=
                         Sizes{call.tensor_type()->sizes.back()})) {
      return {};
    }
    return {turned, &call};
  }

  const Program& program_;
  NodeIndex index_;
};

void add_layer(Graph& pattern, const Layer& layer, Dialect dialect) {
  const Value operand = pattern.nodes.back().ref();
  const auto add = [&](NodeKind kind, std::string_view target, std::vector<Value> args) {
    return pattern.nodes
        .emplace_back(Node{fmt::format("part_{}", pattern.nodes.size()), kind, std::string(target),
                           std::move(args)})
        .ref();
  };
  const std::string_view target = dialect == Dialect::Aten ? layer.exported : layer.decomposed;
  if (layer.name == "Linear" && dialect != Dialect::Aten) {
    const Value turned = add(NodeKind::CallFunction, "aten.permute.default",
                             {add(NodeKind::GetAttr, "", {}), Shape{1, 0}});
    const Value bias = add(NodeKind::GetAttr, "", {});
    add(NodeKind::CallFunction, target, {bias, operand, turned});
    return;
  }
  std::vector<Value> args{operand};
  if (layer.name == "Embedding") args = {add(NodeKind::GetAttr, "", {}), operand};
  if (layer.name == "ReLU6") args = {operand, 0.0, 6.0};
  add(NodeKind::CallFunction, target, std::move(args));
  pattern.nodes.back().kwargs = {{std::string(kAnyFurther), Value()}};
}

}  // namespace

void label_layers(Program& program, const std::vector<std::string>& classes) {
  const Labelling labelling(program);
  std::map<const Node*, ModuleFrame> frames;
  for (const Node& node : program.graph.nodes) {
    const std::vector<ModuleFrame>& stack = node.meta.module_stack;
    if (!stack.empty() && layer_of(stack.back().class_name) != nullptr) continue;
    for (const std::string& class_name : classes) {
      const Layer* layer = node.is_call() ? layer_of(class_name) : nullptr;
      if (layer == nullptr) continue;
      const ModuleFrame frame{fmt::format("layer_{}", frames.size()), class_name};
      for (const Node* call : labelling.calls_of(*layer, node)) frames.emplace(call, frame);
    }
    const Node* unpacked =
        node.calls(kGetItem) ? program.graph.find(*node.args.at(0).node_name()) : nullptr;
    if (frames.contains(unpacked)) frames.emplace(&node, frames.at(unpacked));
  }
  for (Node& node : program.graph.nodes) {
    if (frames.contains(&node))
      node.meta.module_stack = {module_stack_for("").front(), frames.at(&node)};
  }
}

std::vector<GraphRef> layer_patterns(const std::vector<std::string>& classes, Dialect dialect) {
  constexpr size_t kMostPaired = 6;
  std::vector<const Layer*> layers;
  for (const std::string& class_name : classes) {
    if (const Layer* layer = layer_of(class_name)) layers.push_back(layer);
  }
  std::vector<std::vector<const Layer*>> chains;
  if (layers.size() > 2 && layers.size() <= kMostPaired) chains.push_back(layers);
  for (size_t first = 0; first < layers.size(); ++first) {
    chains.push_back({layers[first]});
    for (size_t second = 0; layers.size() <= kMostPaired && second < layers.size(); ++second) {
      if (first != second) chains.push_back({layers[first], layers[second]});
    }
  }
  std::vector<GraphRef> patterns;
  for (const std::vector<const Layer*>& chain : chains) {
    Graph pattern{.nodes = {{"x", NodeKind::Placeholder}}};
    for (const Layer* layer : chain) add_layer(pattern, *layer, dialect);
    pattern.nodes.push_back({"output", NodeKind::Output, "", {pattern.nodes.back().ref()}});
    patterns.push_back(std::make_shared<const Graph>(std::move(pattern)));
  }
  return patterns;
}

}  // namespace fxsmith
