// Equality of programs by content, names included. For equality up to naming, see `isomorphic`.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// As ==, but tensors compare by type and bits, objects by class and payload, graphs by content.
bool same_content(const Value& left, const Value& right);
// Nodes with their recorded `val`, and attributes. Other metadata does not count.
bool same_graph(const Graph& left, const Graph& right);
// Graph, signature, state, call specs and symbols. Example inputs and annotations do not count.
bool same_program(const Program& left, const Program& right);

}  // namespace fxsmith
