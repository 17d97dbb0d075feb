#include "bridge/subjects.h"

#include <algorithm>

#include "bridge/declarations.h"
#include "bridge/flows.h"
#include "bridge/isolated_subject.h"
#include "bridge/messages.h"
#include "bridge/python_subject.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

bool needs_python(std::string_view name, const SubjectOptions& options) {
  if (name.find(':') != std::string_view::npos) return true;
  return std::ranges::any_of(split_pipeline(name), [&](const std::string& stage) {
    return find_pass(stage) == nullptr && is_flow_name(stage, options.python);
  });
}

}  // namespace

std::unique_ptr<Subject> open_subject(std::string_view name, const SubjectOptions& options) {
  if (!needs_python(name, options)) {
    return std::make_unique<IsolatedSubject>(
        NativeSubject::named(name),
        ChildLimits{.time = options.time_limit, .interrupted = options.interrupted});
  }
  for (const std::string& stage : split_pipeline(name)) {
    if (find_pass(stage) != nullptr) {
      throw InputError("a pipeline is all built-in or all Python, and " + stage + " is built in");
    }
    // A damaged fxsmith.yaml is told at once, even where PyTorch is slow to load or cannot.
    declarations_in_files(stage, options.base / stage.substr(0, stage.rfind(':')),
                          {options.base, "."});
  }
  return std::make_unique<PythonSubject>(name, options);
}

void require_subjects(const std::vector<std::string>& names, const SubjectOptions& options) {
  if (names.size() < 2) return;
  PythonWorker worker(options);
  for (const std::string& name : names) {
    try {
      if (!needs_python(name, options)) {
        NativeSubject::named(name);
        continue;
      }
      const Value known = worker.load(split_pipeline(name));
      for (const Value& stage : field(known, "stages").items())
        contract_of(field(stage, "declared"));
    } catch (const InputError&) {
      // Two subjects may only get in each other's way, by importing modules of one name.
      open_subject(name, options);
    }
  }
}

}  // namespace fxsmith
