// A method on its way from the file to a plan. A tensor's id is the number of its slot, which
// ExecuTorch's own tools call its value; a slot that is no tensor has an empty one.
#pragma once

#include <vector>

#include "engine/formats/pte/archive.h"
#include "engine/ir/diagnostic.h"
#include "engine/memory/plan.h"

namespace fxsmith::pte {

struct DecodedInstruction {
  PlanStep step;
  std::string kernel;
  std::optional<size_t> jump;  // Where it goes if its condition is false.
  bool always_jumps = false;
  bool is_call = false;
  bool is_delegate = false;
  bool is_view = false;
  bool is_custom = false;  // It may write to its operands.
  // It stores one row of `reads[0]`, for each iteration of the loop around it.
  bool stacks_row = false;
  // These may be read or written. A delegate's operands and results are one list, and a backend's
  // kernel takes its scratch memory as an operand.
  std::vector<TensorId> undecided;
};

struct MethodDraft {
  Plan plan;                             // Without steps.
  std::vector<const TensorSlot*> slots;  // Null where there is no tensor.
  std::vector<TensorId> outputs;
  std::vector<DecodedInstruction> code;
};

MethodDraft decode_method(VerifiedArchive& archive, const Method& method);
// The calls that ExecuTorch's own kernels fail. Before views are replaced by their bases.
Diagnostics rejected_dim_orders(const MethodDraft& draft);
// Tells state, views and results apart, which the file does not.
void settle_roles(MethodDraft& draft);
// Turns jumps into branches and loops. Throws InputError if they do not nest.
Plan structure_method(MethodDraft draft);

}  // namespace fxsmith::pte
