// Small edits that several passes need.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// How often each top-level node is read, by another node or by a preserved module signature.
using UseCounts = std::unordered_map<std::string, size_t>;
UseCounts count_uses(const Program& program);

// Keeps the nodes at whose position `kept` is true. Says whether any went.
bool keep_nodes(Graph& graph, const std::vector<bool>& kept);

struct NewInput {
  InputSpec spec;
  Value val;
};
// Adds lifted inputs, each after the inputs of its own kind and constants just before the first
// user input, and moves all placeholders to the front. It stores nothing.
void add_lifted_inputs(Program& program, const std::vector<NewInput>& inputs);

}  // namespace fxsmith
