// The steps that take calls, arguments, inputs and outputs away.
#include <algorithm>

#include "engine/ir/dataflow.h"
#include "engine/ir/name_scope.h"
#include "engine/ir/seeded.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"
#include "generators/shrink/edits.h"

namespace fxsmith {
namespace {

class CallDropper {
 public:
  CallDropper(const Program& original, Names calls, const NameMap<Value>& values)
      : original_(original),
        index_(original.graph),
        values_(values),
        dropped_(std::move(calls)),
        program_(original),
        names_(original.graph) {}

  Program run() {
    find_dependents();
    std::erase_if(program_.graph.nodes, [&](const Node& node) {
      return dropped_.contains(node.name) || node.kind == NodeKind::Output;
    });
    for (Node& node : program_.graph.nodes) {
      for_each_use(node, [&](Value& use) {
        const std::string name = *use.node_name();
        use = read(use);
        if (altered_.contains(name)) dirty_.insert(node.name);
      });
    }
    settle_outputs();
    std::ranges::move(new_inputs_, std::back_inserter(program_.graph.nodes));
    repair(program_, original_, dirty_);
    return std::move(program_);
  }

 private:
  void find_dependents() {
    for (const InputSpec* spec : original_.signature.user_inputs()) varying_.insert(spec->name);
    for (const Node& node : original_.graph.nodes) {
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      writes_in_place_ = writes_in_place_ || (op != nullptr && op->writes_argument());
      for_each_use(node, [&](const Value& use) {
        const std::string& operand = *use.node_name();
        if (varying_.contains(operand)) varying_.insert(node.name);
        if (node.calls(kGetItem) && dropped_.contains(operand)) dropped_.insert(node.name);
        if (dropped_.contains(node.name)) read_by_dropped_.insert(operand);
      });
    }
  }

  Value read(const Value& use) {
    const std::string& name = *use.node_name();
    still_read_.insert(name);
    if (!dropped_.contains(name)) return use;
    if (!cuts_.contains(name)) cuts_.emplace(name, cut(*index_.find(name)));
    return cuts_.at(name);
  }

  Value cut(const Node& node) {
    const Value& val = node.meta.val.value();
    if (!val.is_tensor()) {
      altered_.insert(node.name);
      return val.size().value();
    }
    const bool is_user =
        varying_.contains(node.name) || writes_in_place_ || !val.type().is_static();
    require(std::ranges::all_of(val.type().sizes,
                                [](const SymInt& size) {
                                  return size.is_static() || (size.symbol_name() && size.hint());
                                }),
            "no input can declare such a size");
    const TensorType type =
        val.type().is_contiguous()
            ? TensorType::contiguous(val.type().dtype, val.type().sizes)
            : TensorType::dense(val.type().dtype, val.type().sizes, val.type().dim_order());
    if (type != val.type()) altered_.insert(node.name);
    InputSpec spec{.name = names_.fresh(is_user ? "x" : "c_" + node.name)};
    const Tensor value = seeded_tensor(type, spec.name);
    if (const auto known = values_.find(node.name); known != values_.end()) {
      value.copy_from(known->second.as<Tensor>());
    }
    if (is_user) {
      program_.example_inputs.emplace(spec.name, value);
    } else {
      spec.kind = InputKind::Constant;
      spec.target = spec.name.substr(2);
      require(program_.stored(spec.target) == nullptr, "the name is taken");
      program_.constants.emplace(spec.target, value);
    }
    program_.signature.inputs.push_back(spec);
    return new_inputs_
        .emplace_back(Node{.name = spec.name, .kind = NodeKind::Placeholder, .meta = {type}})
        .ref();
  }

  void settle_outputs() {
    std::vector<OutputSpec>& outputs = program_.signature.outputs;
    std::erase_if(outputs, [&](const OutputSpec& spec) {
      return !spec.is_mutation() && spec.value.is<NodeRef>() &&
             dropped_.contains(*spec.value.node_name());
    });
    for (OutputSpec& spec : outputs) {
      if (spec.value.is<NodeRef>()) spec.value = read(spec.value);
    }
    for (const Node& node : program_.graph.nodes) {
      const bool orphaned =
          read_by_dropped_.contains(node.name) && !still_read_.contains(node.name);
      if (orphaned && node.is_call() && node.tensor_type() != nullptr)
        outputs.push_back({.value = node.ref()});
    }
    const std::vector<const OutputSpec*> earlier = original_.signature.user_outputs();
    if (outputs.empty() && !earlier.empty())
      outputs.push_back({.value = read(earlier.front()->value)});
  }

  const Program& original_;
  NodeIndex index_;
  const NameMap<Value>& values_;
  Names dropped_;
  Program program_;
  NameScope names_;
  Names varying_;  // What depends on a user input.
  Names read_by_dropped_;
  Names still_read_;
  Names altered_;  // The cuts that are not of exactly the type that they replace.
  Names dirty_;
  bool writes_in_place_ = false;
  Replacements cuts_;
  std::vector<Node> new_inputs_;
};

std::vector<bool> live_nodes(const Program& program) {
  const Graph& graph = program.graph;
  std::vector<size_t> roots;
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    const Node& node = graph.nodes[i];
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    if (node.kind == NodeKind::Output || (op != nullptr && op->writes_argument()))
      roots.push_back(i);
  }
  return Dataflow(graph).needed_by(roots);
}

// Removes the calls that `original` needed and `program` does not. Dead code may be the trigger.
void remove_abandoned_calls(Program& program, const Program& original) {
  program.graph.output().args.clear();
  for (const OutputSpec& spec : program.signature.outputs)
    program.graph.output().args.push_back(spec.value);
  std::vector<bool> was_live = live_nodes(original);
  std::vector<size_t> roots;
  const std::vector<bool> is_live = live_nodes(program);
  for (size_t i = 0; i < is_live.size(); ++i) {
    if (is_live[i] || !was_live[i]) roots.push_back(i);
  }
  const std::vector<bool> stays = Dataflow(program.graph).needed_by(roots);
  size_t at = 0;
  std::erase_if(program.graph.nodes,
                [&](const Node& node) { return !stays[at++] && node.is_call(); });
}

}  // namespace

Program drop_calls(const Program& program, const Names& calls, const NameMap<Value>& values) {
  return CallDropper(program, calls, values).run();
}

Program bypass_call(const Program& program, const std::string& call, const std::string& operand) {
  Program edited = program;
  Names dirty;
  for (const Node& node : program.graph.nodes) {
    for_each_use(node, [&](const Value& use) {
      if (*use.node_name() == call) dirty.insert(node.name);
    });
  }
  require(!dirty.empty(), "nothing reads it");
  replace_uses(edited, {{call, NodeRef{operand}}});
  remove_abandoned_calls(edited, program);
  require(edited.graph.call_count() < program.graph.call_count(), "no call is gone");
  repair(edited, program, std::move(dirty));
  return edited;
}

Program drop_output(const Program& program, size_t index) {
  Program edited = program;
  std::vector<OutputSpec>& outputs = edited.signature.outputs;
  require(outputs.size() > 1 && index < outputs.size(), "a program keeps one output");
  const auto at = outputs.begin() + static_cast<std::ptrdiff_t>(index);
  if (at->kind == OutputKind::User) {
    const auto leaf = std::ranges::count(outputs.begin(), at, OutputKind::User, &OutputSpec::kind);
    edited.call_spec.outputs = edited.call_spec.outputs.without_leaf(static_cast<size_t>(leaf));
  }
  outputs.erase(at);
  remove_abandoned_calls(edited, program);
  repair(edited, program);
  return edited;
}

Program drop_unread_input(const Program& program, const std::string& name) {
  const size_t position = NodeIndex(program.graph).position(name).value();
  require(!Dataflow(program.graph).has_users(position), "it is read");
  Program edited = program;
  const std::vector<const InputSpec*> users = program.signature.user_inputs();
  if (const auto leaf = std::ranges::find(users, name, &InputSpec::name); leaf != users.end()) {
    edited.call_spec.inputs =
        edited.call_spec.inputs.without_leaf(static_cast<size_t>(leaf - users.begin()));
  }
  std::erase_if(edited.graph.nodes, [&](const Node& node) { return node.name == name; });
  std::erase_if(edited.signature.inputs, [&](const InputSpec& spec) { return spec.name == name; });
  repair(edited, program);
  return edited;
}

Program drop_unread_attributes(const Program& program) {
  Program edited = program;
  Names read;
  for (const Node& node : program.graph.nodes) {
    if (node.kind != NodeKind::CallFunction) read.insert(node.target);
  }
  require(std::erase_if(edited.graph.attributes,
                        [&](const auto& entry) { return !read.contains(entry.first); }) > 0,
          "all are read");
  return edited;
}

Program drop_argument(const Program& program, const std::string& call, const std::string& keyword) {
  Program edited = program;
  Node* node = edited.graph.find(call);
  require(node != nullptr && find_operator(node->target) != nullptr && !node->args.empty(),
          "its defaults are not known");
  if (keyword.empty()) {
    node->args.pop_back();
  } else {
    std::erase_if(node->kwargs, [&](const NamedValue& named) { return named.name == keyword; });
  }
  remove_abandoned_calls(edited, program);
  repair(edited, program, {call});
  return edited;
}

Program drop_joined_operand(const Program& program, const std::string& call, size_t index) {
  Program edited = program;
  Node* node = edited.graph.find(call);
  require(node != nullptr, "it is gone");
  Value& joined = node->args.at(0);
  std::vector<Value> items = joined.items();
  require(items.size() > 1 && index < items.size(), "a join keeps one operand");
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  joined = Value::list(std::move(items));
  remove_abandoned_calls(edited, program);
  repair(edited, program, {call});
  return edited;
}

}  // namespace fxsmith
