// Edits one graph node by node, as a Python pass does, each step in constant time.
#pragma once

#include <list>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/ir/name_scope.h"
#include "engine/ir/program.h"

namespace fxsmith {

// It holds the graph's nodes while it lives, and puts them back when it is destroyed:
//
//   {
//     GraphEditor editor(program);
//     insert_q_dq_pair(editor, editor.node("relu"), params);
//   }
//   check_program(program);
class GraphEditor {
 public:
  explicit GraphEditor(Program& program) : GraphEditor(program, program.graph) {}
  // `graph` is the program's own, or a copy of a subgraph, as `edit_subgraphs` gives.
  GraphEditor(Program& program, Graph& graph);
  GraphEditor(const GraphEditor&) = delete;
  GraphEditor& operator=(const GraphEditor&) = delete;
  ~GraphEditor();

  const Program& program() const { return program_; }
  // References to nodes stay valid. A node's name must stay as it is.
  std::list<Node>& nodes() { return nodes_; }
  // Throws InvalidCall if there is none.
  Node& node(const std::string& name);

  // The insertion point is at first just before the output node. Nodes keep the order in which
  // they are inserted, and none goes among the placeholders at the front.
  void insert_before(const Node& node);
  void insert_after(const Node& node);
  // Adds `node` at the insertion point, under a free name: its own, or one from its target.
  Node& insert(Node node);

  // The `val` that `node` should have. Throws as infer_node does.
  Value infer(const Node& node) const;
  // The same, with a new symbol for a size that depends on data.
  Value infer_new(const Node& node);

  // Every user of `old` but `except` reads `now` instead. The signature follows.
  void replace_uses(const Node& old, const Node& now, const Node* except = nullptr);

 private:
  using Position = std::list<Node>::iterator;
  void record(Position position);

  Program& program_;
  Graph& graph_;
  NameScope names_;
  std::list<Node> nodes_;
  std::unordered_map<std::string, Position> positions_;
  std::unordered_map<std::string, std::vector<Node*>> users_;
  Position point_;
  Position body_;  // The first node that is no placeholder.
};

}  // namespace fxsmith
