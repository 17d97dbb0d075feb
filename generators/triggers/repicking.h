#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

// Lets a call's operator pick its arguments anew, around the operands that it has, and takes over
// those that fill a gap. It takes over each other literal with the odds `boldness`, unless a
// condition holds it, and with `with_operands` the types of the other operands too.
void pick_again(Trigger& trigger, const std::string& name, double boldness, bool with_operands,
                const Workshop& shop);

}  // namespace fxsmith
