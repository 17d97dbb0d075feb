// Points the generator at what a subject names and requires.
#pragma once

#include "fuzz/campaign/hunting_ground.h"
#include "fuzz/campaign/quarry.h"
#include "fuzz/campaign/supply.h"

namespace fxsmith {

Supply supply_aimed_at(Quarry& quarry, Dialect dialect, const HuntingGround& ground);

}  // namespace fxsmith
