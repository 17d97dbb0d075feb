// A serialised graph as the FX graph that PyTorch makes of it.
#pragma once

#include "engine/formats/pt2/value_reader.h"
#include "engine/ir/program.h"

namespace fxsmith::pt2 {

// Fills in the graph of a program whose signature is already read, and notes in its annotations
// the parameter names of unknown operators.
void read_graph(const JsonView& json, SizeReader& sizes, Program& program);

}  // namespace fxsmith::pt2
