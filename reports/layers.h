// Places a graph without cycles in rows, with every edge pointing down.
//
// A box sits one row below its lowest operand, and one with no operand just above its first user.
// A value that skips rows gets a lane through each, which its edges share. Sweeps down and up then
// order each row by the mean position of its neighbours, and move it as near to them as fits.
#pragma once

#include <cstddef>
#include <vector>

namespace fxsmith {

struct LayerItem {
  double width = 0;           // Zero for a lane.
  std::vector<size_t> above;  // The items that lead to it.
  size_t row = 0;
  double x = 0;  // Of its middle.
};

struct Layers {
  // The boxes in their order, then the lanes. Here, `above` names only items of the row above.
  std::vector<LayerItem> items;
  size_t rows = 0;
  double width = 0;
};

// Each box has its width, and earlier boxes in `above`.
Layers lay_out(std::vector<LayerItem> boxes);

}  // namespace fxsmith
