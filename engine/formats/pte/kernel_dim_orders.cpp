// Which dim orders the portable and the optimised kernels accept. kernel_dim_orders_test.py holds
// each line of the table to the runtime.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/formats/pte/method.h"

namespace fxsmith::pte {
namespace {

enum class Accepts : uint8_t {
  Alike,            // All of its tensors are contiguous, or all are channels-last.
  AlikeButIndices,  // The same for its first operand and its results.
  Contiguous,       // Its first operand is.
};

std::map<std::string, Accepts> kernel_demands() {
  std::map<std::string, Accepts> demands;
  const auto add = [&](Accepts accepts, std::initializer_list<const char*> names) {
    for (const char* name : names) demands.emplace(std::string("aten::") + name, accepts);
  };
  add(Accepts::Alike,
      {"add",     "atan2", "cat",         "div",        "eq",          "fmod", "ge",
       "gt",      "le",    "logical_and", "logical_or", "logical_xor", "lt",   "maximum",
       "minimum", "mul",   "ne",          "pow",        "remainder",   "sub",  "where"});
  add(Accepts::AlikeButIndices, {"_softmax", "amax", "amin", "any", "argmax", "argmin", "cumsum",
                                 "index", "index_select", "permute_copy", "repeat", "scatter_add",
                                 "select_copy", "slice_copy", "split_with_sizes_copy"});
  add(Accepts::Contiguous,
      {"_native_batch_norm_legit_no_training", "full_like", "native_group_norm"});
  return demands;
}

bool is_contiguous(const PlannedTensor* tensor) {
  return std::ranges::is_sorted(tensor->dim_order);
}

bool is_channels_last(const PlannedTensor* tensor) {
  return tensor->dim_order == DimOrder{0, 2, 3, 1} || tensor->dim_order == DimOrder{0, 2, 3, 4, 1};
}

std::vector<const PlannedTensor*> tensors_judged(const Plan& plan, const PlanStep& call,
                                                 Accepts accepts) {
  std::vector<const PlannedTensor*> tensors;
  for (const TensorId id : call.reads) {
    if (tensors.empty() || accepts == Accepts::Alike) tensors.push_back(&plan.tensors[id]);
  }
  for (const TensorId id : call.writes) {
    if (accepts != Accepts::Contiguous) tensors.push_back(&plan.tensors[id]);
  }
  // Some kernels pass over an empty tensor before they look at it.
  if (std::ranges::count(tensors, 0, &PlannedTensor::bytes) > 0) tensors.clear();
  return tensors;
}

// The same in every program with this fault. Odd or mixed operands trouble most kernels alike.
std::string cause_of(const Plan& plan, const PlanStep& call, const std::string& kernel) {
  std::vector<const PlannedTensor*> operands;
  operands.reserve(call.reads.size());
  for (const TensorId id : call.reads) operands.push_back(&plan.tensors[id]);
  if (std::ranges::all_of(operands, is_contiguous) ||
      std::ranges::all_of(operands, is_channels_last))
    return "each operand of " + kernel + " is in one usual order";
  const auto is_usual = [](const PlannedTensor* it) {
    return is_contiguous(it) || is_channels_last(it);
  };
  return std::ranges::all_of(operands, is_usual) ? "its operands are in different orders"
                                                 : "an operand is in an order that no kernel takes";
}

}  // namespace

Diagnostics rejected_dim_orders(const MethodDraft& draft) {
  static const std::map<std::string, Accepts> demands = kernel_demands();
  Diagnostics found;
  for (const DecodedInstruction& instruction : draft.code) {
    const auto demand = demands.find(instruction.kernel);
    if (demand == demands.end()) continue;
    const PlanStep& call = instruction.step;
    const bool is_either = demand->second != Accepts::Contiguous;
    const std::vector<const PlannedTensor*> tensors =
        tensors_judged(draft.plan, call, demand->second);
    if (std::ranges::all_of(tensors, is_contiguous) ||
        (is_either && std::ranges::all_of(tensors, is_channels_last))) {
      continue;
    }
    std::vector<std::string> orders;
    orders.reserve(tensors.size());
    for (const PlannedTensor* tensor : tensors)
      orders.push_back(
          fmt::format("[{}] for {}", fmt::join(tensor->dim_order, ","), tensor->str()));
    found.push_back({"memory/kernel-dim-order", call.node,
                     fmt::format("{} fails on the runtime: expected {}, found {}", call.name,
                                 is_either ? "its tensors all contiguous or all channels-last"
                                           : "a contiguous operand",
                                 fmt::join(orders, " and ")),
                     cause_of(draft.plan, call, instruction.kernel)});
  }
  return found;
}

}  // namespace fxsmith::pte
