// From a model's Python arguments to a flat graph's inputs. A step is any function of the right
// type, so users add their own. Everything here throws InvalidCall.
#pragma once

#include <functional>
#include <vector>

#include "engine/adapters/binding.h"
#include "engine/ir/program.h"

namespace fxsmith {

using InputStep = std::function<CallArguments(CallArguments)>;

class InputAdapter {
 public:
  explicit InputAdapter(std::vector<InputStep> steps = {}) : steps_(std::move(steps)) {}
  void append(InputStep step) { steps_.push_back(std::move(step)); }
  // Runs the steps in order, some of which remember. No kwargs may be left at the end.
  std::vector<PyTree> apply(CallArguments call);

 private:
  std::vector<InputStep> steps_;
};

namespace input_steps {

// All arguments become kwargs, in parameter order. Keyword-only ones are an error, and so is
// anything that `**more` would take.
InputStep bind(PySignature signature);
// Appends the kwargs' values to args.
InputStep merge_kwargs();
// Appends these tensors to args.
InputStep lift_parameters_and_buffers(std::vector<Tensor> tensors);
// Each complex tensor among the top-level args becomes real, with a last dimension of 2.
InputStep complex_to_real();
// These two drop top-level args, and take no kwargs.
InputStep remove_none();
InputStep remove_non_tensors();
// Gives the leaves of `(args, kwargs)`, and holds later calls to the first one's tree spec.
InputStep flatten_and_validate();
// Parameters, buffers and tensor constants, each in signature order, then args, then the kwargs'
// values. That fits the placeholders only where the signature has its inputs in that order.
InputStep prepend_state(const Program& program);
// The same with every lifted input in signature order, as a program from `to_edge` needs.
InputStep prepend_state_in_signature_order(const Program& program);

}  // namespace input_steps
}  // namespace fxsmith
