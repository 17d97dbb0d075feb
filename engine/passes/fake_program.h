// A stand-in that a partitioner may do anything to, without harming the real program or copying
// its weights.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// Every state dict entry, and every attribute that is a parameter or a persistent buffer, becomes
// a fake tensor; tied ones stay tied. The constants are the real program's own, by identity.
// Throws InvalidCall if no placeholder records a tensor.
Program get_fake_program(const Program& real);

// Puts the real program's state back into `fake`, by identity. Its other edits stay.
void update_to_real_program(Program& fake, const Program& real);

}  // namespace fxsmith
