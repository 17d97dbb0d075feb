// Learns from a pass what makes it fire. It starts from the patterns that the pass hands to a
// matcher and from single calls, traces the pass on each, and changes the program so that one test
// has the other outcome, as a concolic tester does.
#pragma once

#include <deque>
#include <functional>

#include "generators/triggers/branches.h"
#include "generators/triggers/trigger.h"

namespace fxsmith {

// None if the pass cannot be given that program.
using PassTracer = std::function<std::optional<PassTrace>(const Program&, bool with_patterns)>;

class TriggerSearch {
 public:
  TriggerSearch(const GeneratorOptions& options, PassTracer tracer);

  // Traces a few programs, the fewer the less there is to learn. Gives one on which the pass fired
  // or failed, as soon as there is one.
  std::optional<Program> explore(Choices& choices);
  // Takes in a program from elsewhere that has shown something new.
  void follow(const Program& program, Choices& choices);
  // A near miss of what has made the pass fire.
  std::optional<Program> variation(Choices& choices);

  std::optional<UnmetTest> furthest_unmet() const;

 private:
  struct Found {
    Trigger trigger;
    std::string origin;
  };

  // A line of search from single calls onwards. What it chose early by chance, such as a rank, can
  // be too tightly bound to be undone, and then only a new one gets further.
  struct Climb {
    Branches branches;
    std::vector<const Operator*> untried;
    size_t idle_traces = 0;
  };

  Workshop shop(Choices& choices) const { return {repertoire_, policy_, dialect_, choices}; }
  Climb& choose_climb(Choices& choices);
  std::optional<Program> next_program(Climb& climb, Choices& choices);
  std::optional<Program> pursue(const Lead& lead, Choices& choices);
  // Says whether the pass fired or failed.
  bool study(const Program& program, Climb& climb, Choices& choices);
  void take_patterns(const PassTrace& trace);
  void keep(const PassTrace& trace, Choices& choices);

  std::shared_ptr<const GeneratorOptions> options_;
  Repertoire repertoire_;
  Policy policy_;
  Dialect dialect_;
  PassTracer tracer_;

  Climb first_;  // It also hears of all that a later one finds.
  std::optional<Climb> later_;
  size_t restarts_ = 0;
  std::vector<const Operator*> sought_;
  std::vector<const Operator*> starts_;
  std::set<std::string> known_patterns_;
  std::deque<std::pair<GraphRef, size_t>> patterns_;  // With the tries that each has left.
  std::vector<Found> found_;
  bool has_fired_ = false;
  size_t traces_ = 0;
  size_t rounds_ = 0;
};

}  // namespace fxsmith
