// What a caller sees of a program over a series of calls, and how those calls are made.
#pragma once

#include <string>
#include <vector>

#include "engine/interpreter/interpreter.h"

namespace fxsmith {

// One thing that is seen: an output, or the content of a user input or of state after a call.
struct Place {
  enum class Kind : uint8_t { Output, Input, State };
  int call = 0;
  Kind kind = Kind::Output;
  size_t number = 0;  // Of a user output or input.
  std::string name;   // Of state.

  std::string str() const;
  auto operator<=>(const Place&) const = default;
};

struct Seen {
  Value value;
  bool changed = true;  // False for state or an input that still holds what it held at first.
};
// What has not changed may be left out.
using Observation = std::map<Place, Seen>;

struct Noise;

struct RunPlan {
  std::vector<Value> inputs;  // Each call gets a fresh copy.
  // Where no program writes or draws random numbers, one call and its outputs say everything.
  bool has_effects = true;
  // Past the least number, the series ends with a call that fails or leaves the state as it is.
  int least_calls = 2;
  int most_calls = 2;
  uint64_t seed = 0;
  const Noise* noise = nullptr;
  // Top-level nodes whose values in the first call are wanted, in place of an observation.
  std::vector<std::string> taps;

  RunPlan with_calls(int calls) const;
};
RunPlan plan_runs(const Program& before, const Program& after);

// What an input or state holds before the first call. Null for an output, and for absent state.
const Value* first_content(const Place& place, const Program& program, const RunPlan& plan);

// On the reference interpreter, and throws as that does. `observer` sees each node with its value.
Observation observe(const Program& program, const RunPlan& plan, uint64_t random_seed,
                    const Interpreter::Observer& observer = nullptr);

}  // namespace fxsmith
