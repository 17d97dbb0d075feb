#include "engine/passes/graph_builder.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/errors.h"
#include "engine/ops/inference.h"

namespace fxsmith {
namespace {

int signature_rank(InputKind kind) {
  switch (kind) {
    case InputKind::Token: return 0;
    case InputKind::Parameter: return 1;
    case InputKind::Buffer: return 2;
    case InputKind::Constant:
    case InputKind::CustomObject: return 3;
    case InputKind::User: break;
  }
  return 4;
}

int signature_rank(OutputKind kind) {
  switch (kind) {
    case OutputKind::Token: return 0;
    case OutputKind::ParameterMutation: return 1;
    case OutputKind::BufferMutation: return 2;
    case OutputKind::InputMutation: return 3;
    default: return 4;
  }
}

template <class Spec>
void group_by_rank(std::vector<Spec>& specs) {
  std::multimap<int, Spec> ranked;
  for (Spec& spec : specs) ranked.emplace(signature_rank(spec.kind), std::move(spec));
  specs.clear();
  for (auto& [rank, spec] : ranked) specs.push_back(std::move(spec));
}

}  // namespace

GraphBuilder::GraphBuilder(Dialect dialect) { program_.dialect = dialect; }

GraphBuilder::GraphBuilder(Program program) : program_(std::move(program)) {
  std::vector<Node>& nodes = program_.graph.nodes;
  std::erase_if(nodes, [](const Node& node) { return node.kind == NodeKind::Output; });
  names_ = NameScope(program_.graph);
  for (size_t i = 0; i < nodes.size(); ++i) positions_.emplace(nodes[i].name, i);
}

Value GraphBuilder::add(Node node) {
  const bool is_subgraph =
      node.kind == NodeKind::GetAttr && operand_metadata(program_.graph, node).is<GraphRef>();
  if (!node.meta.val && !is_subgraph) {
    Value val = infer_node(program_.graph, node, [&](const std::string& name) {
      const auto found = positions_.find(name);
      return found == positions_.end() ? nullptr : &program_.graph.nodes[found->second];
    });
    name_data_dependent_sizes(val, program_.symbols);
    node.meta.val = std::move(val);
  }
  node.name = node.name.empty() ? names_.fresh_for_call(node.target) : names_.fresh(node.name);
  positions_.emplace(node.name, program_.graph.nodes.size());
  return program_.graph.nodes.emplace_back(std::move(node)).ref();
}

Value GraphBuilder::placeholder(InputSpec spec, Value val) {
  Value ref = add({.name = spec.name, .kind = NodeKind::Placeholder, .meta = {std::move(val)}});
  spec.name = *ref.node_name();
  program_.signature.inputs.push_back(std::move(spec));
  return ref;
}

Value GraphBuilder::input(std::string_view name, const Value& val) {
  Value ref = placeholder({.name = std::string(name)}, metadata_of(val));
  if (val.is<Tensor>()) program_.example_inputs.emplace(*ref.node_name(), val);
  return ref;
}

Value GraphBuilder::literal_input(std::string_view name, const Value& literal) {
  return placeholder({.name = std::string(name), .literal = literal}, literal);
}

Value GraphBuilder::lifted_input(InputSpec spec, std::string_view prefix, const Value& value) {
  spec.name = std::string(prefix) + spec.target;
  program_.table_for(spec).insert_or_assign(spec.target, value);
  return placeholder(std::move(spec), metadata_of(value));
}

Value GraphBuilder::parameter(const std::string& target, const Tensor& value) {
  return lifted_input({.kind = InputKind::Parameter, .target = target}, "p_", value);
}

Value GraphBuilder::buffer(const std::string& target, const Tensor& value, bool persistent) {
  return lifted_input({.kind = InputKind::Buffer, .target = target, .persistent = persistent}, "b_",
                      value);
}

Value GraphBuilder::lifted_constant(const std::string& target, const Value& value) {
  if (const auto* object = value.get_if<ObjectRef>()) {
    return lifted_input(
        {.kind = InputKind::CustomObject, .target = target, .class_name = (*object)->class_name},
        "obj_", value);
  }
  return lifted_input({.kind = InputKind::Constant, .target = target}, "c_", value.as<Tensor>());
}

Value GraphBuilder::constant(const std::string& path, const Value& value,
                             std::string_view module_path) {
  program_.graph.attributes[path].value = value;
  program_.lifted = program_.lifted && value.is<GraphRef>();
  return add({.name = path,
              .kind = NodeKind::GetAttr,
              .target = path,
              .meta = {.module_stack = module_stack_for(module_path)}});
}

Value GraphBuilder::call(std::string_view target, std::vector<Value> args, NamedValues kwargs,
                         std::string_view module_path) {
  return add({.target = std::string(target),
              .args = std::move(args),
              .kwargs = std::move(kwargs),
              .meta = {.module_stack = module_stack_for(module_path)}});
}

SymInt GraphBuilder::symbol(const std::string& name, const SymbolRange& range) {
  program_.symbols.insert_or_assign(name, range);
  return SymInt::symbol(name, range.hint);
}

void GraphBuilder::output(const Value& value) {
  program_.signature.outputs.push_back({.value = value});
}

void GraphBuilder::mutation(const Value& input, const Value& value) {
  const InputSpec* spec = program_.signature.input(node(input).name);
  OutputSpec mutation{.value = value, .target = spec != nullptr ? spec->target : ""};
  switch (spec != nullptr ? spec->kind : InputKind::Constant) {
    case InputKind::Buffer: mutation.kind = OutputKind::BufferMutation; break;
    case InputKind::Parameter: mutation.kind = OutputKind::ParameterMutation; break;
    case InputKind::User:
      mutation.kind = OutputKind::InputMutation;
      mutation.target = node(input).name;
      break;
    default: throw InternalError(fmt::format("'{}' is no input that can be mutated", input.str()));
  }
  program_.signature.outputs.push_back(std::move(mutation));
}

const Node& GraphBuilder::node(const Value& ref) const {
  const auto found = positions_.find(ref.as<NodeRef>().name);
  if (found == positions_.end()) throw InternalError(fmt::format("no node '{}'", ref.str()));
  return program_.graph.nodes[found->second];
}

Program GraphBuilder::finish() const {
  Program program = program_;
  settle_signature(program);
  const CallSpec flat = CallSpec::flat(program.signature.user_inputs().size(),
                                       program.signature.user_outputs().size());
  CallSpec& spec = program.call_spec;
  if (spec.inputs.leaf_count() != flat.inputs.leaf_count()) {
    spec.inputs = flat.inputs;
    spec.argument_names.clear();
  }
  if (spec.outputs.leaf_count() != flat.outputs.leaf_count()) spec.outputs = flat.outputs;
  return program;
}

void settle_signature(Program& program) {
  Signature& signature = program.signature;
  group_by_rank(signature.inputs);
  group_by_rank(signature.outputs);

  std::unordered_map<std::string_view, size_t> places;
  for (const InputSpec& spec : signature.inputs) places.emplace(spec.name, places.size());
  std::vector<Node> nodes(places.size());
  for (Node& node : program.graph.nodes) {
    if (node.kind == NodeKind::Placeholder) {
      nodes.at(places.at(node.name)) = std::move(node);
    } else if (node.kind != NodeKind::Output) {
      nodes.push_back(std::move(node));
    }
  }
  program.graph.nodes = std::move(nodes);
  Node output{.name = NameScope(program.graph).fresh("output"), .kind = NodeKind::Output};
  for (const OutputSpec& spec : signature.outputs) output.args.push_back(spec.value);
  program.graph.nodes.push_back(std::move(output));
}

}  // namespace fxsmith
