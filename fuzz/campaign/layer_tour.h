// Takes the layers of ordinary models in turn, each on ordinary operands: with every kind of each
// argument, and called twice. Left to chance, a given layer would get a handful of a flow's trials.
#pragma once

#include <deque>
#include <optional>

#include "engine/trial/trial.h"
#include "generators/call_traits.h"
#include "generators/program_generator.h"

namespace fxsmith {

// Of a trial of a flow, in calls.
double cost_of_lowering(const Program& program);

class LayerTour {
 public:
  explicit LayerTour(GeneratorOptions options);

  // Nothing once each layer has been tried in every way, or is not taken by the backend. Unless it
  // `may_explore`, those that the backend has yet to take wait.
  std::optional<Program> next(Choices& choices, bool may_explore, const Triggers& known);
  void learn(const Program& program, const Verdict& verdict);

 private:
  struct Layer {
    std::string op;
    NameMap<size_t> tries;  // By trait.
    size_t misses = 0;      // Turns in a row that did not reach the backend.
    bool was_taken = false;
  };
  std::optional<Program> turn_of(Layer& layer, Choices& choices, const Triggers& known) const;

  GeneratorOptions options_;
  std::deque<Layer> layers_;
};

}  // namespace fxsmith
