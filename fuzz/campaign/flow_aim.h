// Chooses the programs for a whole flow. A trial costs as much as a thousand generated programs, so
// of several it takes the one with the most that is new, in calls that the backend is likely to
// take, and that is least likely to be refused or to meet a fault that is known.
#pragma once

#include <functional>

#include "fuzz/campaign/layer_tour.h"
#include "fuzz/campaign/lowering.h"
#include "generators/call_traits.h"

namespace fxsmith {

class FlowAim {
 public:
  // `switches` are the options of the flow.
  FlowAim(GeneratorOptions options, std::vector<std::string> switches);

  // `usual` gives programs as for any other subject.
  Program next(Choices& choices, const std::function<Program()>& usual);
  void learn(const Program& program, const Verdict& verdict);
  // Of a reduced finding.
  void steer_round(const Program& trigger);

 private:
  struct Record {
    double trials = 0;
    double judged = 0;  // It held.
    double taken = 0;   // Of those, by the backend.
    double news = 1;    // Of an operator: how much of its last few calls was new.
  };
  Record record_of(const std::string& key) const;
  bool falls_short_of(double share) const;
  // To whether the backend takes it; 0 once that is known.
  double urgency_of_answer(const std::string& op) const;
  double odds_of_holding(const CallTraits& call) const;
  double odds_of_being_taken(const CallTraits& call) const;
  double novelty(const CallTraits& call) const;
  double worth_of_operator(const std::string& op) const;
  // The odds that they hold on the backend, going only by operators that it has taken.
  double sureness(const std::vector<CallTraits>& calls) const;
  double worth(const Program& program) const;
  // Whether a layer's turn would be lost to the options that are switched on.
  bool options_spoil(const Program& turn) const;
  std::vector<std::string> draw_focus(Choices& choices,
                                      const std::vector<std::string>& switched_on) const;

  GeneratorOptions options_;
  std::vector<std::string> switches_;
  LayerTour tour_;
  std::vector<std::string> operators_;
  std::set<std::string> everyday_;
  std::set<std::string> with_weights_;
  std::set<std::string> named_;  // By the user, or by the flow's own code.
  Record programs_;
  Record first_calls_;       // Of each operator: what to expect of one that is yet to be tried.
  NameMap<Record> records_;  // By each of CallTraits::combinations, and by each kind of operand.
  Prospects prospects_;      // For what is no trait of a call.
  Triggers triggers_;
};

}  // namespace fxsmith
