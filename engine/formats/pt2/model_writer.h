#pragma once

#include <string>

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

// The text of `models/model.json`, for a program in loadable_form.
std::string model_json(const Program& program);

}  // namespace fxsmith::pt2
