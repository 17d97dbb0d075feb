// A campaign's findings on one subject, one for each cause, kept on disk as they come.
//
// Hits are reduced ever more seldom while they turn out to be repeats, and far more seldom if a
// reduced finding explains them. So a common fault neither takes all the time nor hides a rare one.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "fuzz/reducer.h"
#include "fuzz/triage/signature.h"

namespace fxsmith {

class Ledger {
 public:
  struct Entry {
    Reduction reduction;
    Symptoms symptoms;
    FindingOrigin origin;
    size_t stream = 0;
    double seconds = 0;
    double subject_seconds = 0;
    bool known = false;
    std::filesystem::path saved_as;  // Relative to the folder; set already if it is from there.
    bool interrupted = false;
    std::set<std::string> made_from;
    Whereabouts where;
    double seconds_to_confirm = 0;
  };

  explicit Ledger(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Counts a hit, and says whether it is worth reducing. Callers with different streams do not
  // affect each other, which keeps several jobs reproducible.
  bool wants(const Symptoms& hit, size_t stream);
  // Whether the hit holds all that some confirmed finding needs.
  bool has_explanation(const Symptoms& hit) const;
  // Whether a confirmed finding with no more calls has this cause. If so it notes the repeat.
  bool absorbs(const Entry& entry);
  // Gives its report, if it is the first confirmed finding of its cause.
  std::optional<FindingReport> add(Entry entry);
  std::vector<FindingReport> findings() const;
  // Of the causes that are confirmed and not known.
  size_t new_causes() const { return new_causes_; }

 private:
  struct Record {
    Entry entry;
    FindingReport report;
    std::vector<Symptoms> repeats;
  };
  struct Bucket {
    size_t unexplained = 0;
    size_t next_reduction = 1;
    size_t reductions = 0;
    size_t explained = 0;
  };
  using BucketKey = std::tuple<size_t, std::string, std::string, std::string>;

  // For each record, the position of the best one with its cause.
  std::vector<size_t> leaders() const;
  void bring_files_in_line(const std::vector<size_t>& leader_of);

  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::vector<Record> records_;
  std::atomic<size_t> new_causes_ = 0;
  std::map<BucketKey, Bucket> buckets_;
};

}  // namespace fxsmith
