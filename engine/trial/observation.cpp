#include "engine/trial/observation.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// Long enough for a small cache or counter to wrap around.
constexpr size_t kCallsWithState = 16;
constexpr size_t kStateBytesKept = size_t{1} << 28U;

bool call_has_lasting_effect(const NodeIndex& index, const Node& node) {
  if (!node.is_call()) return false;
  const Operator* op = find_operator(node.target);
  if (op == nullptr || op->has(Trait::Random)) return true;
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

}  // namespace

std::string Place::str() const {
  const std::string text = kind == Kind::State   ? fmt::format("'{}'", name)
                           : kind == Kind::Input ? fmt::format("user input {}", number)
                                                 : fmt::format("output {}", number);
  const std::string later = call == 1 ? "a second call" : fmt::format("call {}", call + 1);
  if (kind != Kind::Output) return text + " after " + (call == 0 ? "the call" : later);
  return call == 0 ? text : text + " of " + later;
}

RunPlan RunPlan::with_calls(int calls) const {
  RunPlan plan = *this;
  plan.least_calls = plan.most_calls = calls;
  return plan;
}

RunPlan plan_runs(const Program& before, const Program& after) {
  size_t buffer_bytes = 1;
  for (const InputSpec& spec : before.signature.inputs) {
    const Value* stored = spec.kind == InputKind::Buffer ? before.stored(spec.target) : nullptr;
    if (stored != nullptr && stored->is<Tensor>())
      buffer_bytes += storage_bytes_needed(stored->type());
  }
  return {.inputs = example_arguments(before),
          .has_effects = has_lasting_effects(before) || has_lasting_effects(after),
          .most_calls = static_cast<int>(
              std::clamp<size_t>(kStateBytesKept / buffer_bytes, 2, kCallsWithState))};
}

const Value* first_content(const Place& place, const Program& program, const RunPlan& plan) {
  if (place.kind == Place::Kind::Output) return nullptr;
  if (place.kind == Place::Kind::Input) return &plan.inputs.at(place.number);
  if (const Value* stored = program.stored(place.name)) return stored;
  const Attribute* attribute = program.graph.attribute(place.name);
  return attribute != nullptr ? &attribute->value : nullptr;
}

}  // namespace fxsmith
