// Hands the turns of a campaign to its threads. Every hunter gets one; with more hunters than
// threads, half of the time then goes to those whose last turn found the most.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

namespace fxsmith {

class Schedule {
 public:
  struct Turn {
    size_t hunter;
    double until;  // Seconds from the start of the campaign.
  };

  // With no `seconds`, each hunter has one turn without end.
  Schedule(size_t hunters, size_t threads, std::optional<double> seconds);

  std::optional<Turn> take(double now);
  void give_back(size_t hunter, size_t discoveries, bool is_done);

 private:
  struct Standing {
    size_t turns = 0;
    size_t last_discoveries = 0;
    bool available = true;
  };

  std::mutex mutex_;
  std::vector<Standing> standings_;
  std::optional<double> seconds_;
  double turn_length_;
};

}  // namespace fxsmith
