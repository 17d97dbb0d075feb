// Follows the events of a script: keeps the steps that are running, and judges each as it ends.
#pragma once

#include <deque>

#include "fuzz/watch/blame.h"
#include "fuzz/watch/partition_feed.h"

namespace fxsmith {

class Watcher {
 public:
  struct Parts {
    const WatchedScript& script;
    StepJudge& judge;
    Blame& blame;
    StepTable& table;
  };
  Watcher(Parts parts, bool keeps_own_passes)
      : parts_(parts), keeps_own_passes_(keeps_own_passes) {}

  void began(const Value& event);
  void ended(const Value& event);
  void ran(const Value& event);
  // Settles what still waits for a file, or for a step that never ended.
  void finish();
  // The steps that may yet have to be made again.
  std::vector<int64_t> kept() const;
  // One call of each pass of the user's, by preference one that changed something.
  const NameMap<ObservedStep>& own_passes() const { return own_passes_; }

 private:
  struct Link {
    int64_t number;
    std::shared_ptr<Program> program;
  };
  struct Running {
    ObservedStep step;  // Without what depends on the method.
    Value began;
    size_t row = 0;
    std::vector<Suspect> suspects;
    bool has_finding = false;
    // The program that the steps inside it have led to, while each has held.
    std::optional<Link> explained;
    bool has_changed_inside = false;
    double largest_error = 0;
    size_t steps_inside = 0;
    std::pair<Value, Value> last_inside;  // Its programs before and after.
  };
  struct Shipped {
    ObservedStep step;
    bool has_held = false;
  };

  void judge_method(Running& running, const Value& event, const NamedValue& method, size_t row);
  std::optional<std::string> observe(ObservedStep& step, const Running& running,
                                     const Value& event);
  bool holds_up_to(Running& running, const std::optional<Link>& next);
  std::optional<Link> only_program(const Value& event, std::string_view which) const;
  void take_verdict(Running& running, Suspect judged);
  void hand_on(Suspect suspect);
  void settle(const Suspect& suspect);
  void note_progress(const Running& running, const Value& event, const std::vector<size_t>& rows);
  void settle_partitions(const StepReport& file);
  bool is_inside(StepKind kind) const;

  Parts parts_;
  bool keeps_own_passes_;
  std::vector<Running> running_;
  PartitionFeed feed_;
  // Of the partitions that only a file can show to be right.
  std::vector<size_t> partition_rows_;
  std::vector<Suspect> partition_suspects_;
  bool has_wrong_partition_ = false;
  std::deque<Shipped> shipped_;
  NameMap<ObservedStep> own_passes_;
};

}  // namespace fxsmith
