#include "bridge/subjects.h"

#include "bridge/declarations.h"
#include "bridge/isolated_subject.h"
#include "bridge/python_subject.h"
#include "engine/ir/errors.h"

namespace fxsmith {

std::unique_ptr<Subject> open_subject(std::string_view name, const SubjectOptions& options) {
  if (name.find(':') == std::string_view::npos) {
    return std::make_unique<IsolatedSubject>(NativeSubject::named(name),
                                             ChildLimits{options.time_limit});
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

}  // namespace fxsmith
