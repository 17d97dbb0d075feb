#include "fuzz/campaign/quarry.h"

#include <algorithm>

#include "engine/trial/native_subject.h"

namespace fxsmith {

Subject& Quarry::subject() {
  if (subject_) return *subject_;
  const bool in_place =
      !options_.isolate && !name_.empty() && std::ranges::all_of(split_pipeline(name_), find_pass);
  subject_ = in_place ? std::make_unique<NativeSubject>(NativeSubject::named(name_))
                      : open_subject(name_, options_.subject);
  dialect_.reset();
  return *subject_;
}

Subject& Quarry::in_dialect(Dialect dialect) {
  Subject& open = subject();
  if (std::exchange(dialect_, dialect) != dialect) open.use_dialect(dialect);
  return open;
}

const SubjectFacts& Quarry::facts() {
  if (!facts_) {
    facts_ = subject().facts();
    if (options_.dialect) facts_->dialects = {*options_.dialect};
  }
  return *facts_;
}

}  // namespace fxsmith
