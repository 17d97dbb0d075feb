// libFuzzer's entry points for a PassTarget. Include this in one file of a program, and define
// `pass_target` there, after any register_pass.
#pragma once

#include <algorithm>
#include <vector>

#include "fuzz/targets/pass_target.h"

namespace fxsmith {

PassTarget pass_target();

inline const PassTarget& the_pass_target() {
  static const PassTarget kTarget = pass_target();
  return kTarget;
}

// Gives the size, or 0 if there is no room.
inline size_t copy_fuzz_input(const std::string& bytes, uint8_t* out, size_t room) {
  if (bytes.size() > room) return 0;
  std::ranges::copy(bytes, out);
  return bytes.size();
}

}  // namespace fxsmith

extern "C" {

// See fxsmith_ignore_comparisons in cmake/programs.cmake.
__attribute__((no_sanitize("coverage", "address"))) void fxsmith_ignore_comparison() {}

// libFuzzer's own limit is 4 kB, which few programs fit; and nearly every program has rare
// features, so its entropic schedule would take half of the time. Flags on the command line still
// win.
int LLVMFuzzerInitialize(int* argc, char*** argv) {
  static std::string limit = "-max_len=65536";
  static std::string schedule = "-entropic=0";
  static std::vector<char*> arguments(*argv, *argv + *argc + 1);
  arguments.insert(arguments.begin() + 1, {limit.data(), schedule.data()});
  *argv = arguments.data();
  *argc += 2;
  fxsmith::the_pass_target();
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return fxsmith::PassTarget::test({data, size}) ? 0 : -1;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned int seed) {
  return fxsmith::copy_fuzz_input(fxsmith::the_pass_target().mutate({data, size}, seed), data,
                                  max_size);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t* first, size_t first_size, const uint8_t* second,
                                 size_t second_size, uint8_t* out, size_t max_size,
                                 unsigned int seed) {
  return fxsmith::copy_fuzz_input(
      fxsmith::the_pass_target().crossover({first, first_size}, {second, second_size}, seed), out,
      max_size);
}
}
