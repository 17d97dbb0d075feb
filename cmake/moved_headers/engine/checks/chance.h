// The path under which this was released, and what it declared beside that.
#pragma once

#include "engine/ir/diagnostic.h"
#include "engine/trial/chance.h"
#include "engine/trial/distributions.h"

namespace fxsmith {

inline Diagnostics compare_randomness(const Program& before, const Program& after,
                                      const RunPlan& plan, const std::set<Place>& random) {
  const Draws draws =
      compare_draws({reference_executor(), before}, {reference_executor(), after}, plan, random);
  if (!draws.wrong) return {};
  return {{"result/random", "", "expected " + draws.wrong->place.str() + " " + draws.wrong->text}};
}

}  // namespace fxsmith
