// In which dialect a subject gets its next program. A pass may well be wrong in a dialect that it
// is not meant for, so it stays where it first fires.
#pragma once

#include "engine/trial/subject.h"

namespace fxsmith {

class DialectChoice {
 public:
  explicit DialectChoice(const SubjectFacts& facts)
      : dialects_(facts.dialects),
        sound_in_each_(facts.sound_in_each),
        has_hints_(!facts.named_operators.empty() || !facts.layers.empty()) {}

  // `trials` have been made so far.
  Dialect for_generated(size_t trials);
  // None if the program suits no dialect that the subject is given.
  std::optional<Dialect> for_stored(const Program& program, bool from_own_corpus) const;
  void note_fired_in(Dialect dialect);

 private:
  std::vector<Dialect> dialects_;
  bool sound_in_each_;
  bool has_hints_;
  std::optional<Dialect> fires_in_;
  size_t probes_ = 0;
};

}  // namespace fxsmith
