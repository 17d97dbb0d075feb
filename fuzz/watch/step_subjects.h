// The steps of a script as subjects, which can be run on other programs.
#pragma once

#include "bridge/subjects.h"
#include "bridge/watched_script.h"
#include "fuzz/watch/events.h"

namespace fxsmith {

class StepSubjects {
 public:
  // Files that a subject needs are written below `out`.
  StepSubjects(const WatchedScript& script, SubjectOptions options, std::filesystem::path out);

  bool is_catalogued(const ObservedStep& step) const;
  // The script's own object, in a fork of its process; or a pass of the catalogue, as that calls
  // it. It lasts until another is opened. Null if there can be none.
  Subject* live(const ObservedStep& step);
  // Each that might do the same in any process, until `is_good`. Gives that one's name.
  std::optional<std::string> first_portable(const ObservedStep& step,
                                            const std::function<bool(Subject&)>& is_good);
  // Those with which the step's subjects are opened.
  SubjectOptions options_for(const ObservedStep& step) const;
  void close() { live_.reset(); }

 private:
  std::unique_ptr<Subject> open(const std::string& name, const ObservedStep& step) const;

  const WatchedScript& script_;
  SubjectOptions options_;
  std::filesystem::path out_;
  std::vector<std::string> catalogue_;
  std::unique_ptr<Subject> live_;
  std::string live_key_;
};

}  // namespace fxsmith
