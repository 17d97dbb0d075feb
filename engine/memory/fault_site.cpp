#include "engine/memory/fault_site.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/memory/plan_rules.h"

namespace fxsmith {
namespace {

std::string_view region_at(const Plan& plan, PlanTime time) {
  if (time == 0 || time > plan.steps.size()) return "by the caller";
  if (plan.steps[time - 1].in_loop) return "in a loop";
  for (size_t position = time - 1; position-- > 0;) {
    const PlanStep& step = plan.steps[position];
    if (step.end >= time) return step.kind == PlanStep::Kind::Loop ? "in a loop" : "in a branch";
  }
  return "at the top level";
}

std::string conflict_site(const Plan& plan, const Trace& trace, const Conflict& conflict) {
  const PlannedTensor& lost = plan.tensors[conflict.lost];
  if (conflict.kind == Conflict::Kind::Unwritten) {
    return lost.remark.empty() ? "an unwritten value" : "an unwritten view";
  }
  std::string value = lost.origin == PlannedTensor::Origin::Input ? "an input" : "state";
  if (lost.origin == PlannedTensor::Origin::Result) {
    value = fmt::format("a value made {}", region_at(plan, trace.spans[conflict.lost]->first));
  }
  return fmt::format("{}, overwritten {}", value, region_at(plan, conflict.written));
}

bool has_unwritten_state(const Plan& plan) {
  std::set<TensorId> written;
  for (const PlanStep& step : plan.steps) written.insert(step.writes.begin(), step.writes.end());
  for (TensorId id = 0; id < plan.tensors.size(); ++id) {
    const PlannedTensor& tensor = plan.tensors[id];
    if (tensor.origin == PlannedTensor::Origin::State && !written.contains(id)) return true;
  }
  return false;
}

}  // namespace

std::string fault_site(const std::vector<Plan>& plans, const Diagnostic& diagnostic) {
  if (diagnostic.rule == "result/state" && std::ranges::any_of(plans, has_unwritten_state)) {
    return "state that no instruction writes";
  }
  if (diagnostic.family() != "memory") return "";
  if (diagnostic.rule == "memory/kernel-dim-order") return diagnostic.note;
  for (const Plan& plan : plans) {
    const Trace trace = trace_plan(plan);
    for (const Conflict& conflict : trace.conflicts) {
      const Diagnostic described = describe_conflict(plan, conflict);
      if (described.node == diagnostic.node && described.message == diagnostic.message) {
        return conflict_site(plan, trace, conflict);
      }
    }
  }
  return diagnostic.rule;
}

}  // namespace fxsmith
