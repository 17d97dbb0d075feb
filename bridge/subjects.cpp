#include "bridge/subjects.h"

#include "bridge/isolated_subject.h"

namespace fxsmith {

std::unique_ptr<Subject> open_subject(std::string_view name, const SubjectOptions& options) {
  return std::make_unique<IsolatedSubject>(NativeSubject::named(name),
                                           ChildLimits{options.time_limit});
}

}  // namespace fxsmith
