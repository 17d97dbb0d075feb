#include "engine/checks/layout_rules.h"

namespace fxsmith {

bool keeps_dim_order(const TensorType& before, const TensorType& after, Changes::DimOrder promise) {
  const bool channels_last =
      !before.is_contiguous() && (before.is_contiguous(MemoryFormat::ChannelsLast) ||
                                  before.is_contiguous(MemoryFormat::ChannelsLast3d));
  const bool promised = promise == Changes::DimOrder::Kept ||
                        (promise == Changes::DimOrder::KeepsChannelsLast && channels_last);
  return !promised || same_dim_order(before, after);
}

}  // namespace fxsmith
