// The tensors of a plan whose bytes are in use, searchable by overlap.
#pragma once

#include <vector>

#include "engine/memory/plan.h"

namespace fxsmith {

// Each operation takes logarithmic time for each tensor that it gives. Members may overlap each
// other, as the results of two branches do.
class Occupancy {
 public:
  explicit Occupancy(const std::vector<PlannedTensor>& tensors);

  // Both take only tensors that occupy an arena.
  void add(TensorId tensor);
  // Removes and gives the members that share a byte with `tensor`, which may be one of them.
  std::vector<TensorId> take_overlapping(TensorId tensor);

 private:
  void set_leaf(size_t rank, Address end);

  struct Range {
    Address begin;
    Address end;
  };
  std::vector<Range> ranges_;     // By tensor.
  std::vector<TensorId> sorted_;  // By first byte.
  std::vector<size_t> ranks_;     // Each tensor's position in that order.
  // A binary tree over that order, with the last end of a member below each of its nodes.
  std::vector<Address> ends_;
};

}  // namespace fxsmith
