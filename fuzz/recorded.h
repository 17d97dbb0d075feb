// Judges what a pass has already done: the trial, with the pass's result taken from a record.
#pragma once

#include "engine/trial/trial.h"

namespace fxsmith {

// `executor` runs both programs. Under Scope::Results, stale metadata is inferred again first.
Verdict judge_recorded(const Program& before, Application application, const Stage& stage,
                       Executor& executor, Scope scope);

// Where a node's recorded value is missing or wrong, and can be inferred.
Program with_metadata_mended(Program program);
// After its inputs' types have been changed.
Program with_metadata_inferred(Program program);

}  // namespace fxsmith
