// ExecuTorch emits a branch as a jump over the first arm, which ends by jumping over the second,
// and a loop as a jump back to its first instruction.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "engine/formats/pte/method.h"
#include "engine/ir/limits.h"

namespace fxsmith::pte {
namespace {

class Structurer {
 public:
  explicit Structurer(MethodDraft& draft) : code_(draft.code), plan_(draft.plan) {
    for (size_t position = 0; position < code_.size(); ++position) {
      const std::optional<size_t> target = code_[position].jump;
      if (target && *target <= position) loop_ends_[*target] = position;
    }
  }

  void add_block(size_t position, size_t end, int depth) {
    if (depth > limits::kNesting) {
      reject(fmt::format("its branches and loops nest deeper than {}", limits::kNesting));
    }
    while (position < end) {
      if (const auto loop = loop_ends_.extract(position)) {
        require_nested(loop.mapped() < end, loop.mapped());
        add_loop(position, loop.mapped(), depth);
        position = loop.mapped() + 1;
      } else if (code_[position].jump) {
        position = add_branch(position, end, depth);
      } else {
        if (code_[position].stacks_row) stacking_steps_.push_back(plan_.steps.size());
        plan_.steps.push_back(std::move(code_[position++].step));
      }
    }
  }

 private:
  static void require_nested(bool holds, size_t jump) {
    if (!holds) reject(fmt::format("the jump at instruction {} is no branch and no loop", jump));
  }

  size_t add_branch(size_t position, size_t limit, int depth) {
    const size_t second = *code_[position].jump;
    require_nested(second > position && second <= limit, position);
    const DecodedInstruction& last = code_[second - 1];
    const bool has_two_arms = second - 1 > position && last.always_jumps && *last.jump >= second;
    const size_t end = has_two_arms ? *last.jump : second;
    require_nested(end <= limit, second - 1);
    const size_t branch = plan_.steps.size();
    plan_.steps.emplace_back(std::move(code_[position].step)).kind = PlanStep::Kind::Branch;
    add_block(position + 1, has_two_arms ? second - 1 : second, depth + 1);
    plan_.steps[branch].middle = plan_.steps.size();
    add_block(second, end, depth + 1);
    plan_.steps[branch].end = plan_.steps.size();
    return end;
  }

  // A tensor that a loop fills row by row is in use from the loop's start. If it has one row,
  // the body runs once.
  void add_loop(size_t first, size_t jump, int depth) {
    std::vector<size_t> outer = std::exchange(stacking_steps_, {});
    const PlanStep start{.name = fmt::format("the loop at instruction {}", first),
                         .node = code_[first].step.node};
    const size_t opening = plan_.steps.size();
    plan_.steps.insert(plan_.steps.end(), 2, start);
    add_block(first, jump, depth + 1);
    plan_.steps.push_back(std::move(code_[jump].step));
    for (size_t at = opening; at < plan_.steps.size(); ++at) plan_.steps[at].in_loop = true;
    bool repeats = true;
    for (const size_t position : std::exchange(stacking_steps_, std::move(outer))) {
      PlanStep& step = plan_.steps[position];
      const TensorId stack = step.reads.at(0);
      const Shape& sizes = plan_.tensors[stack].sizes;
      repeats = sizes.empty() || sizes[0] != 1;
      (repeats ? plan_.steps[opening] : step).writes.push_back(stack);
      if (!repeats) step.reads.erase(step.reads.begin());
    }
    if (!repeats) return;
    plan_.steps[opening + 1].kind = PlanStep::Kind::Loop;
    plan_.steps[opening + 1].end = plan_.steps.size();
  }

  std::vector<DecodedInstruction>& code_;
  Plan& plan_;
  std::unordered_map<size_t, size_t> loop_ends_;  // By first instruction.
  std::vector<size_t> stacking_steps_;            // Of the innermost open loop.
};

}  // namespace

Plan structure_method(MethodDraft draft) {
  Structurer(draft).add_block(0, draft.code.size(), 0);
  draft.plan.steps.push_back(
      {.name = "the caller", .node = draft.plan.name + ".outputs", .reads = draft.outputs});
  return std::move(draft.plan);
}

}  // namespace fxsmith::pte
