// What all kinds of normalization share.
#pragma once

#include "engine/ops/math/families.h"
#include "engine/ops/math/lanes.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {

// One entry for each lane.
struct Statistics {
  std::vector<double> means;
  std::vector<double> variances;

  static Statistics of(Lanes<double>& lanes);
  std::vector<double> inverse_deviations(double eps) const;
};

// Standardises the lanes, then applies the entries of the call's weight and bias that
// `channel(lane, position)` names.
void normalize(const Arguments& args, Lanes<double>& lanes, const Statistics& statistics,
               double eps, const std::function<size_t(size_t, size_t)>& channel);

// Fills the second and third results, where there are any.
void store_statistics(const Statistics& statistics, double eps, Results results);

// Of weight, bias and running statistics, those that the call has.
void require_per_channel(const Arguments& args, const SymInt& channels);

void pick_affine(Picked& call, DType dtype, const Sizes& sizes);
void pick_eps(Picked& call);

}  // namespace fxsmith::math
