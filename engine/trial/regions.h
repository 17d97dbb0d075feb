// Judges a real model where it changed. Both programs are cut at the nodes that the pass left
// alone, and the regions between are run on the values that the model really feeds them. So noise
// does not add up over a hundred layers, and a small error is not lost under a later quantisation.
//
// A region that differs is only a suspect, since a pass may move a factor or a permutation past
// its edge. The whole program, or the pass on an excerpt around it, has to show the fault.
#pragma once

#include "engine/trial/comparison.h"
#include "engine/trial/cut.h"

namespace fxsmith {

// Whether it is worth judging and reducing by regions.
bool is_large(const Program& program);

struct Region {
  Positions before;  // Its calls, or the node at its edge if it has none.
  std::string node;  // What gives its result after the pass.
};

struct JudgedRegions {
  std::vector<Region> suspects;
  ElementCount elements;
};

// One of each kind first, and those that hold `node` of `after` before all.
std::vector<Region> changed_regions(const Program& before, const Program& after,
                                    std::string_view node);
// Regions that cannot be run are no suspects, and count no element.
JudgedRegions judge_regions(const Program& before, const Program& after, Executor& executor,
                            const Changes& changes);

// Programs of a few calls of `source`, with its real values, around what became the region of
// `before`. The smallest comes first.
std::vector<Program> excerpts_around(const Region& region, const Program& before,
                                     const Runnable& source);

}  // namespace fxsmith
