// What a caller sees of a program over two calls.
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
using Observation = std::map<Place, Seen>;

struct RunPlan {
  std::vector<Value> inputs;
  // Where no program writes or draws random numbers, one call and its outputs say everything.
  bool has_effects = true;
};
RunPlan plan_runs(const Program& before, const Program& after);

// Throws as the interpreter does. `observer` sees each node with its value, and may write to it.
Observation observe(const Program& program, const RunPlan& plan, uint64_t random_seed,
                    const Interpreter::Observer& observer = nullptr);

}  // namespace fxsmith
