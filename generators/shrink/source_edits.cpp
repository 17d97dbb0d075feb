// The steps that make inputs, state and attributes plainer.
#include <algorithm>

#include "engine/ir/equality.h"
#include "engine/ir/name_scope.h"
#include "engine/ir/seeded.h"
#include "engine/ops/arguments.h"
#include "generators/shrink/edits.h"

namespace fxsmith {
namespace {

// Where a source's value is kept, and the name by which a case seeds it.
std::pair<Value*, std::string> storage_of(Program& program, const Node& node) {
  if (node.kind == NodeKind::GetAttr)
    return {&program.graph.attributes.at(node.target).value, node.target};
  const InputSpec* spec = program.signature.input(node.name);
  require(spec != nullptr, "the placeholder has no spec");
  if (spec->is_state()) return {&program.table_for(*spec).at(spec->target), spec->target};
  if (!program.example_inputs.contains(node.name)) {
    program.example_inputs.emplace(node.name, seeded_tensor(*node.tensor_type(), node.name));
  }
  return {&program.example_inputs.at(node.name), node.name};
}

bool is_tensor_source(const Node& node) { return !node.is_call() && node.tensor_type() != nullptr; }

// The leading elements along each dimension. A lower rank loses the first dimensions.
Tensor cropped(const Tensor& tensor, const TensorType& wanted) {
  if (tensor.numel() == 0) return seeded_tensor(wanted, "");
  TensorType corner = tensor.type();
  corner.sizes = wanted.at_example().sizes;
  corner.strides.erase(corner.strides.begin(), corner.strides.end() - std::ssize(corner.sizes));
  Tensor result = Tensor::zeros(wanted);
  result.copy_from(tensor.view(corner));
  return result;
}

// Tensors that were one stay one.
class Replacer {
 public:
  void replace(Value& stored, const std::function<Tensor(const Tensor&)>& make) {
    const Tensor old = stored.as<Tensor>();
    auto found = std::ranges::find_if(
        done_, [&](const auto& pair) { return pair.first == old || pair.second == old; });
    if (found == done_.end()) found = done_.emplace(done_.end(), old, make(old));
    stored = found->second;
  }

 private:
  std::vector<std::pair<Tensor, Tensor>> done_;
};

}  // namespace

Program make_user_input(const Program& program, const std::string& name) {
  Program edited = program;
  const auto spec = std::ranges::find(edited.signature.inputs, name, &InputSpec::name);
  require(spec != edited.signature.inputs.end() && spec->is_state(), "it is no state");
  Node& node = *edited.graph.find(name);
  const Tensor value = storage_of(edited, node).first->as<Tensor>();
  const TensorType type =
      TensorType::dense(value.dtype(), value.type().sizes, value.type().dim_order());
  for (OutputSpec& output : edited.signature.outputs) {
    if (output.is_mutation() && output.target == spec->target) {
      output = {OutputKind::InputMutation, output.value, name};
    }
  }
  *spec = {.name = name};
  node.meta.val = type;
  edited.example_inputs.emplace(name, cropped(value, type));
  repair(edited, program, {name});
  return edited;
}

Program with_plain_names(const Program& program) {
  Program edited = program;
  const auto keeps_name = [&](const Node& node) {
    const InputSpec* spec =
        node.kind == NodeKind::Placeholder ? program.signature.input(node.name) : nullptr;
    return !node.is_call() &&
           (spec == nullptr || spec->is_state() || node.tensor_type() == nullptr);
  };
  NameScope names;
  for (const Node& node : program.graph.nodes) {
    if (keeps_name(node)) names.reserve(node.name);
  }
  Replacements renamed;
  NameMap<Value> examples;
  for (Node& node : edited.graph.nodes) {
    if (keeps_name(node)) continue;
    const std::string name = node.is_call()
                                 ? names.fresh_for_call(node.target)
                                 : names.fresh(std::string(1, "xyz"[examples.size() % 3]));
    if (!node.is_call()) examples.emplace(name, *storage_of(edited, node).first);
    renamed.emplace(std::exchange(node.name, name), NodeRef{name});
  }
  const auto rename = [&](std::string& name) {
    if (renamed.contains(name)) name = *renamed.at(name).node_name();
  };
  for (InputSpec& spec : edited.signature.inputs) rename(spec.name);
  for (OutputSpec& spec : edited.signature.outputs) {
    if (spec.kind == OutputKind::InputMutation) rename(spec.target);
  }
  edited.example_inputs = std::move(examples);
  replace_uses(edited, renamed);
  require(!same_program(edited, program), "the names are plain already");
  return edited;
}

Program specialise_symbols(const Program& program) {
  Program edited = program;
  const SymInt::Replacement hint = [&](const std::string& name) -> std::optional<SymInt> {
    const auto range = program.symbols.find(name);
    return range == program.symbols.end() ? std::nullopt : range->second.hint;
  };
  Replacements sizes;
  for (Node& node : edited.graph.nodes) {
    if (!node.meta.val) continue;
    for_each_leaf(*node.meta.val, [&](Value& leaf) {
      if (leaf.is<SymInt>()) leaf = leaf.size().substitute(hint);
      if (leaf.is<TypeRef>()) leaf = leaf.type().substitute(hint);
    });
    if (node.is_call() && node.meta.val->is<int64_t>()) sizes.emplace(node.name, *node.meta.val);
  }
  replace_uses(edited, sizes);
  std::erase_if(edited.graph.nodes, [&](const Node& node) { return sizes.contains(node.name); });
  repair(edited, program);
  require(edited.symbols.size() < program.symbols.size(), "no symbol is gone");
  return edited;
}

Program retype_sources(const Program& program, const Retype& retype,
                       const std::function<int64_t(int64_t)>& resize) {
  Program edited = program;
  Names dirty;
  Replacer replacer;
  for (Node& node : edited.graph.nodes) {
    if (!is_tensor_source(node)) continue;
    TensorType type = retype(node, *node.tensor_type());
    type.requires_grad = node.tensor_type()->requires_grad;
    if (type == *node.tensor_type()) continue;
    replacer.replace(*storage_of(edited, node).first,
                     [&](const Tensor& old) { return cropped(old, type); });
    node.meta = {.val = type, .module_stack = node.meta.module_stack};
    dirty.insert(node.name);
  }
  require(!dirty.empty(), "no type has changed");
  for (Node& node : edited.graph.nodes) {
    for (Value& argument : node.args) {
      if (!resize || !node.is_call() || !argument.is_sequence()) continue;
      for_each_leaf(argument, [&](Value& item) {
        if (item.is<int64_t>()) item = resize(item.integer());
      });
      dirty.insert(node.name);
    }
  }
  repair(edited, program, std::move(dirty));
  return edited;
}

Program revalue_sources(const Program& program, const Names& sources, const Revalue& revalue) {
  Program edited = program;
  Replacer replacer;
  bool changed = false;
  for (const Node& node : edited.graph.nodes) {
    if (!is_tensor_source(node) || !sources.contains(node.name)) continue;
    const std::pair<Value*, std::string> place = storage_of(edited, node);
    const Value old = *place.first;
    replacer.replace(*place.first,
                     [&](const Tensor& value) { return revalue(value, place.second); });
    changed = changed || !same_content(old, *place.first);
  }
  require(changed, "no value has changed");
  return edited;
}

}  // namespace fxsmith
