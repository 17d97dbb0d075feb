// Infers a node's metadata again from that of its operands.
#pragma once

#include <functional>

#include "engine/ir/graph.h"
#include "engine/ops/operator.h"

namespace fxsmith {

// Finds the node of a name, or gives null.
using NodeLookup = std::function<const Node*(const std::string&)>;

// What `node` stands for as an argument: its recorded `val`, or for a get_attr its attribute's.
// Throws Unsupported if there is neither.
Value operand_metadata(const Graph& graph, const Node& node);

// The `val` that a get_attr or a call should have. Throws Unsupported when that cannot be told,
// SchemaMismatch or InvalidCall when the arguments are wrong.
Value infer_node(const Graph& graph, const Node& node, const NodeLookup& lookup);
Value infer_node(const Graph& graph, const Node& node, const NodeIndex& index);

// Gives each size in `inferred` that depends on data a new symbol `uN`, with a range from 0 up.
void name_data_dependent_sizes(Value& inferred, SymbolRanges& symbols);

// Whether a call must stay although nothing reads its result: it writes, asserts, draws random
// numbers, is unknown, or runs a subgraph of `graph` that does.
bool has_effect(const Graph& graph, const Node& node, const NodeIndex& index);
// This one searches the graph; give an index in a loop.
bool has_effect(const Graph& graph, const Node& node);

}  // namespace fxsmith
