// Writes to buffers and inputs: in-place calls in the aten dialect, mutation outputs in core.
// Each of these throws as Workbench::add_call does.
#pragma once

#include "generators/workbench.h"

namespace fxsmith {

// Gives a buffer or a user input a new value: one that is there, or `update` of its old one.
void add_state_update(Workbench& bench, const Operator* update);
// `target` is a buffer or a user input, and `value` has its dtype and sizes.
void add_assignment(Workbench& bench, SlotId target, SlotId value);
// Calls an in-place operator on any value that may be written, intermediate ones and views too.
void add_in_place_call(Workbench& bench, const Operator& in_place);

}  // namespace fxsmith
