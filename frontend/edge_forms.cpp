// What ExecuTorch's `to_edge` does to a core program, without its nine traces of the whole graph.
// real_route_test.py holds this to the real one.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>

#include "engine/ir/dataflow.h"
#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"
#include "frontend/front_end.h"

namespace fxsmith {
namespace {

constexpr std::string_view kToCopy = "aten._to_copy.default";
constexpr auto kGivenOneDType = std::to_array<std::string_view>(
    {"aten.add.Tensor", "aten.sub.Tensor", "aten.mul.Tensor", "aten.div.Tensor",
     "aten.div.Tensor_mode", "aten.minimum.default"});
constexpr auto kNeverWrapped = std::to_array<std::string_view>(
    {"aten._assert_scalar.default", "aten._assert_async.msg", "aten.scalar_tensor.default",
     "aten.sym_size.int", "aten.sym_stride.int", "aten.sym_numel.default",
     "aten._local_scalar_dense.default", "aten.sym_constrain_range.default",
     "aten.sym_constrain_range_for_size.default"});

bool has_edge_form(std::string_view target) {
  return std::ranges::count(target, '.') == 2 && std::ranges::count(kNeverWrapped, target) == 0;
}

bool is_laid_out_for_the_runtime(const TensorType& type) {
  return type.is_contiguous() || type.is_contiguous(MemoryFormat::ChannelsLast);
}

bool has_unnamed_size(const Value& inferred) {
  std::set<std::string> names;
  collect_symbols(inferred, names);
  return names.contains(*SymInt::data_dependent().symbol_name());
}

Tensor tensor_of_number(const Value& number) {
  if (number.is<double>()) return Tensor::of<double>(DType::F32, {}, {number.real()});
  return Tensor::of<int64_t>(number.is<bool>() ? DType::Bool : DType::I64, {}, {number.integer()});
}

// As Tensor.dim_order settles it for the two formats that the runtime knows.
bool is_channels_last(const TensorType& type) {
  if (!is_laid_out_for_the_runtime(type) &&
      !same_dim_order(type, TensorType::contiguous(type.dtype, type.sizes))) {
    throw FrontEndRefusal("to_edge copies only contiguous and channels-last tensors");
  }
  if (!type.is_contiguous(MemoryFormat::ChannelsLast)) return false;
  return !type.is_contiguous() ||
         (type.strides == TensorType::dense(type.dtype, type.sizes, {0, 2, 3, 1}).strides &&
          type.strides != TensorType::contiguous(type.dtype, type.sizes).strides);
}

class EdgeLowering {
 public:
  // With the program for its top-level graph alone.
  EdgeLowering(const Graph& core, Program* program) : core_(core), program_(program) {}

  Graph lower() {
    edge_.attributes = core_.attributes;
    edge_.returns_bare_value = core_.returns_bare_value;
    for (const Node* input : core_.placeholders()) names_.reserve(input->name);
    names_.reserve(core_.output().name);
    for (Node node : core_.nodes) {
      replace_uses(node, replaced_);
      const std::string name = node.name;
      if (node.kind == NodeKind::CallFunction) {
        if (!node.calls("aten._assert_tensor_metadata.default")) replaced_[name] = lower_call(node);
      } else {
        if (node.kind == NodeKind::GetAttr) node.name = names_.fresh(name);
        replaced_[name] = append(std::move(node));
      }
    }
    if (program_ != nullptr) lift_numbers();
    return std::move(edge_);
  }

 private:
  Value lower_call(Node& call) {
    const Operator* op = find_operator(call.target);
    if (op == nullptr) return emit(call);
    if (op->has(Trait::HigherOrder)) lower_subgraphs(call);
    if (call.calls("higher_order.cond")) call.args.back() = Value::list(call.args.back().items());
    if (op->copy_form != nullptr) call.target = op->copy_form->name;
    for (size_t i = 0; i < op->schema.parameters.size(); ++i) {
      const bool takes_number = op->schema.parameters[i].type == Parameter::Type::Operand;
      if (takes_number && i < call.args.size()) call.args[i] = as_tensor(call.args[i], call);
    }
    if (program_ != nullptr) {
      if (call.calls("aten.cat.default")) drop_empty_operands(call);
      if (const std::optional<Value> same = operand_equal_to(call)) return *same;
    }
    if (std::ranges::count(kGivenOneDType, call.target) > 0) cast_operands(call);
    return emit(call);
  }

  void lower_subgraphs(const Node& call) {
    std::vector<Value> operands;
    for (const Value& argument : call.args) {
      if (!argument.is_sequence()) continue;
      operands.insert(operands.end(), argument.items().begin(), argument.items().end());
    }
    for_each_use(call, [&](const Value& use) {
      if (node_of(use).kind != NodeKind::GetAttr) return;
      Value& attribute = edge_.attributes.at(node_of(use).target).value;
      if (!attribute.is<GraphRef>() || !lowered_.insert(node_of(use).target).second) return;
      Graph inner = *attribute.as<GraphRef>();
      for (size_t i = 0; i < std::min(operands.size(), inner.nodes.size()); ++i) {
        const TensorType* given = tensor_type_of(operands[i]);
        const TensorType* taken = inner.nodes[i].tensor_type();
        if (given != nullptr && taken != nullptr && given->sizes == taken->sizes) {
          inner.nodes[i].meta.val = *given;
        }
      }
      attribute = GraphRef(std::make_shared<const Graph>(EdgeLowering(inner, nullptr).lower()));
    });
  }

  Value as_tensor(const Value& operand, const Node& user) {
    if (operand.is<Complex>() || tensor_type_of(operand) != nullptr) return operand;
    if (operand.is<NodeRef>()) {
      const Value& number = node_of(operand).meta.val.value();
      const auto* expression = number.get_if<SymExpr>();
      DType dtype = expression == nullptr ? DType::I32 : DType::F32;
      if (expression != nullptr && expression->kind == SymExpr::Kind::Bool) dtype = DType::Bool;
      return emit(beside(user, "aten.scalar_tensor.default", {operand}, dtype));
    }
    if (!operand.is_number()) return operand;
    const Tensor tensor = tensor_of_number(operand);
    Node node{.kind = NodeKind::Placeholder, .meta = {.val = tensor.type()}};
    if (program_ == nullptr) {
      node.kind = NodeKind::GetAttr;
      node.name = node.target = names_.fresh(fmt::format("_tensor_constant{}", numbers_.size()));
      edge_.attributes[node.target] = {tensor};
    } else {
      const auto buffers =
          std::ranges::count(program_->signature.inputs, InputKind::Buffer, &InputSpec::kind);
      node.name =
          names_.fresh(fmt::format("_lifted_tensor_constant{}", buffers + std::ssize(numbers_)));
      program_->state_dict[node.name] = tensor;
    }
    numbers_.push_back({.kind = InputKind::Buffer, .name = node.name, .target = node.name});
    return append(std::move(node));
  }

  void drop_empty_operands(Node& cat) const {
    std::erase_if(cat.args[0].get_if<Sequence>()->items,
                  [&](const Value& operand) { return tensor_type_of(operand)->numel() == 0; });
    if (!cat.args[0].items().empty()) return;
    const TensorType result = *cat.tensor_type();
    if (!result.is_static())
      throw FrontEndRefusal("to_edge cannot join empty tensors of dynamic size");
    cat = beside(cat, "aten.full.default", {Value::tuple(Value(result.sizes).items()), 0},
                 result.dtype);
  }

  // Whole slices, casts to the same type, and quantising what has just been dequantised alike.
  std::optional<Value> operand_equal_to(const Node& call) const {
    if (call.args.empty() || tensor_type_of(call.args[0]) == nullptr) return std::nullopt;
    const Node& operand = node_of(call.args[0]);
    const TensorType& given = *operand.tensor_type();
    if (call.calls("aten.slice_copy.Tensor") || call.calls(kToCopy)) {
      const TensorType result = inferred(call).value().type();
      const bool same = call.calls(kToCopy)
                            ? result.dtype == given.dtype && result.strides == given.strides
                            : result.is_static() && result.sizes == given.sizes;
      return same ? std::optional(call.args[0]) : std::nullopt;
    }
    const bool undoes =
        call.target.starts_with("quantized_decomposed.quantize_per_") &&
        call.target.ends_with(".default") &&
        operand.target.starts_with("edge.quantized_decomposed.dequantize_per_") &&
        std::ranges::equal(std::span(call.args).subspan(1), std::span(operand.args).subspan(1));
    return undoes ? std::optional(operand.args[0]) : std::nullopt;
  }

  void cast_operands(Node& call) {
    const DType dtype = inferred(call).value().type().dtype;
    for (Value& operand : call.args) {
      const TensorType* type = tensor_type_of(operand);
      if (type != nullptr && type->dtype != dtype) {
        operand = emit(beside(call, kToCopy, {operand}, dtype));
      }
    }
  }

  void use_dim_order(Node& call) const {
    const bool is_empty = call.calls("aten.empty.memory_format");
    if (!is_empty && !call.calls(kToCopy) && !call.calls("aten.clone.default")) return;
    const Value* given = find_named(call.kwargs, "memory_format");
    const auto* format = given != nullptr ? given->get_if<MemoryFormat>() : nullptr;
    const TensorType* operand = is_empty ? nullptr : tensor_type_of(call.args[0]);
    Shape order(is_empty ? call.args[0].items().size() : operand->rank());
    std::iota(order.begin(), order.end(), 0);
    if (format != nullptr && *format == MemoryFormat::ChannelsLast3d) {
      throw FrontEndRefusal("to_edge does not know channels_last_3d");
    }
    const bool preserves = format == nullptr || *format == MemoryFormat::Preserve;
    if (preserves ? !is_empty && is_channels_last(*operand)
                  : *format == MemoryFormat::ChannelsLast) {
      order = {0, 2, 3, 1};
    }
    std::erase_if(call.kwargs, [](const NamedValue& it) { return it.name == "memory_format"; });
    call.kwargs.push_back({"dim_order", order});
    const std::string_view copy = call.calls(kToCopy) ? "_to_dim_order_copy" : "_clone_dim_order";
    call.target = fmt::format("dim_order_ops.{}.default", is_empty ? "_empty_dim_order" : copy);
  }

  Value emit(Node call) {
    use_dim_order(call);
    call.meta.val = inferred(call);
    if (has_edge_form(call.target)) {
      std::string name = call.target;
      std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
      call.name = names_.fresh(name);
      call.target.insert(0, kEdgePrefix);
    } else {
      call.name = names_.fresh_for_call(call.target);
    }
    return append(std::move(call));
  }

  // What is recorded stays where nothing better can be told.
  std::optional<Value> inferred(const Node& call) const {
    try {
      Value value =
          infer_node(edge_, call, [&](const std::string& name) { return &node_of(NodeRef{name}); });
      if (!has_unnamed_size(value) && !value.is<SymExpr>()) return value;
    } catch (const Unsupported&) {
      return call.meta.val;
    } catch (const InvalidCall& error) {
      throw FrontEndRefusal(fmt::format("to_edge would make an invalid call: {}", error.what()));
    }
    return call.meta.val;
  }

  // The buffers that stand for numbers go just before the user's inputs.
  void lift_numbers() {
    std::vector<InputSpec>& specs = program_->signature.inputs;
    specs.insert(std::ranges::find(specs, InputKind::User, &InputSpec::kind), numbers_.begin(),
                 numbers_.end());
    std::vector<Node> nodes;
    nodes.reserve(edge_.nodes.size());
    for (const InputSpec& spec : specs) nodes.push_back(node_of(NodeRef{spec.name}));
    for (Node& node : edge_.nodes) {
      if (node.kind != NodeKind::Placeholder) nodes.push_back(std::move(node));
    }
    edge_.nodes = std::move(nodes);
    for (size_t i = 0; i < program_->signature.outputs.size(); ++i) {
      program_->signature.outputs[i].value = edge_.output().args.at(i);
    }
    for (ModuleCall& call : program_->module_calls) call = {.path = call.path};
  }

  static Node beside(const Node& call, std::string_view target, std::vector<Value> args,
                     DType dtype) {
    return {.target = std::string(target),
            .args = std::move(args),
            .kwargs = {{"dtype", dtype}},
            .meta = {.module_stack = call.meta.module_stack, .annotations = call.meta.annotations}};
  }

  Value append(Node node) {
    positions_[node.name] = edge_.nodes.size();
    return edge_.nodes.emplace_back(std::move(node)).ref();
  }
  const Node& node_of(const Value& use) const {
    return edge_.nodes[positions_.at(*use.node_name())];
  }
  const TensorType* tensor_type_of(const Value& operand) const {
    return operand.is<NodeRef>() ? node_of(operand).tensor_type() : nullptr;
  }

  const Graph& core_;
  Program* program_;
  Graph edge_;
  NameScope names_;
  Replacements replaced_;
  std::unordered_map<std::string, size_t> positions_;
  std::set<std::string> lowered_;
  std::vector<InputSpec> numbers_;
};

void make_constants_contiguous(Program& program) {
  for (size_t i = 0; i < program.signature.inputs.size(); ++i) {
    const InputSpec& spec = program.signature.inputs[i];
    if (spec.kind != InputKind::Buffer && spec.kind != InputKind::Constant) continue;
    Value& stored = program.table_for(spec).at(spec.target);
    if (!stored.is<Tensor>() || is_laid_out_for_the_runtime(stored.type())) continue;
    stored = stored.as<Tensor>().to(stored.type().dtype);
    program.graph.nodes.at(i).meta.val = stored.type();
  }
}

// FX no longer knows an edge operator to be random. Says whether any call went.
bool drop_unread_draws(Graph& graph) {
  const Dataflow flow(graph);
  std::set<std::string> unread;
  for (size_t at = 0; at < graph.nodes.size(); ++at) {
    const Node& node = graph.nodes[at];
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    if (op != nullptr && op->has(Trait::Random) && flow.users(at).empty()) unread.insert(node.name);
  }
  return std::erase_if(graph.nodes, [&](const Node& it) { return unread.contains(it.name); }) > 0;
}

}  // namespace

Program as_edge(Program core) {
  drop_unused_inputs(core, InputKind::Parameter);
  make_constants_contiguous(core);
  core.graph = EdgeLowering(core.graph, &core).lower();
  core.dialect = Dialect::Edge;
  do {
    drop_dead_nodes(core);
  } while (drop_unread_draws(core.graph));
  return core;
}

}  // namespace fxsmith
