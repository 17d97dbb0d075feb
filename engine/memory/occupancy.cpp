#include "engine/memory/occupancy.h"

#include <algorithm>
#include <bit>

namespace fxsmith {

Occupancy::Occupancy(const std::vector<PlannedTensor>& tensors)
    : ranges_(tensors.size()), ranks_(tensors.size()) {
  for (TensorId id = 0; id < tensors.size(); ++id) {
    if (!tensors[id].occupies_arena()) continue;
    const Address begin = *tensors[id].address;
    ranges_[id] = {begin, {begin.arena, tensors[id].end()}};
    sorted_.push_back(id);
  }
  std::ranges::sort(sorted_, {}, [&](TensorId id) { return std::pair(ranges_[id].begin, id); });
  for (size_t rank = 0; rank < sorted_.size(); ++rank) ranks_[sorted_[rank]] = rank;
  ends_.resize(2 * std::bit_ceil(sorted_.size()));
}

void Occupancy::set_leaf(size_t rank, Address end) {
  size_t node = (ends_.size() / 2) + rank;
  ends_[node] = end;
  for (node /= 2; node > 0; node /= 2) {
    ends_[node] = std::max(ends_[2 * node], ends_[(2 * node) + 1]);
  }
}

void Occupancy::add(TensorId tensor) { set_leaf(ranks_[tensor], ranges_[tensor].end); }

std::vector<TensorId> Occupancy::take_overlapping(TensorId tensor) {
  const auto [begin, end] = ranges_[tensor];
  const size_t leaves = ends_.size() / 2;
  std::vector<TensorId> taken;
  while (ends_[1] > begin) {
    // Of the members that end past `begin`, the one that starts first.
    size_t node = 1;
    while (node < leaves) node = ends_[2 * node] > begin ? 2 * node : (2 * node) + 1;
    const TensorId member = sorted_[node - leaves];
    if (ranges_[member].begin >= end) break;
    taken.push_back(member);
    set_leaf(node - leaves, {});
  }
  return taken;
}

}  // namespace fxsmith
