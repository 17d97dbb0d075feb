// Decides what program a subject gets next in one dialect, and learns from its verdicts.
#pragma once

#include <set>
#include <vector>

#include "engine/trial/trial.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/flow_aim.h"
#include "generators/features.h"
#include "generators/program_generator.h"
#include "generators/triggers/search.h"

namespace fxsmith {

// Only an edge program may hold the operators that a partitioner preserves, so such a one is made
// one. Throws Refusal where `to_edge` would raise.
Program in_valid_dialect(Program generated, const std::vector<std::string>& preserved);

class Supply {
 public:
  // `models` give slices, and must outlive this. With `prospects`, it passes over most programs
  // that are like those that showed nothing.
  Supply(GeneratorOptions options, const std::vector<StoredProgram>& models,
         std::optional<Prospects> prospects = std::nullopt);

  // Lets it learn from the subject what to give it.
  void search_with(TriggerSearch search) { search_.emplace(std::move(search)); }
  const std::optional<TriggerSearch>& search() const { return search_; }
  void choose_with(FlowAim aim) { flow_aim_.emplace(std::move(aim)); }
  // For a flow, passes over most programs that hold this reduced finding.
  void steer_round(const Program& trigger);

  Program next(Choices& choices);
  // Says whether the program showed something new: a line of the subject, or an operator, a dtype
  // or a feature in a program that the subject changed.
  bool learn(const Program& program, const Verdict& verdict, const Features& features,
             Choices& choices);

 private:
  Program draw(Choices& choices);
  std::optional<Program> learnt(Choices& choices);
  const Program* parent(Choices& choices) const;

  std::vector<std::string> preserved_;
  ProgramGenerator generator_;
  const std::vector<StoredProgram>* models_;
  std::optional<Prospects> prospects_;
  std::optional<TriggerSearch> search_;
  std::optional<FlowAim> flow_aim_;
  size_t drawn_ = 0;
  size_t failing_parents_ = 0;
  bool last_was_fresh_ = false;
  double fresh_fire_rate_ = 0.5;

  std::vector<Program> fired_;     // Some of those that the subject changed.
  std::vector<Program> frontier_;  // Those that reached lines that few others do.
  std::vector<size_t> line_hits_;
  std::set<std::string> seen_;
};

}  // namespace fxsmith
