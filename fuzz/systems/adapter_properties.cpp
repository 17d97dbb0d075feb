#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"
#include "engine/interpreter/interpreter.h"
#include "engine/ir/equality.h"
#include "fuzz/systems/properties.h"
#include "fuzz/systems/python_values.h"

namespace fxsmith {
namespace {

Violation flatten_and_unflatten_round_trip(Choices& choices, const Systems& systems) {
  const PyTree tree = any_pytree(choices, true);
  const Flattened flat = systems.flatten(tree);
  const PyTree back = unflatten(flat.leaves, flat.spec);
  return back == tree ? Violation() : fmt::format("{} came back as {}", tree.str(), back.str());
}

Violation validation_follows_the_first_call(Choices& choices, const Systems& systems) {
  const PyTree first = any_pytree(choices, false, 2);
  const PyTree other = any_pytree(choices, false, 2);
  OutputAdapter adapter({output_steps::flatten_and_validate()});
  const size_t leaves = adapter.apply(first).children.size();
  const bool agree = specs_agree(systems.flatten(other).spec, systems.flatten(first).spec);
  try {
    if (adapter.apply(other).children.size() == leaves && agree) return {};
  } catch (const InvalidCall&) {
    if (!agree && adapter.apply(PyTree::list({first})).children.size() == leaves) return {};
  }
  return fmt::format("{} is judged wrongly after {}", other.str(), first.str());
}

Violation binding_places_each_argument_once(Choices& choices, const Systems& systems) {
  const PySignature signature = any_signature(choices);
  const CallArguments call = any_call(choices, signature);
  CallArguments bound;
  try {
    bound.kwargs = signature.bind(call);
  } catch (const InvalidCall&) {
    return {};  // Which calls are refused is tested against Python itself.
  }
  const std::vector<Value> placed = systems.flatten(bound.tree()).leaves;
  const bool once_each = std::ranges::all_of(flatten(call.tree()).leaves, [&](const Value& given) {
    return std::ranges::count(placed, given) == 1;
  });
  if (once_each && std::ranges::equal(bound.kwargs, signature.parameters(), {}, &Keyword::name,
                                      &PyParameter::name)) {
    return {};
  }
  return fmt::format("{} binds {} as {}", signature.str(), call.tree().str(), bound.tree().str());
}

CallArguments example_call(const Program& program) {
  const PyTree tree = unflatten(example_arguments(program), program.call_spec.inputs);
  CallArguments call{tree.children.at(0).children};
  const PyTree& keywords = tree.children.at(1);
  for (size_t i = 0; i < keywords.keys.size(); ++i) {
    call.kwargs.push_back({keywords.keys[i], keywords.children[i]});
  }
  return call;
}

// Calls the bare graph as a runtime would, and the module as its user would.
Violation adapted_values_fit_the_graph(Choices& choices, const Systems& systems) {
  const Program program = any_program(choices, false);
  const Program bare = with_own_weights(program);
  InputAdapter adapter({input_steps::flatten_and_validate(), systems.prepend_state(bare)});
  const std::vector<Value> inputs = flatten(PyTree::list(adapter.apply(example_call(bare)))).leaves;
  const auto fits = [](const Value& input, const Node* placeholder) {
    const TensorType* type = placeholder->tensor_type();
    return type == nullptr || (input.is_tensor() && same_dtype_and_sizes(*type, input.type()));
  };
  if (!std::ranges::equal(inputs, bare.graph.placeholders(), fits)) {
    return fmt::format("{} does not fit the placeholders", Value::list(inputs).str());
  }
  std::vector<Value> results = Interpreter().run(bare.graph, inputs);
  const std::vector<Value> outputs =
      Instance(program).call(example_arguments(with_own_weights(program)));
  OutputAdapter flattener({output_steps::flatten()});
  const PyTree adapted = flattener.apply(unflatten(outputs, program.call_spec.outputs));
  results.erase(results.begin(), results.end() - std::ssize(outputs));
  // A write-back may reach an output that is a view, and the bare graph makes none.
  const bool mutates = results.size() < program.signature.outputs.size();
  const auto agrees = [&](const Value& result, const PyTree& output) {
    return mutates ? metadata_of(result) == metadata_of(output.leaf)
                   : same_content(result, output.leaf);
  };
  if (std::ranges::equal(results, adapted.children, agrees)) return {};
  return "the graph gives other results for the adapted inputs than the module does";
}

}  // namespace

std::vector<SystemProperty> adapter_properties() {
  return {{"flatten and unflatten round-trip", flatten_and_unflatten_round_trip},
          {"validation follows the first call", validation_follows_the_first_call},
          {"binding places each argument once", binding_places_each_argument_once},
          {"adapted inputs fit the placeholders", adapted_values_fit_the_graph}};
}

}  // namespace fxsmith
