#pragma once

#include "engine/formats/case/scenario.h"
#include "engine/formats/case/value_parser.h"

namespace fxsmith::cases {

// The keys `calls`, `scripted_pass` and `expect` of a case.
Scenario read_scenario(const Yaml& yaml, Scope& scope);

}  // namespace fxsmith::cases
