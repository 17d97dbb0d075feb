#include "engine/memory/lower_bound.h"

#include <algorithm>
#include <map>

#include "engine/memory/trace.h"

namespace fxsmith {
namespace {

Plan along_one_path(Plan plan, bool first_arms) {
  for (size_t position = 0; position < plan.steps.size(); ++position) {
    PlanStep& branch = plan.steps[position];
    if (branch.kind != PlanStep::Kind::Branch) continue;
    const size_t end = first_arms ? branch.end : branch.middle;
    for (size_t i = first_arms ? branch.middle : position + 1; i < end; ++i) plan.steps[i] = {};
    branch = {.reads = branch.reads};
  }
  return plan;
}

}  // namespace

std::vector<uint64_t> arena_lower_bounds(const Plan& plan) {
  std::vector<uint64_t> bounds(plan.arenas.size());
  for (const bool first_arms : {true, false}) {
    const Trace trace = trace_plan(along_one_path(plan, first_arms));
    // Unsigned sums wrap, so a fall is stored as its complement.
    std::map<std::pair<size_t, PlanTime>, uint64_t> changes;
    for (TensorId id = 0; id < plan.tensors.size(); ++id) {
      const PlannedTensor& tensor = plan.tensors[id];
      const std::optional<Span>& span = trace.spans[id];
      if (!span || !tensor.occupies_arena() || tensor.address->arena >= bounds.size()) continue;
      changes[{tensor.address->arena, span->first}] += tensor.bytes();
      changes[{tensor.address->arena, span->last + 1}] -= tensor.bytes();
    }
    uint64_t in_use = 0;
    for (const auto& [when, change] : changes) {
      in_use += change;
      bounds[when.first] = std::max(bounds[when.first], in_use);
    }
  }
  return bounds;
}

}  // namespace fxsmith
