// What a case may leave out. The reader fills these in, and the writer omits what equals them.
#pragma once

#include <optional>

#include "engine/formats/case/errors.h"
#include "engine/ir/program.h"
#include "engine/ops/inference.h"

namespace fxsmith::cases {

// The words for each kind, in the order of its enum.
const Words& input_kind_words();
const Words& output_kind_words();
const Words& attribute_role_words();
// What may stand after the `=` of a line in place of a function.
const Words& statement_words();

// The `val` of a get_attr or a call, from the nodes before it. Absent where it cannot be inferred.
std::optional<Value> derived_val(const Graph& graph, const Node& node, const NodeLookup& earlier);
std::string derived_output_name(const NodeLookup& earlier);
// The class in an object's spec.
std::string derived_class_name(InputKind kind, const Node& placeholder);
bool has_module_stack(NodeKind kind);

bool derived_lifted(const Graph& graph);
Dialect derived_dialect(const Graph& graph);
CallSpec derived_call_spec(const Signature& signature);

}  // namespace fxsmith::cases
