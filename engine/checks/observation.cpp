#include "engine/checks/observation.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/equality.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

bool call_has_lasting_effect(const NodeIndex& index, const Node& node) {
  const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
  if (op == nullptr) return false;
  if (op->has(Trait::Random)) return true;
  if (op->form != Operator::Form::Out) return op->writes_argument();
  const auto is_alloc = [&](const Parameter* out) {
    const Value* argument = find_named(node.kwargs, out->name);
    const Node* given = argument != nullptr ? index.resolve(*argument) : nullptr;
    return given != nullptr && given->calls(kAlloc);
  };
  return !std::ranges::all_of(op->out_parameters(), is_alloc);
}

bool has_lasting_effects(const Program& program) {
  bool found = std::ranges::any_of(program.signature.outputs, &OutputSpec::is_mutation);
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    if (found) return;
    const NodeIndex index(graph);
    found = std::ranges::any_of(
        graph.nodes, [&](const Node& node) { return call_has_lasting_effect(index, node); });
  });
  return found;
}

const Value& first_content(const Program& program, const std::string& name) {
  const Value* stored = program.stored(name);
  return stored != nullptr ? *stored : program.graph.attribute(name)->value;
}

}  // namespace

std::string Place::str() const {
  std::string text = kind == Kind::State   ? fmt::format("'{}'", name)
                     : kind == Kind::Input ? fmt::format("user input {}", number)
                                           : fmt::format("output {}", number);
  if (kind != Kind::Output) return text + (call == 0 ? " after the call" : " after a second call");
  return call == 0 ? text : text + " of a second call";
}

RunPlan plan_runs(const Program& before, const Program& after) {
  return {example_arguments(before), has_lasting_effects(before) || has_lasting_effects(after)};
}

Observation observe(const Program& program, const RunPlan& plan, uint64_t random_seed,
                    const Interpreter::Observer& observer) {
  using Kind = Place::Kind;
  Instance instance(program, random_seed);
  Observation seen;
  for (int call = 0; call < (plan.has_effects ? 2 : 1); ++call) {
    std::vector<Value> inputs = plan.inputs;
    if (plan.has_effects) {
      TensorCopier fresh;
      for (Value& input : inputs) fresh.copy_within(input);
    }
    std::vector<Value> outputs = instance.call(inputs, observer);
    // The next call may write to what this one gave.
    TensorCopier snapshot;
    for (size_t i = 0; i < outputs.size(); ++i) {
      if (plan.has_effects) snapshot.copy_within(outputs[i]);
      seen.emplace(Place{call, Kind::Output, i}, Seen{std::move(outputs[i])});
    }
    if (!plan.has_effects) break;
    for (size_t i = 0; i < inputs.size(); ++i) {
      seen.emplace(Place{call, Kind::Input, i},
                   Seen{inputs[i], !same_content(inputs[i], plan.inputs[i])});
    }
    for (const auto& [name, tensor] : instance.state()) {
      const Value& first = first_content(program, name);
      seen.emplace(Place{call, Kind::State, 0, name},
                   same_content(tensor, first) ? Seen{first, false} : Seen{snapshot.copy(tensor)});
    }
  }
  return seen;
}

}  // namespace fxsmith
