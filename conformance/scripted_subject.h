#pragma once

#include <memory>

#include "engine/formats/case/scenario.h"
#include "engine/trial/subject.h"

namespace fxsmith {

// It really misbehaves as the script says, so that the trial has to notice as with any other pass.
std::unique_ptr<Subject> scripted_subject(const ScriptedPass& script, const Program& source);

}  // namespace fxsmith
