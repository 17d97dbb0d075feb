// Answers an operator's requests for arguments from the values on a workbench.
#pragma once

#include "engine/ops/schema.h"
#include "generators/workbench.h"

namespace fxsmith {

// Arguments for `op`, with new sources where none of `preferred` fits. Bold ones are often unusual.
NamedValues pick_arguments(Workbench& bench, const Operator& op, std::vector<SlotId> preferred,
                           bool is_bold);

// Adds a call of `op` with arguments of its own picking. Each request takes the first of
// `preferred` that fits it and is not yet taken. Throws as Workbench::add_call does, and
// Unsupported if the call does not read the first of `preferred`.
SlotId add_picked_call(Workbench& bench, const Operator& op, std::vector<SlotId> preferred = {});

// The arguments of `call`, which reads values of the bench, with one literal changed to another of
// the operator's picking. Its operands stay, so a pattern that a pass matches by them stays too.
Schema::Call with_another_argument(Workbench& bench, const Operator& op, const Node& call);

// Whether the operator's own pick asks for a tensor of this operand's dtype. It adds nothing.
bool may_take(Workbench& bench, const Operator& op, SlotId operand);

// A value of the program that fits, or a new source that does.
SlotId pick_operand(Workbench& bench, const Want& want, bool is_main);
// An int, or a node that computes the symbolic `size` from the inputs' sizes.
Value size_argument(Workbench& bench, const SymInt& size);

// Adds a call that reads `operand` and gives a new tensor of the same type. `first_choice` is
// tried before the usual elementwise operators.
SlotId add_type_preserving_call(Workbench& bench, SlotId operand,
                                const Operator* first_choice = nullptr);

// Adds a call that reads a tensor whose size depends on data, and that suits every such size.
void add_consumer(Workbench& bench, SlotId tensor);

// Makes the newest call, `call`, again on the same operands, with the same or with new arguments,
// then a call that reads both results: what a pass that merges or shares work looks for.
void add_twin_call(Workbench& bench, SlotId call);

}  // namespace fxsmith
