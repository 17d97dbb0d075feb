// The functions that a case's `calls` can name, on fxsmith's own systems.
#pragma once

#include <functional>
#include <vector>

#include "conformance/implementation.h"
#include "engine/adapters/input_adapter.h"
#include "engine/adapters/output_adapter.h"
#include "engine/ir/errors.h"
#include "engine/passes/constant_map.h"
#include "engine/passes/graph_builder.h"

namespace fxsmith {

// What the calls of one case share.
struct CallSession {
  std::optional<Program> current;
  std::optional<Program> real;  // While `current` is its fake.
  ConstantMap constant_map;
  GraphBuilder builder;
  InputAdapter input_adapter;
  OutputAdapter output_adapter;

  // These throw InputError: the case itself is wrong, and no `raises` may excuse that.
  Program& program();
  Program& real_program();
  // A node of a subgraph is named after its path, and `owner` becomes that subgraph.
  const Node& node(const Value& ref, const Graph** owner = nullptr);
};

struct CaseFunction {
  // One value for each parameter, None where an optional one is left out. A function that takes
  // anything gets the tuple of arguments and the dict of keywords.
  using Body = std::function<Value(CallSession&, const std::vector<Value>&)>;
  std::string_view name;
  std::string_view parameters;  // As in Python.
  Body body;
};
void add_program_functions(std::vector<CaseFunction>& functions);
void add_adapter_functions(std::vector<CaseFunction>& functions);

// Named tuples are dicts on the side of the case. See kNamedTupleKey.
PyTree tree_of_value(const Value& value);
Value value_of_tree(const PyTree& tree);
CallArguments call_of_values(const Value& args, const Value& kwargs);
// `a, /, b=1, *rest, c, **more`
PySignature parse_signature(std::string_view parameters);

// Throws cases::TextError if there is no such function, or the arguments do not bind.
void check_call_form(const UtilityCall& call);
Performance perform_natively(const Case& source);

}  // namespace fxsmith
