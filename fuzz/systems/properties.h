// What must hold of the five systems, each written once for RapidCheck and for libFuzzer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/adapters/input_adapter.h"
#include "engine/adapters/output_adapter.h"
#include "engine/ops/choices.h"
#include "engine/passes/fake_program.h"
#include "engine/passes/lift_constants.h"
#include "engine/passes/pass_utilities.h"
#include "engine/passes/to_out_variant.h"
#include "engine/passes/unlift.h"

namespace fxsmith {

// The implementations that the properties call. A test swaps one for a faulty one.
struct Systems {
  using Metadata = std::optional<Value>;

  PassFunction lift_constants = [](Program& program) { return fxsmith::lift_constants(program); };
  PassFunction unlift = fxsmith::unlift;
  std::function<Program(const Program&)> get_fake_program = fxsmith::get_fake_program;
  std::function<void(Program&, const Program&)> update_to_real_program =
      fxsmith::update_to_real_program;
  std::function<Node&(GraphEditor&, const Metadata&, const Metadata&)> make_alloc_node =
      fxsmith::make_alloc_node;
  PassFunction to_out_variant = fxsmith::to_out_variant;
  std::function<Node&(GraphEditor&, const Node&, const QuantParams&)> insert_q_dq_pair =
      fxsmith::insert_q_dq_pair;
  std::function<Flattened(const PyTree&)> flatten = fxsmith::flatten;
  std::function<InputStep(const Program&)> prepend_state =
      input_steps::prepend_state_in_signature_order;
};

// What went wrong, or nothing if the property holds. An exception is a failure too.
using Violation = std::optional<std::string>;

struct SystemProperty {
  std::string_view name;
  Violation (*check)(Choices&, const Systems&);
};
const std::vector<SystemProperty>& system_properties();

// One list for each system.
std::vector<SystemProperty> lifting_properties();
std::vector<SystemProperty> fake_program_properties();
std::vector<SystemProperty> allocation_properties();
std::vector<SystemProperty> utility_properties();
std::vector<SystemProperty> adapter_properties();

// A small core program.
Program any_program(Choices& choices, bool may_be_unlifted);
// Runs a trial of the pipeline. A finding or a tool error is a violation, shown with the program.
Violation violation_in_trial(const Program& program, std::vector<Pass> pipeline);
// A built-in pass's name and contract, around another implementation.
Pass implemented_by(Pass pass, const PassFunction& function);

}  // namespace fxsmith
