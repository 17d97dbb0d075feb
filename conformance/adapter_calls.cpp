// The adapters, and the pieces of Python that they stand on, for cases.
#include <algorithm>

#include "conformance/native_calls.h"
#include "engine/interpreter/interpreter.h"

namespace fxsmith {
namespace {

using CallValues = const std::vector<Value>&;

Value list_of_trees(std::vector<PyTree> trees) {
  return value_of_tree(PyTree::list(std::move(trees)));
}

CaseFunction input_step(std::string_view name, std::string_view parameters,
                        std::function<InputStep(CallSession&, CallValues)> make) {
  return {name, parameters, [make = std::move(make)](CallSession& session, CallValues given) {
            session.input_adapter.append(make(session, given));
            return Value();
          }};
}

CaseFunction input_step(std::string_view name, InputStep (*make)()) {
  return input_step(name, "", [make](CallSession&, CallValues) { return make(); });
}

CaseFunction input_step(std::string_view name, InputStep (*make)(const Program&)) {
  return input_step(name, "",
                    [make](CallSession& session, CallValues) { return make(session.program()); });
}

CaseFunction output_step(std::string_view name, std::function<OutputStep(CallSession&)> make) {
  return {name, "", [make = std::move(make)](CallSession& session, CallValues) {
            session.output_adapter.append(make(session));
            return Value();
          }};
}

CaseFunction output_step(std::string_view name, OutputStep (*make)()) {
  return output_step(name, [make](CallSession&) { return make(); });
}

// Stands for a step of the user's own.
InputStep reverse_arguments() {
  return [](CallArguments call) {
    std::ranges::reverse(call.args);
    return call;
  };
}

void add_steps(std::vector<CaseFunction>& functions) {
  namespace in = input_steps;
  const auto bind = [](CallSession&, CallValues given) {
    return in::bind(parse_signature(given[0].as<std::string>()));
  };
  const auto lift = [](CallSession&, CallValues given) {
    std::vector<Tensor> tensors;
    for (const Value& item : given[0].items()) tensors.push_back(item.as<Tensor>());
    return in::lift_parameters_and_buffers(std::move(tensors));
  };
  const auto mutated = [](CallSession& session) {
    return output_steps::prepend_mutated_buffers(session.program());
  };
  functions.insert(
      functions.end(),
      {input_step("input_step.bind", "signature", bind),
       input_step("input_step.merge_kwargs", in::merge_kwargs),
       input_step("input_step.lift_parameters_and_buffers", "tensors", lift),
       input_step("input_step.complex_to_real", in::complex_to_real),
       input_step("input_step.remove_none", in::remove_none),
       input_step("input_step.remove_non_tensors", in::remove_non_tensors),
       input_step("input_step.flatten_and_validate", in::flatten_and_validate),
       input_step("input_step.prepend_state", in::prepend_state),
       input_step("input_step.prepend_state_in_signature_order",
                  in::prepend_state_in_signature_order),
       input_step("input_step.reverse", reverse_arguments),
       output_step("output_step.flatten", output_steps::flatten),
       output_step("output_step.complex_to_real", output_steps::complex_to_real),
       output_step("output_step.flatten_and_validate", output_steps::flatten_and_validate),
       output_step("output_step.prepend_mutated_buffers", mutated)});
}

std::vector<PyTree> adapted_inputs(CallSession& session, CallValues given) {
  return session.input_adapter.apply(call_of_values(given[0], given[1]));
}

Value call_graph_for_case(CallSession& session, CallValues given) {
  Value inputs = list_of_trees(adapted_inputs(session, given));
  TensorCopier().copy_within(inputs);
  return Value::list(Interpreter().run(session.program().graph, inputs.items()));
}

Value bind_for_case(CallSession& /*session*/, CallValues given) {
  const PySignature signature = parse_signature(given[0].as<std::string>());
  const CallArguments bound{.kwargs = signature.bind(call_of_values(given[1], given[2]))};
  return value_of_tree(bound.tree().children[1]);
}

}  // namespace

void add_adapter_functions(std::vector<CaseFunction>& functions) {
  add_steps(functions);
  functions.push_back(
      {"adapt_inputs", "*args, **kwargs", [](CallSession& session, CallValues given) {
         return list_of_trees(adapted_inputs(session, given));
       }});
  functions.push_back({"adapt_outputs", "outputs", [](CallSession& session, CallValues given) {
                         return value_of_tree(
                             session.output_adapter.apply(tree_of_value(given[0])));
                       }});
  functions.push_back({"call_graph", "*args, **kwargs", call_graph_for_case});
  functions.push_back({"bind", "signature, args=(), kwargs={}", bind_for_case});
  functions.push_back({"tree_leaves", "tree", [](CallSession&, CallValues given) {
                         return Value::list(flatten(tree_of_value(given[0])).leaves);
                       }});
  functions.push_back({"same_tree_spec", "left, right", [](CallSession&, CallValues given) {
                         return flatten(tree_of_value(given[0])).spec ==
                                flatten(tree_of_value(given[1])).spec;
                       }});
  functions.push_back(
      {"view_as_real", "tensor", [](CallSession&, CallValues given) {
         return input_steps::complex_to_real()({.args = {tree_of_value(given[0])}}).args[0].leaf;
       }});
}

PyTree tree_of_value(const Value& value) {
  PyTree tree;
  if (const auto* sequence = value.get_if<Sequence>()) {
    tree.kind = sequence->is_tuple ? PyTree::Kind::Tuple : PyTree::Kind::List;
    for (const Value& item : sequence->items) tree.children.push_back(tree_of_value(item));
  } else if (const auto* dict = value.get_if<Dict>()) {
    tree.kind = PyTree::Kind::Dict;
    for (const auto& [key, item] : dict->entries) {
      if (key == kNamedTupleKey) {
        tree.kind = PyTree::Kind::NamedTuple;
        tree.type_name = item.as<std::string>();
        continue;
      }
      tree.keys.push_back(key);
      tree.children.push_back(tree_of_value(item));
    }
  } else {
    tree.leaf = value;
  }
  return tree;
}

Value value_of_tree(const PyTree& tree) {
  if (tree.is_leaf()) return tree.leaf;
  if (tree.kind == PyTree::Kind::Tuple || tree.kind == PyTree::Kind::List) {
    Sequence sequence{.is_tuple = tree.kind == PyTree::Kind::Tuple};
    for (const PyTree& child : tree.children) sequence.items.push_back(value_of_tree(child));
    return sequence;
  }
  Dict dict;
  if (tree.kind == PyTree::Kind::NamedTuple) {
    dict.entries.push_back({std::string(kNamedTupleKey), tree.type_name});
  }
  for (size_t i = 0; i < tree.children.size(); ++i) {
    dict.entries.push_back({tree.keys.at(i), value_of_tree(tree.children[i])});
  }
  return dict;
}

CallArguments call_of_values(const Value& args, const Value& kwargs) {
  CallArguments call;
  for (const Value& item : args.items()) call.args.push_back(tree_of_value(item));
  for (const auto& [name, item] : kwargs.as<Dict>().entries) {
    call.kwargs.push_back({name, tree_of_value(item)});
  }
  return call;
}

}  // namespace fxsmith
