// What a program exercises, for the reports that say what was tested.
#pragma once

#include <set>
#include <string>

#include "engine/ir/program.h"

namespace fxsmith {

struct Features {
  std::set<std::string> operators;
  std::set<std::string> dtypes;
  std::set<std::string> traits;  // `mutated buffer`, `channels-last`, `second user`, and so on.
};

// Every name that Features::traits may hold.
const std::set<std::string>& all_traits();
// Takes a valid program.
Features features_of(const Program& program);

}  // namespace fxsmith
