// `unlift`: lifted inputs become attributes, and mutation outputs in-place copies.
#pragma once

#include "engine/passes/pass.h"

namespace fxsmith {

// Values move out of `state_dict` and `constants`; an attribute's role says what each was.
// Throws Refusal for effect tokens and gradient outputs.
bool unlift(Program& program);
// The state dict of the program as a module: its own table, and the attributes that are
// parameters or persistent buffers.
NameMap<Value> module_state_dict(const Program& program);
Pass unlift_pass();

}  // namespace fxsmith
