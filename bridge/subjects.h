// Opens a subject by the name that a command line or a case gives it.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/trial/trial.h"

namespace fxsmith {

struct SubjectOptions {
  std::string python;  // Empty for FXSMITH_PYTHON, else the python3 on PATH.
  std::filesystem::path
      base;  // Where a relative `file.py` is looked for, before the working folder.
  std::chrono::milliseconds time_limit{10'000};  // Of one pass on one small program.
  bool through_export = false;  // Build Python programs with the real torch.export. Slow.
  bool strict = false;          // Rules of hygiene fail a trial too.
  // Once it is set, a pass that is running is ended. That trial's verdict means nothing.
  const std::atomic<bool>* interrupted = nullptr;
  bool shortens_scripts = true;  // It takes a second run of each, and is of use only to a reader.

  Scope scope() const { return strict ? Scope::Strict : Scope::AllRules; }
};

// `name` is a built-in pass, a flow, `file.py:name` or `package.module:name`, or several with
// commas between them. Either kind runs in a process of its own, so that a signal or a hang is a
// finding. Throws InputError if it cannot be loaded.
std::unique_ptr<Subject> open_subject(std::string_view name, const SubjectOptions& options = {});
// Throws as open_subject would for any of them, with one Python for all.
void require_subjects(const std::vector<std::string>& names, const SubjectOptions& options);

}  // namespace fxsmith
