// Aiming at a subject that emits a `.pte` file. Its own lines name no operator and are the same
// for every program, and one of its trials costs as much as hundreds of generated programs.
#pragma once

#include "engine/trial/trial.h"
#include "generators/features.h"
#include "generators/program_generator.h"

namespace fxsmith {

// Favours what makes a memory plan hard: control flow, state, views and values that live long.
// Odds that are 0 stay so, and a partitioner is aimed at by the operators that it names instead.
void aim_at_lowering(GeneratorOptions& options);

// Learns which operators, dtypes and traits end in a trial that shows nothing.
class Prospects {
 public:
  void learn(const Features& features, Outcome outcome);
  // From 1 down to a small floor, by the least promising feature.
  double odds_of_trying(const Features& features) const;

 private:
  struct Trials {
    double all = 1;  // What is new counts as promising.
    double judged = 1;
  };
  NameMap<Trials> trials_;
};

}  // namespace fxsmith
