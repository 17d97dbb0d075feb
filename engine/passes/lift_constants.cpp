#include "engine/passes/lift_constants.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"
#include "engine/passes/edits.h"

namespace fxsmith {
namespace {

bool is_liftable(const Value& value) { return value.is<Tensor>() || value.is<ObjectRef>(); }

bool stays_an_attribute(const Value& value) {
  const auto* opaque = value.get_if<Opaque>();
  return value.is<GraphRef>() || (opaque != nullptr && opaque->kind == Opaque::Kind::LoweredModule);
}

// What a get_attr of a tensor or an object reads. Null for any other node.
const Attribute* liftable_attribute(const Graph& graph, const Node& node) {
  if (node.kind != NodeKind::GetAttr) return nullptr;
  const Attribute* attribute = graph.attribute(node.target);
  if (attribute == nullptr) {
    throw InvalidCall(fmt::format("'{}' reads '{}', which does not exist", node.name, node.target));
  }
  if (is_liftable(attribute->value)) return attribute;
  if (stays_an_attribute(attribute->value)) return nullptr;
  throw Refusal(fmt::format("'{}' reads '{}', whose type is unsupported: {}", node.name,
                            node.target, attribute->value.str()));
}

// Tracing wraps `torch.tensor(...)` in lift_fresh_copy and detach. Those alone are no reading.
void drop_unread_wrappers(Program& program, UseCounts& uses) {
  Graph& graph = program.graph;
  std::vector<bool> kept(graph.nodes.size(), true);
  {
    const NodeIndex index(graph);
    const auto sole_operand = [&](const Node& node) -> const Node* {
      const Node* operand = node.args.empty() ? nullptr : index.resolve(node.args[0]);
      return operand != nullptr && uses[operand->name] == 1 ? operand : nullptr;
    };
    for (const Node& node : graph.nodes) {
      const bool detaches = node.calls("aten.detach.default") || node.calls("aten.detach_.default");
      const Node* fresh = detaches ? sole_operand(node) : &node;
      if (fresh == nullptr || !(fresh->calls("aten.lift_fresh_copy.default") ||
                                fresh->calls("aten.lift_fresh.default"))) {
        continue;
      }
      const Node* read = sole_operand(*fresh);
      if (uses[node.name] > 0 || read == nullptr || read->kind != NodeKind::GetAttr) continue;
      kept[*index.position(node.name)] = kept[*index.position(fresh->name)] = false;
      uses[read->name] = 0;
    }
  }
  keep_nodes(graph, kept);
}

class Lifter {
 public:
  Lifter(Program& program, const ConstantMap& known) : program_(program), known_(known) {
    for (const Node& node : program.graph.nodes) {
      if (liftable_attribute(program.graph, node) == nullptr) names_.reserve(node.name);
    }
    for (const InputSpec& spec : program.signature.inputs) {
      if (spec.kind == InputKind::Constant) ++next_tensor_;
      if (spec.kind == InputKind::CustomObject) ++next_object_;
    }
    for (const ConstantMap::Entry& entry : known) {
      promised_.insert(entry.names.begin(), entry.names.end());
    }
    for (const auto& [path, attribute] : program.graph.attributes) {
      if (attribute.role != AttributeRole::Plain) promised_.insert(path);
    }
  }

  void run() {
    Graph& graph = program_.graph;
    UseCounts uses = count_uses(program_);
    drop_unread_wrappers(program_, uses);
    Replacements replacements;
    std::vector<bool> kept;
    for (const Node& node : graph.nodes) {
      const Attribute* attribute = liftable_attribute(graph, node);
      kept.push_back(attribute == nullptr);
      if (attribute == nullptr) continue;
      if (attribute->role != AttributeRole::Plain) {
        replacements.emplace(node.name, NodeRef{lift_state(node.target, *attribute)});
      } else if (uses[node.name] > 0) {
        replacements.emplace(node.name, NodeRef{lift_constant(node, attribute->value)});
      }
    }
    for (const auto& [path, attribute] : graph.attributes) {
      if (attribute.role != AttributeRole::Plain && attribute.value.is<Tensor>()) {
        lift_state(path, attribute);
      }
    }
    keep_nodes(graph, kept);
    replace_uses(program_, replacements);
    add_lifted_inputs(program_, inputs_);
    std::erase_if(graph.attributes,
                  [](const auto& entry) { return is_liftable(entry.second.value); });
  }

 private:
  // Tied parameters keep a placeholder each, as they do in export.
  std::string lift_state(const std::string& path, const Attribute& attribute) {
    std::string& name = state_placeholders_[path];
    if (!name.empty()) return name;
    const bool is_parameter = attribute.role == AttributeRole::Parameter;
    name = names_.fresh((is_parameter ? "p_" : "b_") + path);
    const InputSpec spec{.kind = is_parameter ? InputKind::Parameter : InputKind::Buffer,
                         .name = name,
                         .target = path,
                         .persistent = attribute.role != AttributeRole::NonPersistentBuffer};
    store(spec, path, attribute.value);
    inputs_.push_back({spec, metadata_of(attribute.value)});
    return name;
  }

  std::string lift_constant(const Node& node, const Value& value) {
    if (const std::vector<std::string>* placeholders = lifted_.find(value)) {
      return placeholders->front();
    }
    InputSpec spec{.kind = InputKind::Constant};
    if (const auto* object = value.get_if<ObjectRef>()) {
      spec = {.kind = InputKind::CustomObject, .class_name = (*object)->class_name};
    }
    if (const std::vector<std::string>* targets = known_.find(value)) {
      spec.target = targets->front();
      spec.name = names_.fresh(spec.target);
      for (const std::string& target : *targets) store(spec, target, value);
    } else {
      make_up_names(node, spec);
      store(spec, spec.target, value);
    }
    lifted_.add(value, spec.name);
    inputs_.push_back({spec, metadata_of(value)});
    return spec.name;
  }

  void make_up_names(const Node& node, InputSpec& spec) {
    const bool is_tensor = spec.kind == InputKind::Constant;
    const std::vector<ModuleFrame>& stack = node.meta.module_stack;
    const std::string module = stack.empty() ? "" : stack.back().path;
    do {
      spec.name = is_tensor ? fmt::format("lifted_tensor_{}", next_tensor_++)
                            : fmt::format("lifted_custom_{}", next_object_++);
      spec.target = module.empty() ? spec.name : module + "." + spec.name;
    } while (names_.contains(spec.name) || program_.stored(spec.target) != nullptr ||
             promised_.contains(spec.target));
    names_.reserve(spec.name);
  }

  void store(const InputSpec& spec, const std::string& target, const Value& value) {
    const Value* stored = program_.stored(target);
    if (stored != nullptr && *stored != value) {
      throw Refusal(fmt::format("another value is stored as '{}' already", target));
    }
    program_.table_for(spec).emplace(target, value);
  }

  Program& program_;
  const ConstantMap& known_;
  NameScope names_;
  std::unordered_set<std::string> promised_;  // Targets that are not stored yet, and may be.
  size_t next_tensor_ = 0;
  size_t next_object_ = 0;
  ConstantMap lifted_;  // Each constant's placeholder.
  NameMap<std::string> state_placeholders_;
  std::vector<NewInput> inputs_;
};

}  // namespace

bool lift_constants(Program& program, const ConstantMap& known) {
  const bool modified =
      !program.lifted || std::ranges::any_of(program.graph.attributes, [](const auto& entry) {
        return is_liftable(entry.second.value);
      });
  Lifter(program, known).run();
  program.lifted = true;
  return modified;
}

Pass lift_constants_pass() {
  return {.name = "lift-constants",
          .summary = "turns each get_attr of a tensor or a custom object into a placeholder",
          .contract = {.promises = {.lifted = true, .idempotent = true}},
          .create = [] { return [](Program& program) { return lift_constants(program); }; }};
}

}  // namespace fxsmith
