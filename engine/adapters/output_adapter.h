// From a model's Python result to a flat graph's outputs. Everything here throws InvalidCall.
#pragma once

#include <functional>
#include <vector>

#include "engine/adapters/pytree.h"
#include "engine/ir/program.h"

namespace fxsmith {

using OutputStep = std::function<PyTree(PyTree)>;

class OutputAdapter {
 public:
  explicit OutputAdapter(std::vector<OutputStep> steps = {}) : steps_(std::move(steps)) {}
  void append(OutputStep step) { steps_.push_back(std::move(step)); }
  // Runs the steps in order, some of which remember.
  PyTree apply(PyTree outputs);

 private:
  std::vector<OutputStep> steps_;
};

// Each gives a list. Those that do not flatten take a tuple or a list, or one output alone.
namespace output_steps {

OutputStep flatten();
OutputStep complex_to_real();
// Gives the leaves, and holds later calls to the first one's tree spec.
OutputStep flatten_and_validate();
// The mutated buffers as they are stored, in signature order, then the outputs.
OutputStep prepend_mutated_buffers(const Program& program);

}  // namespace output_steps
}  // namespace fxsmith
