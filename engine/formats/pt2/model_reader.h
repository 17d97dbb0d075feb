#pragma once

#include <string>

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

// Everything in `models/model.json`, which is all of a program but its stored values.
Program read_model(const std::string& json);

}  // namespace fxsmith::pt2
