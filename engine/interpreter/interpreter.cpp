#include "engine/interpreter/interpreter.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/memory/program_plan.h"
#include "engine/ops/alloc_spec.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// The values of a graph's nodes. Each is dropped after its last use, so that a large model needs
// no more memory than it does in PyTorch.
class Frame {
 public:
  explicit Frame(const Graph& graph) {
    slots_.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes) {
      for_each_use(node, [&](const Value& use) { ++slots_[*use.node_name()].uses_left; });
    }
  }

  void define(const Node& node, Value value) {
    if (const auto slot = slots_.find(node.name); slot != slots_.end()) {
      slot->second.value = std::move(value);
    }
  }

  Node with_values(const Node& node) {
    Node call{.kind = node.kind, .target = node.target, .args = node.args, .kwargs = node.kwargs};
    for_each_use(call, [&](Value& use) {
      Slot& slot = slots_.at(*use.node_name());
      if (!slot.value) throw InvalidCall(fmt::format("'{}' is not defined yet", use.str()));
      use = *slot.value;
      if (--slot.uses_left == 0) slot.value.reset();
    });
    return call;
  }

 private:
  struct Slot {
    std::optional<Value> value;
    size_t uses_left = 0;
  };
  std::unordered_map<std::string_view, Slot> slots_;
};

const Value& attribute_value(const Graph& graph, const Node& node) {
  const Attribute* attribute = graph.attribute(node.target);
  if (attribute == nullptr) {
    throw InvalidCall(fmt::format("there is no attribute '{}'", node.target));
  }
  return attribute->value;
}

}  // namespace

Value Interpreter::evaluate(const Node& call) {
  const Operator* op = call.kind == NodeKind::CallFunction ? find_operator(call.target) : nullptr;
  if (op == nullptr) throw Unsupported("fxsmith has no kernel for it");
  if (call.calls(kArenas) || is_placed_alloc(call)) {
    const Arguments args(op->schema, op->schema.bind(call.args, call.kwargs), this);
    if (call.calls(kAlloc)) return arenas_.allocate(args);
    arenas_.reserve(byte_counts(args["sizes"]));
  }
  std::vector<Value> args = call.args;
  // To such a call a tensor starts its storage, as it does in ExecuTorch.
  if (op->has(Trait::ReadsLayout) && !op->has(Trait::View) && !args.empty())
    arenas_.copy_out(args[0]);
  in_loop_ = is_loop(call);
  return invoke(*op, std::move(args), call.kwargs, this);
}

std::vector<Value> Interpreter::run(const Graph& graph, std::vector<Value> inputs,
                                    const Observer& observe) {
  if (const size_t wanted = graph.placeholders().size(); wanted != inputs.size()) {
    throw InvalidCall(fmt::format("the graph takes {} inputs, not {}", wanted, inputs.size()));
  }
  Frame frame(graph);
  auto next_input = inputs.begin();
  for (const Node& node : graph.nodes) {
    const auto located = [&](const std::exception& error) {
      return fmt::format("{} = {}: {}", node.name, node.target, error.what());
    };
    Value value;
    try {
      switch (node.kind) {
        case NodeKind::Output: return frame.with_values(node).args;
        case NodeKind::Placeholder: value = std::move(*next_input++); break;
        case NodeKind::GetAttr: value = attribute_value(graph, node); break;
        default:
          value = evaluation_ ? evaluation_(node, frame.with_values(node))
                              : evaluate(frame.with_values(node));
      }
    } catch (const InvalidCall& error) {
      throw InvalidCall(located(error));
    } catch (const Unsupported& error) {
      throw Unsupported(located(error));
    }
    if (observe) observe(node, value);
    frame.define(node, std::move(value));
  }
  throw InvalidCall("the graph has no output node");
}

Value Interpreter::call_graph(const Graph& graph, std::vector<Value> inputs) {
  const bool in_loop = in_loop_;
  std::vector<Value> results = run(graph, std::move(inputs));
  in_loop_ = in_loop;
  for (Value& result : results) {
    if (in_loop) arenas_.copy_out(result);  // The next iteration uses the same bytes.
  }
  if (graph.returns_bare_value && results.size() == 1) return results.front();
  return Value::tuple(std::move(results));
}

Instance::Instance(const Program& program, uint64_t random_seed)
    : program_(with_own_weights(program)), interpreter_(random_seed) {}

std::vector<Value> Instance::bind_inputs(const std::vector<Value>& user_inputs) const {
  if (const size_t wanted = program_.signature.user_inputs().size(); wanted != user_inputs.size()) {
    throw InvalidCall(
        fmt::format("the program takes {} user inputs, not {}", wanted, user_inputs.size()));
  }
  std::vector<Value> inputs;
  auto next_user_input = user_inputs.begin();
  for (const InputSpec& spec : program_.signature.inputs) {
    if (spec.kind == InputKind::User) {
      inputs.push_back(*next_user_input++);
    } else if (spec.kind == InputKind::Token) {
      inputs.emplace_back(Opaque{Opaque::Kind::Token, ""});
    } else if (const Value* stored = program_.stored(spec.target)) {
      if (stored->is<Opaque>()) throw Unsupported(fmt::format("'{}' is pickled", spec.target));
      inputs.push_back(*stored);
    } else {
      throw InvalidCall(fmt::format("'{}' is not stored", spec.target));
    }
  }
  return inputs;
}

const Value& Instance::mutation_target(const OutputSpec& spec,
                                       const std::vector<Value>& inputs) const {
  const Signature& signature = program_.signature;
  if (spec.kind == OutputKind::InputMutation) {
    if (const InputSpec* input = signature.input(spec.target)) {
      return inputs.at(static_cast<size_t>(input - signature.inputs.data()));
    }
  } else if (const Value* stored = program_.stored(spec.target)) {
    return *stored;
  } else if (const Attribute* attribute = program_.graph.attribute(spec.target)) {
    return attribute->value;
  }
  throw InvalidCall(fmt::format("the mutated '{}' does not exist", spec.target));
}

std::vector<Value> Instance::call(const std::vector<Value>& user_inputs,
                                  const Interpreter::Observer& observe) {
  const std::vector<Value> inputs = bind_inputs(user_inputs);
  const std::vector<Value> results = interpreter_.run(program_.graph, inputs, observe);
  const std::vector<OutputSpec>& specs = program_.signature.outputs;
  if (results.size() != specs.size()) {
    throw InvalidCall(fmt::format("{} results for {} output specs", results.size(), specs.size()));
  }
  // Write-backs happen in order and after the graph, as the copies in an unlifted module do.
  std::vector<Value> outputs;
  for (size_t i = 0; i < specs.size(); ++i) {
    if (specs[i].is_mutation()) {
      mutation_target(specs[i], inputs).as<Tensor>().copy_from(results[i].as<Tensor>());
    } else if (specs[i].kind == OutputKind::User) {
      outputs.push_back(results[i]);
    }
  }
  return outputs;
}

NameMap<Tensor> Instance::state() const {
  NameMap<Tensor> state;
  for (const InputSpec& spec : program_.signature.inputs) {
    const bool named = spec.kind == InputKind::Parameter || spec.kind == InputKind::Buffer;
    const Value* stored = named ? program_.stored(spec.target) : nullptr;
    if (stored != nullptr && stored->is<Tensor>()) state.emplace(spec.target, stored->as<Tensor>());
  }
  for (const auto& [path, attribute] : program_.graph.attributes) {
    if (attribute.role != AttributeRole::Plain && attribute.value.is<Tensor>()) {
      state.emplace(path, attribute.value.as<Tensor>());
    }
  }
  return state;
}

}  // namespace fxsmith
