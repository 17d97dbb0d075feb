// Order, reachability and liveness over a graph's uses. Nodes are named by their position, and
// uses of names that do not exist are ignored.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/ir/graph.h"

namespace fxsmith {

class Dataflow {
 public:
  explicit Dataflow(const Graph& graph);

  // With one entry for each use.
  std::vector<size_t> operands(size_t node) const;
  std::vector<size_t> users(size_t node) const;
  bool has_users(size_t node) const;

  // For each node, whether it is a root or a root reads it, however indirectly. With the outputs
  // and the effects as roots, this is liveness.
  std::vector<bool> needed_by(const std::vector<size_t>& roots) const;
  // For each node, whether it is a source or reads one, however indirectly.
  std::vector<bool> reached_from(const std::vector<size_t>& sources) const;
  // An order in which definitions precede uses, or nothing if there is a cycle. A graph that is
  // already in such an order keeps it.
  std::optional<std::vector<size_t>> definition_order() const;

 private:
  struct Edges;
  std::shared_ptr<const Edges> edges_;
};

// Whether two graphs are the same up to node names and the order of independent calls.
// Placeholders correspond by position; recorded types count, and subgraphs are compared likewise.
bool isomorphic(const Graph& left, const Graph& right);

}  // namespace fxsmith
