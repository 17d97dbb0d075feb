// What a drawing needs of a program. report.json keeps it, so a merged report can draw it again.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

struct SketchNode {
  // `Undefined` stands for a name that is read before any node has it.
  enum class Role : uint8_t { Input, State, Call, Output, Undefined };
  static constexpr std::array<std::string_view, 5> kRoleNames{"input", "state", "call", "output",
                                                              "undefined"};
  Role role = Role::Call;
  std::string name;  // As a diagnostic has it: `true_graph_0.mul` in a subgraph.
  std::string type;
  std::string code;
  std::vector<size_t> operands;  // Positions of earlier nodes.
};

struct Sketch {
  std::vector<SketchNode> nodes;
  size_t left_out = 0;
};

inline constexpr size_t kMostNodesOfFinding = 80;
inline constexpr size_t kMostNodesShown = 2000;

// Takes any program, subgraphs included. Of a large one it keeps the `most` nodes that are nearest
// to `focus`, or to the output if no node has that name.
Sketch sketch_of(const Program& program, std::string_view focus, size_t most);

}  // namespace fxsmith
