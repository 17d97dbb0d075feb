// What a libFuzzer target for passes does. Its inputs are programs in the wire form with the name
// of a subject, and its mutator and crossover keep them valid.
#pragma once

#include <span>
#include <string>

#include "engine/ops/choices.h"

namespace fxsmith {

class PassTarget {
 public:
  // Subjects are pipelines of so many registered passes, unless FXSMITH_SUBJECT names one.
  PassTarget(size_t fewest_passes, size_t most_passes);

  // Runs one trial. On a finding or a tool error it prints the case and aborts. Says whether the
  // bytes were a valid input.
  static bool test(std::span<const uint8_t> input);
  // Both start afresh from bytes that are no valid input.
  std::string mutate(std::span<const uint8_t> input, uint64_t seed) const;
  std::string crossover(std::span<const uint8_t> first, std::span<const uint8_t> second,
                        uint64_t seed) const;

 private:
  std::string draw_subject(Choices& choices) const;

  size_t fewest_passes_;
  size_t most_passes_;
  std::string fixed_subject_;
};

}  // namespace fxsmith
