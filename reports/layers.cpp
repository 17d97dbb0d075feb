#include "reports/layers.h"

#include <algorithm>
#include <limits>

namespace fxsmith {
namespace {

constexpr double kGapInRow = 16;
constexpr int kOrderingSweeps = 4;
constexpr int kStraighteningSweeps = 4;

void assign_rows(std::vector<LayerItem>& boxes) {
  std::vector<size_t> first_use(boxes.size(), std::numeric_limits<size_t>::max());
  for (LayerItem& box : boxes) {
    std::ranges::sort(box.above);
    box.above.erase(std::ranges::unique(box.above).begin(), box.above.end());
    for (const size_t operand : box.above) box.row = std::max(box.row, boxes[operand].row + 1);
    for (const size_t operand : box.above) {
      first_use[operand] = std::min(first_use[operand], box.row);
    }
  }
  for (size_t at = 0; at < boxes.size(); ++at) {
    if (boxes[at].above.empty() && first_use[at] < boxes.size()) boxes[at].row = first_use[at] - 1;
  }
}

void add_lanes(std::vector<LayerItem>& items) {
  // For each box, itself and then its lanes, row by row.
  std::vector<std::vector<size_t>> chains(items.size());
  for (size_t at = 0; at < chains.size(); ++at) {
    chains[at] = {at};
    std::vector<size_t> above = items[at].above;
    for (size_t& operand : above) {
      std::vector<size_t>& chain = chains[operand];
      const size_t span = items[at].row - items[operand].row;
      while (chain.size() < span) {
        items.push_back({.above = {chain.back()}, .row = items[operand].row + chain.size()});
        chain.push_back(items.size() - 1);
      }
      operand = chain[span - 1];
    }
    items[at].above = std::move(above);
  }
}

class RowPlacer {
 public:
  explicit RowPlacer(std::vector<LayerItem>& items) : items_(items), below_(items.size()) {
    for (size_t at = 0; at < items.size(); ++at) {
      rows_.resize(std::max(rows_.size(), items[at].row + 1));
      rows_[items[at].row].push_back(at);
      for (const size_t operand : items[at].above) below_[operand].push_back(at);
    }
  }

  size_t place_all() {
    for (int sweep = 0; sweep < kOrderingSweeps + kStraighteningSweeps; ++sweep) {
      for (std::vector<size_t>& row : rows_) place(row, true, sweep < kOrderingSweeps);
      for (size_t row = rows_.size(); row-- > 0;) place(rows_[row], false, sweep < kOrderingSweeps);
    }
    return rows_.size();
  }

 private:
  void place(std::vector<size_t>& row, bool downwards, bool may_reorder) {
    for (const size_t at : row) {
      const std::vector<size_t>& neighbours = downwards ? items_[at].above : below_[at];
      double sum = 0;
      for (const size_t neighbour : neighbours) sum += items_[neighbour].x;
      if (!neighbours.empty()) items_[at].x = sum / static_cast<double>(neighbours.size());
    }
    if (may_reorder) {
      std::ranges::sort(row, {}, [&](size_t at) { return std::pair(items_[at].x, at); });
    }
    spread(row);
  }

  // The least movement, in squares, after which none overlap: items that collide move as a block.
  void spread(const std::vector<size_t>& row) {
    struct Block {
      double total_shift;
      size_t count;
      double shift() const { return total_shift / static_cast<double>(count); }
    };
    std::vector<Block> blocks;
    double packed = 0;
    for (const size_t at : row) {
      LayerItem& item = items_[at];
      const double wanted = std::exchange(item.x, packed + (item.width / 2));
      packed += item.width + kGapInRow;
      Block block{wanted - item.x, 1};
      for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back()) {
        block = {block.total_shift + blocks.back().total_shift, block.count + blocks.back().count};
      }
      blocks.push_back(block);
    }
    auto next = row.begin();
    for (const Block& block : blocks) {
      for (size_t i = 0; i < block.count; ++i) items_[*next++].x += block.shift();
    }
  }

  std::vector<LayerItem>& items_;
  std::vector<std::vector<size_t>> below_;
  std::vector<std::vector<size_t>> rows_;
};

}  // namespace

Layers lay_out(std::vector<LayerItem> boxes) {
  assign_rows(boxes);
  add_lanes(boxes);
  Layers layers{.items = std::move(boxes)};
  layers.rows = RowPlacer(layers.items).place_all();
  double left = std::numeric_limits<double>::infinity();
  for (const LayerItem& item : layers.items) left = std::min(left, item.x - (item.width / 2));
  for (LayerItem& item : layers.items) {
    item.x -= left;
    layers.width = std::max(layers.width, item.x + (item.width / 2));
  }
  return layers;
}

}  // namespace fxsmith
