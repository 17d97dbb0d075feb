#include "frontend/front_end.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <set>

#include "engine/checks/liveness.h"
#include "engine/formats/python/mutations.h"
#include "engine/formats/python/names.h"
#include "engine/ir/dataflow.h"
#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"
#include "frontend/input_forms.h"
#include "generators/repertoire.h"

namespace fxsmith {
namespace {

Value as_full_list(const Parameter& parameter, const Value& value) {
  if (parameter.fixed_length == 0 || !value.is<int64_t>()) return value;
  return Shape(parameter.fixed_length, value.integer());
}

// The dispatcher passes by position whatever it can, and leaves out what equals its default.
void arrange_as_dispatched(Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr || !node.target.starts_with("aten.") || op->has(Trait::Effect)) return;
  std::vector<Value> bound = op->schema.bind(node.args, node.kwargs);
  NamedValues named;
  for (size_t i = 0; i < bound.size(); ++i) {
    const Parameter& parameter = op->schema.parameters[i];
    const Value given = as_full_list(parameter, bound[i]);
    if (!parameter.default_value || as_full_list(parameter, *parameter.default_value) != given) {
      named.push_back({parameter.name, given});
    }
  }
  Schema::Call call = op->schema.arrange(std::move(named));
  for (size_t i = 0; i < std::min(call.args.size(), bound.size()); ++i) {
    call.args[i] = as_full_list(op->schema.parameters[i], call.args[i]);
  }
  node.args = std::move(call.args);
  node.kwargs = std::move(call.kwargs);
}

void require_exportable_outputs(const Graph& graph) {
  const NodeIndex index(graph);
  for (const Value& result : graph.output().args) {
    const Node* node = index.resolve(result);
    if (node == nullptr) continue;
    if (node->kind == NodeKind::GetAttr || (node->meta.val && node->meta.val->is_sequence())) {
      throw FrontEndRefusal("export returns only single tensors and numbers");
    }
  }
}

void require_more_than_constants(const Program& program) {
  const std::vector<InputSpec>& inputs = program.signature.inputs;
  if (program.graph.call_count() == 0 && inputs.size() > 1 &&
      std::ranges::count(inputs, InputKind::Constant, &InputSpec::kind) == std::ssize(inputs)) {
    throw FrontEndRefusal("export fails on a model that only returns several constants");
  }
}

void require_one_target_for_each_value(const Signature& signature) {
  std::set<std::string> written;
  for (const OutputSpec& spec : signature.outputs) {
    if (spec.is_mutation() && !written.insert(spec.value.str()).second) {
      throw FrontEndRefusal("run_decompositions fails where one value is written to two buffers");
    }
  }
}

void require_no_write_to_itself(const Signature& signature) {
  for (const OutputSpec& spec : signature.outputs) {
    const std::string* name = spec.is_mutation() ? spec.value.node_name() : nullptr;
    const InputSpec* source = name != nullptr ? signature.input(*name) : nullptr;
    if (source != nullptr && source->is_state() == (spec.kind != OutputKind::InputMutation) &&
        spec.target == (source->is_state() ? source->target : source->name)) {
      throw FrontEndRefusal("export records no mutation where a tensor is copied to itself");
    }
  }
}

// A pass that rightly removes what lies between the two would be blamed for their mismatch.
void require_matching_quantisation(const Graph& graph) {
  const auto is_a = [](const Node& node, std::string_view kind) {
    return node.target.starts_with(fmt::format("quantized_decomposed.{}_per_", kind));
  };
  const NodeIndex index(graph);
  const auto operand_of = [&](const Node& node) {
    return node.args.empty() ? nullptr : index.resolve(node.args.front());
  };
  for (const Node& node : graph.nodes) {
    if (!is_a(node, "dequantize")) continue;
    const Node* source = operand_of(node);
    while (source != nullptr && !is_a(*source, "quantize") && !is_a(*source, "dequantize")) {
      source = operand_of(*source);
    }
    if (source != nullptr && source != operand_of(node) && is_a(*source, "quantize") &&
        !std::ranges::equal(std::span(node.args).subspan(1), std::span(source->args).subspan(1))) {
      throw FrontEndRefusal("no quantiser dequantises a value otherwise than it was quantised");
    }
  }
}

// FX lowers the case of a name when it traces again, and would then mix up `b_W` and `b_w`. And
// `module()` does not find a mutated input that is named as a builtin, so the script renames it.
void rename_awkward_inputs(Program& program) {
  const std::set<std::string> written = python::written_inputs(program);
  NameScope names(program.graph);
  Replacements renamed;
  for (size_t i = 0; i < program.signature.inputs.size(); ++i) {
    const std::string name = program.graph.nodes.at(i).name;
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
    if (written.contains(name) && python::is_builtin(lower)) lower += '_';
    if (lower == name) continue;
    lower = program.graph.nodes[i].name = program.signature.inputs[i].name = names.fresh(lower);
    renamed[name] = NodeRef{lower};
    if (auto example = program.example_inputs.extract(name)) {
      program.example_inputs[lower] = example.mapped();
    }
    for (OutputSpec& spec : program.signature.outputs) {
      if (spec.kind == OutputKind::InputMutation && spec.target == name) spec.target = lower;
    }
  }
  replace_uses(program, renamed);
}

// A size that is known is a plain number while the model is traced, and leaves no node.
Replacements fold_known_sizes(Graph& graph) {
  Replacements known;
  std::erase_if(graph.nodes, [&](const Node& node) {
    const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
    const Value val = node.meta.val.value_or(Value());
    const bool is_known = val.is<int64_t>() || val.is<bool>() || val.is<double>();
    return op != nullptr && op->has(Trait::Symbolic) && is_known &&
           known.emplace(node.name, val).second;
  });
  replace_uses(graph, known);
  return known;
}

// The results of a call are unpacked at once and in order, and passes count on that.
void unpack_results_in_order(Graph& graph) {
  const NodeIndex index(graph);
  std::vector<std::pair<const Node*, int64_t>> places;
  for (const Node& node : graph.nodes) {
    const bool is_item =
        node.calls(kGetItem) && node.args.size() == 2 && node.args[1].is<int64_t>();
    const Node* call = is_item ? index.resolve(node.args[0]) : nullptr;
    const bool moves = call != nullptr && call->is_call() && !call->calls(kGetItem);
    places.emplace_back(moves ? call : &node, moves ? node.args[1].integer() : INT64_MIN);
  }
  if (std::ranges::is_sorted(places)) return;
  std::vector<size_t> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t at) { return std::pair(places[at], at); });
  std::vector<Node> nodes;
  nodes.reserve(order.size());
  for (const size_t at : order) nodes.push_back(std::move(graph.nodes[at]));
  graph.nodes = std::move(nodes);
}

void spell_out_squeezed_dims(Node& node) {
  if (!node.calls("aten.squeeze.dim") || node.args.size() != 2) return;
  node.target = "aten.squeeze.dims";
  node.args[1] = Value::list({node.args[1]});
}

// Autograd, which is on while a graph is traced, refuses running statistics that can be trained.
void freeze_parameters_if_statistics_need_it(Program& program) {
  const std::vector<Node>& nodes = program.graph.nodes;
  std::vector<size_t> trained;
  for (size_t i = 0; i < nodes.size(); ++i) {
    const TensorType* type = nodes[i].tensor_type();
    if (type != nullptr && type->requires_grad) trained.push_back(i);
  }
  const std::vector<bool> derived = Dataflow(program.graph).reached_from(trained);
  const NodeIndex index(program.graph);
  const auto has_trained_statistics = [&](const Node& node) {
    if (node.target.find("batch_norm") == std::string::npos || node.args.size() < 5) return false;
    return std::ranges::any_of(std::span(node.args).subspan(3, 2), [&](const Value& statistic) {
      return statistic.is<NodeRef>() && derived[index.position(*statistic.node_name()).value()];
    });
  };
  if (std::ranges::none_of(nodes, has_trained_statistics)) return;
  const auto freeze = [](Value& value) {
    TensorType type = value.type();
    type.requires_grad = false;
    value = value.is<Tensor>() ? Value(value.as<Tensor>().view(type)) : Value(type);
  };
  for (const size_t position : trained) freeze(*program.graph.nodes[position].meta.val);
  for (auto& [name, stored] : program.state_dict) {
    if (stored.is_tensor() && stored.type().requires_grad) freeze(stored);
  }
}

// What is assigned to an input, and not computed in place, keeps its `copy` in the graph.
void copy_into_assigned_inputs(Program& program) {
  std::vector<OutputSpec>& specs = program.signature.outputs;
  if (std::ranges::count(specs, OutputKind::InputMutation, &OutputSpec::kind) == 0) return;
  NameScope names(program.graph);
  const Program as_written = python::with_inputs_mutated_in_place(program);
  for (const OutputSpec& left : as_written.signature.outputs) {
    if (left.kind != OutputKind::InputMutation) continue;
    if (program.graph.find(*left.value.node_name())->calls("aten.copy.default")) continue;
    Node copy{.name = names.fresh("copy"),
              .target = "aten.copy.default",
              .args = {NodeRef{left.target}, left.value}};
    copy.meta.val = infer_node(program.graph, copy, NodeIndex(program.graph));
    const auto position = static_cast<size_t>(std::ranges::find(specs, left) - specs.begin());
    specs[position].value = program.graph.output().args[position] = copy.ref();
    program.graph.nodes.insert(program.graph.nodes.end() - 1, std::move(copy));
  }
}

}  // namespace

void drop_dead_nodes(Program& program) {
  edit_every_graph(program.graph, [&](Graph& graph) {
    const std::vector<bool> live = live_nodes(program, graph, &graph == &program.graph);
    std::vector<Node> kept;
    std::set<std::string> read;
    for (size_t i = 0; i < live.size(); ++i) {
      if (!live[i]) continue;
      if (graph.nodes[i].kind != NodeKind::CallFunction) read.insert(graph.nodes[i].target);
      kept.push_back(std::move(graph.nodes[i]));
    }
    graph.nodes = std::move(kept);
    std::erase_if(graph.attributes, [&](const auto& entry) {
      return entry.second.value.template is<GraphRef>() && !read.contains(entry.first);
    });
  });
}

bool needs_real_decompositions(const Program& exported) {
  bool found = exported.dialect == Dialect::Aten;
  for_each_graph(exported.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    found = found || std::ranges::any_of(graph.nodes, is_decomposed_although_core, &Node::target);
  });
  return found;
}

std::vector<std::string> preserved_operators(const Program& program) {
  std::set<std::string> names;
  if (program.dialect != Dialect::Edge) return {};
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    for (const Node& node : graph.nodes) {
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      if (op == nullptr || !op->name.starts_with("aten.") || op->form != Operator::Form::Functional)
        continue;
      const bool is_kept =
          op->has(Trait::Core | Trait::Symbolic | Trait::Effect | Trait::LoweredOnly);
      if ((!is_kept && !op->writes_argument()) || is_decomposed_although_core(op->name)) {
        names.insert(op->name);
      }
    }
  });
  return {names.begin(), names.end()};
}

Program as_exported(Program source) {
  require_exportable_outputs(source.graph);
  require_matching_quantisation(source.graph);
  freeze_parameters_if_statistics_need_it(source);
  rename_awkward_inputs(source);
  replace_uses(source, fold_known_sizes(source.graph));
  edit_every_graph(source.graph, fold_known_sizes);
  edit_every_graph(source.graph, unpack_results_in_order);
  edit_every_graph(source.graph,
                   [](Graph& graph) { std::ranges::for_each(graph.nodes, arrange_as_dispatched); });
  merge_tied_tensors(source);
  const bool is_core = source.dialect == Dialect::Core;
  if (is_core) drop_dead_nodes(source);
  edit_every_graph(source.graph, drop_unread_operands);
  if (is_core) {
    drop_dead_nodes(source);
    require_no_write_to_itself(source.signature);
    copy_into_assigned_inputs(source);
    require_one_target_for_each_value(source.signature);
    order_buffer_mutations(source);
    edit_every_graph(source.graph, [](Graph& graph) {
      std::ranges::for_each(graph.nodes, spell_out_squeezed_dims);
    });
  }
  drop_unused_inputs(source, InputKind::Constant);
  require_more_than_constants(source);
  return source;
}

}  // namespace fxsmith
