// What a subject declares about itself. Operators are named in full (`aten.view.default`) or by
// packet (`aten.view`), and the edge prefix does not matter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ir/diagnostic.h"
#include "engine/ir/program.h"

namespace fxsmith {

// A program that falls short of these is refused without being shown to the subject.
struct Requirements {
  std::vector<std::string> any_operator;  // If not empty, one of them must be called.
  std::vector<std::string> no_operators;
  std::optional<DTypeSet> dtypes;  // The floating and complex tensors, and any other that it names.
  bool static_shapes = false;
  bool lifted = false;
  bool no_mutation = false;
  bool no_control_flow = false;
};

// What holds of every result.
struct Promises {
  std::vector<std::string> no_operators;
  bool lifted = false;  // No get_attr of a tensor or an object is left.
  bool no_views = false;
  bool out_variants = false;  // Every call that makes a tensor is an out or an in-place call.
  bool no_dead_code = false;
  bool idempotent = false;           // Applied to its own result, it changes nothing.
  std::vector<std::string> hygiene;  // Such rules, which then fail a trial as any other does.
};

// What it changes on purpose.
struct Changes {
  enum class DimOrder : uint8_t { Kept, KeepsChannelsLast, Free };
  DimOrder dim_order = DimOrder::Kept;
  // Results may move by this share of their largest magnitude, as after quantisation.
  double tolerance = 0;
  bool values = false;             // Results are not compared at all, but for their types.
  bool dtypes = false;             // Results may have other dtypes.
  bool interface = false;          // Inputs and outputs may differ, so nothing is run.
  std::vector<std::string> rules;  // Rules or families that its results are not held to.
  bool quantises = false;  // Results may move as far as the scales of its quantisations allow.
  double precision = 0;  // Each call that rounds may be off by this share, as an approximation is.
  bool casts = false;    // A call may read the wide value in place of its cast to a narrower float.

  bool waives(const Diagnostic& diagnostic) const;
};

struct Contract {
  std::optional<Dialect> dialect;  // Of its input.
  Requirements requirements;
  Promises promises;
  Changes changes;
};

// Whether a call is none of those that `out_variants` allows: out and in-place calls, allocs,
// `getitem`, size arithmetic, assertions and control flow.
bool makes_its_own_tensor(const Node& node);

// The first requirement that `program` does not meet, in words.
std::optional<std::string> unmet_requirement(const Requirements& requirements,
                                             const Program& program);
// All but `idempotent`, which takes a second run of the subject.
Diagnostics check_promises(const Promises& promises, const Program& after);

}  // namespace fxsmith
