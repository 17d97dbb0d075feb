// What a watched script has done to one program in one step.
#pragma once

#include "engine/trial/trial.h"

namespace fxsmith {

// python/fxsmith/probes/steps.py says what each is.
enum class StepKind : uint8_t { Pass, Function, Edit, Stage, Backend, Lowering };

struct ObservedStep {
  int64_t number = 0;  // By which the script knows it.
  StepKind kind = StepKind::Pass;
  std::string name;
  std::string file;  // Of one that is the user's own.
  std::string method;
  bool is_own = false;
  bool can_be_called = false;  // On another program.
  // It is a pass on a finished ExportedProgram. Elsewhere, a later step makes the metadata anew.
  bool owes_metadata = false;
  std::shared_ptr<const Program> before;
  Application application;
  Value input_format;  // That a file was exported for, if the script feeds it another.
};

// A step that has broken a rule, and does not count until it is confirmed.
struct Suspect {
  ObservedStep step;
  Verdict verdict;
  size_t row = 0;
  std::vector<Suspect> inner;  // The likelier culprits that ran inside it.
};

}  // namespace fxsmith
