// Which nodes of a graph may share memory, as far as the operators' traits tell.
#pragma once

#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Nodes are named by position. Those that may share memory form a group, named by one of them.
// It errs towards sharing: an unknown operator may return and write any of its operands.
class Aliasing {
 public:
  // With the program, stored tensors that share storage are grouped, and write-backs are writes.
  explicit Aliasing(const Graph& graph, const Program* program = nullptr);

  size_t group(size_t node) const { return groups_[node]; }
  // The nodes that write to the group of `node`, in order. Write-backs happen at the output node.
  const std::vector<size_t>& writers(size_t node) const { return writers_[group(node)]; }
  bool is_written(size_t node) const { return !writers(node).empty(); }
  // The operands that a node writes to.
  const std::vector<size_t>& written_by(size_t node) const { return written_[node]; }

 private:
  size_t find(size_t node);
  void join(size_t left, size_t right);
  void join_stored(const Graph& graph, const NodeIndex& index, const Program* program);
  void add_call(const Graph& graph, const NodeIndex& index, size_t position);
  void add_write_backs(const Program& program, const NodeIndex& index);

  std::vector<size_t> groups_;
  std::vector<std::vector<size_t>> written_;
  std::vector<std::vector<size_t>> writers_;
};

}  // namespace fxsmith
