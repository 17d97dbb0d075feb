#include "fuzz/watch/partition_feed.h"

#include <algorithm>

namespace fxsmith {
namespace {

constexpr int64_t kElementsFedAtOnce = int64_t{1} << 24U;
// Later partitions of a model with such large tensors mostly repeat the earlier ones.
constexpr int kMostRunsForFeeding = 3;

}  // namespace

void PartitionFeed::feed(Program& partition, const Runnable& whole,
                         const std::vector<std::string>& nodes,
                         const std::vector<std::string>& wanted) {
  if (std::exchange(whole_, &whole.program) != &whole.program) {
    values_.clear();
    runs_ = 0;
  }
  const auto missing =
      std::ranges::find_if(nodes, [&](const std::string& it) { return !values_.contains(it); });
  if (missing != nodes.end()) {
    if (runs_++ >= kMostRunsForFeeding) return;
    RunPlan plan = plan_runs(whole.program, whole.program).with_calls(1);
    plan.taps = nodes;
    const NodeIndex index(whole.program.graph);
    int64_t left = kElementsFedAtOnce;
    for (auto next = std::ranges::find(wanted, *missing); next != wanted.end() && left > 0;
         ++next) {
      const Node* node = index.find(*next);
      if (node == nullptr || node->tensor_type() == nullptr) continue;
      left -= node->tensor_type()->numel().hint().value_or(0);
      plan.taps.push_back(*next);
    }
    values_.clear();
    values_ = whole.run(plan).tapped;
    for (const std::string& node : plan.taps) values_.try_emplace(node);
  }
  const std::vector<const InputSpec*> inputs = partition.signature.user_inputs();
  for (size_t i = 0; i < std::min(inputs.size(), nodes.size()); ++i) {
    const Value& value = values_.at(nodes[i]);
    if (value.is<Tensor>()) partition.example_inputs[inputs[i]->name] = value;
  }
}

}  // namespace fxsmith
