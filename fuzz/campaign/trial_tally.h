// What one stream of trials has shown so far. Any thread may read it while another counts.
#pragma once

#include <mutex>

#include "generators/features.h"
#include "reports/report.h"

namespace fxsmith {

class TrialTally {
 public:
  struct Progress {
    SubjectReport subject;
    NameMap<std::string> versions;
    std::vector<std::string> gone;
    std::set<std::string> replayed;  // The cases of earlier findings.
  };

  explicit TrialTally(std::string subject) { progress_.subject.name = std::move(subject); }

  void describe(const SubjectFacts& facts);
  // `features` are those of the program if the subject changed it, and otherwise none.
  void count(const Verdict& verdict, const Features& features, Dialect dialect);
  void note_unmet(const UnmetTest& test);
  void note_gone(const std::filesystem::path& baseline_case);
  void note_replayed(const std::string& case_path);
  Progress progress() const;

 private:
  mutable std::mutex mutex_;
  Progress progress_;
  std::vector<SourceLine> lines_;
  std::vector<bool> reached_;
};

}  // namespace fxsmith
