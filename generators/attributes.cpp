#include "generators/attributes.h"

#include <algorithm>

#include "engine/ir/name_scope.h"
#include "engine/ops/inference.h"

namespace fxsmith {
namespace {

bool writes_in_place(const Program& program) {
  return std::ranges::any_of(program.graph.nodes, [&](const Node& node) {
    return node.is_call() && program.dialect == Dialect::Aten && has_effect(program.graph, node);
  });
}

class Sinker {
 public:
  Sinker(Program& program, Choices& choices, const Policy& policy)
      : program_(program), choices_(choices), policy_(policy), names_(program.graph) {}

  void run() {
    take_from_signature();
    if (choices_.chance(policy_.custom_object)) add_object();
    for (Node& node : std::exchange(program_.graph.nodes, {})) {
      if (node.kind == NodeKind::Placeholder && sunk_.contains(node.name)) continue;
      for_each_use(node, [&](Value& use) { redirect(use, node); });
      program_.graph.nodes.push_back(std::move(node));
    }
    const std::vector<Value>& results = program_.graph.output().args;
    for (size_t i = 0; i < results.size(); ++i) program_.signature.outputs[i].value = results[i];
    for (auto& [name, constant] : sunk_) {
      if (constant.read.is_none()) store(constant);
    }
    program_.lifted = program_.lifted && sunk_.empty();
  }

 private:
  struct Sunk {
    Value value;
    std::string path;  // Of the latest attribute that holds it.
    Value read;        // The latest get_attr.
  };

  void take_from_signature() {
    // A second name or a copy would part from a tensor that is written.
    const bool may_be_written = writes_in_place(program_);
    std::erase_if(program_.signature.inputs, [&](const InputSpec& spec) {
      const bool is_constant = spec.kind == InputKind::Constant;
      const bool stays =
          !spec.is_state() || spec.kind == InputKind::CustomObject ||
          (spec.kind == InputKind::Buffer && may_be_written) ||
          std::ranges::count(program_.signature.outputs, spec.target, &OutputSpec::target) > 0 ||
          !program_.table_for(spec).contains(spec.target);
      if (stays ||
          !choices_.chance(is_constant ? policy_.unlifted_constant : policy_.unlifted_state))
        return false;
      Value value = std::move(program_.table_for(spec).extract(spec.target).mapped());
      if (const auto* tensor = value.get_if<Tensor>(); tensor && tensor->type().requires_grad) {
        TensorType plain = tensor->type();
        plain.requires_grad = false;
        value = tensor->view(plain);
      }
      sunk_[spec.name] = {.value = std::move(value)};
      return true;
    });
  }

  void add_object() {
    const std::string name = names_.fresh("queue");
    sunk_[name] = {.value = ObjectRef(std::make_shared<CustomObject>("Testing.Queue", ""))};
    // No known operator takes an object, so the program hands it to its caller.
    for (int64_t left = choices_.between(1, 2); left > 0; --left) {
      program_.graph.output().args.emplace_back(NodeRef{name});
      program_.signature.outputs.push_back({.value = NodeRef{name}});
    }
    program_.call_spec.outputs =
        CallSpec::flat(0, program_.signature.user_outputs().size()).outputs;
  }

  void store(Sunk& constant) {
    const char* stem = choices_.one_of({"_tensor_constant", "_tensor_constant", "lifted_tensor_0"});
    do {
      constant.path = names_.fresh(stem);
    } while (program_.stored(constant.path) != nullptr ||
             program_.graph.attributes.contains(constant.path));
    if (choices_.chance(policy_.nested_attribute)) constant.path = "holder." + constant.path;
    program_.graph.attributes[constant.path].value = constant.value;
  }

  void redirect(Value& use, const Node& user) {
    const auto found = sunk_.find(*use.node_name());
    if (found == sunk_.end()) return;
    Sunk& constant = found->second;
    if (constant.read.is_none() || choices_.chance(policy_.repeated_get_attr)) {
      const bool renamed = constant.path.empty() || choices_.chance(policy_.renamed_attribute);
      if (renamed && !constant.path.empty() && choices_.chance(policy_.copied_attribute)) {
        TensorCopier().copy_within(constant.value);
      }
      if (renamed) store(constant);
      constant.read = program_.graph.nodes
                          .emplace_back(Node{.name = names_.fresh("constant"),
                                             .kind = NodeKind::GetAttr,
                                             .target = constant.path,
                                             .meta = {.val = metadata_of(constant.value),
                                                      .module_stack = user.meta.module_stack}})
                          .ref();
    }
    use = constant.read;
  }

  Program& program_;
  Choices& choices_;
  const Policy& policy_;
  NameScope names_;
  NameMap<Sunk> sunk_;
};

}  // namespace

void sink_into_attributes(Program& program, Choices& choices, const Policy& policy) {
  Sinker(program, choices, policy).run();
}

}  // namespace fxsmith
