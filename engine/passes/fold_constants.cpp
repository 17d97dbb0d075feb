#include "engine/passes/fold_constants.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/checks/aliasing.h"
#include "engine/interpreter/interpreter.h"
#include "engine/ops/registry.h"
#include "engine/passes/edits.h"

namespace fxsmith {
namespace {

// A result may have this many elements more than its operands. A model should not grow by much.
constexpr int64_t kFoldedGrowth = 1 << 16;

// Folding a dequantise call would undo the quantisation of its weight.
bool may_be_folded(const Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  return op != nullptr && node.meta.val && !op->writes_argument() &&
         !op->has(Trait::Random | Trait::Undefined | Trait::Effect | Trait::HigherOrder) &&
         !op->name.starts_with("quantized_decomposed.dequantize");
}

// Nothing if a size is symbolic.
std::optional<int64_t> static_element_count(const Value& value) {
  std::set<std::string> symbols;
  collect_symbols(value, symbols);
  if (!symbols.empty()) return std::nullopt;
  SymInt count = 0;
  for_each_leaf(value, [&](const Value& leaf) {
    if (leaf.is_tensor()) count += leaf.type().numel();
  });
  return count.value();
}

class Folder {
 public:
  explicit Folder(Program& program)
      : program_(program), nodes_(program.graph.nodes), values_(nodes_.size()) {}

  bool run() {
    compute_values();
    std::vector<bool> kept(nodes_.size(), true);
    std::vector<NewInput> inputs;
    UseCounts uses = count_uses(program_);
    const UseCounts first_uses = uses;
    bool modified = false;
    // Backwards, so that only the last call of a chain is stored.
    std::vector<size_t> stored;
    for (size_t i = nodes_.size(); i-- > 0;) {
      const Node& node = nodes_[i];
      if (!values_[i]) continue;
      const bool is_read = uses[node.name] > 0;
      if (!node.is_call()) {
        kept[i] = is_read || !first_uses.contains(node.name);
      } else if (!is_read || values_[i]->is<Tensor>()) {
        for_each_use(node, [&](const Value& use) { --uses[*use.node_name()]; });
        kept[i] = is_read && !program_.lifted;
        if (is_read) stored.push_back(i);
        modified = true;
      }
    }
    if (!modified) return false;
    std::ranges::reverse(stored);
    for (const size_t i : stored) store(nodes_[i], *values_[i], inputs);
    drop_state(kept);
    keep_nodes(program_.graph, kept);
    if (!inputs.empty()) add_lifted_inputs(program_, inputs);
    return true;
  }

 private:
  // What is written, through whatever view or tied name, is no constant. Nor may a result that is
  // written become one, or a second call would see the first one's write.
  void compute_values() {
    const Aliasing aliasing(program_.graph, &program_);
    const NodeIndex index(program_.graph);
    auto spec = program_.signature.inputs.begin();
    for (size_t i = 0; i < nodes_.size(); ++i) {
      const Node& node = nodes_[i];
      const Value* stored = nullptr;
      if (node.kind == NodeKind::Placeholder) {
        const InputSpec& input = *spec++;
        if (input.is_state()) stored = program_.stored(input.target);
      } else if (node.kind == NodeKind::GetAttr) {
        stored = &program_.graph.attributes.at(node.target).value;
      }
      if (aliasing.is_written(i)) continue;
      if (stored != nullptr && stored->is<Tensor>() && !stored->as<Tensor>().is_fake()) {
        values_[i] = *stored;
      } else if (may_be_folded(node)) {
        values_[i] = evaluate(node, index);
      }
    }
  }

  std::optional<Value> evaluate(Node call, const NodeIndex& index) {
    bool constant = true;
    int64_t allowed = kFoldedGrowth;
    for_each_use(call, [&](Value& use) {
      const std::optional<Value>& value = values_[*index.position(*use.node_name())];
      constant = constant && value;
      if (!constant) return;
      use = *value;
      allowed += *static_element_count(use);
    });
    if (!constant) return std::nullopt;
    try {
      const std::optional<int64_t> count = static_element_count(*call.meta.val);
      if (count && *count <= allowed) return interpreter_.evaluate(call);
    } catch (const InvalidCall&) {
      return std::nullopt;  // It stays, and raises when the program runs.
    } catch (const Unsupported&) {
      return std::nullopt;
    }
    return std::nullopt;
  }

  // The constant takes the call's name and metadata, so its users stay as they are.
  void store(Node& node, const Value& value, std::vector<NewInput>& inputs) {
    std::string target;
    do {
      target = fmt::format("folded_{}", next_number_++);
    } while (program_.stored(target) != nullptr || program_.graph.attribute(target) != nullptr);
    TensorType type = node.meta.val->type();
    type.requires_grad = false;
    if (program_.lifted) {
      program_.constants.emplace(target, value);
      inputs.push_back({{.kind = InputKind::Constant, .name = node.name, .target = target}, type});
    } else {
      program_.graph.attributes[target].value = value;
      node = {.name = node.name,
              .kind = NodeKind::GetAttr,
              .target = target,
              .meta = {.val = type, .module_stack = node.meta.module_stack}};
    }
  }

  void drop_state(const std::vector<bool>& kept) {
    std::unordered_set<std::string_view> dropped_inputs;
    std::unordered_set<std::string_view> read_attributes;
    for (size_t i = 0; i < nodes_.size(); ++i) {
      const Node& node = nodes_[i];
      if (!kept[i] && node.kind == NodeKind::Placeholder) dropped_inputs.insert(node.name);
      if (kept[i] && node.kind == NodeKind::GetAttr) read_attributes.insert(node.target);
    }
    for (const Node& node : nodes_) {
      if (node.kind == NodeKind::GetAttr && !read_attributes.contains(node.target)) {
        program_.graph.attributes.erase(node.target);
      }
    }
    std::vector<InputSpec>& specs = program_.signature.inputs;
    const auto is_dropped = [&](const InputSpec& spec) {
      return dropped_inputs.contains(spec.name);
    };
    std::unordered_set<std::string_view> read_targets;
    for (const InputSpec& spec : specs) {
      if (!is_dropped(spec)) read_targets.insert(spec.target);
    }
    for (const InputSpec& spec : specs) {
      if (!read_targets.contains(spec.target)) program_.table_for(spec).erase(spec.target);
    }
    std::erase_if(specs, is_dropped);
  }

  Program& program_;
  std::vector<Node>& nodes_;
  std::vector<std::optional<Value>> values_;
  Interpreter interpreter_;
  size_t next_number_ = 0;
};

}  // namespace

bool fold_constants(Program& program) { return Folder(program).run(); }

Pass fold_constants_pass() {
  return {.name = "fold-constants",
          .summary = "computes the calls that read only constants and state that is never mutated",
          .contract = {.promises = {.idempotent = true}},
          .create = [] { return fold_constants; }};
}

}  // namespace fxsmith
