#include "engine/memory/plan_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace fxsmith {
namespace {

// Of the bytes that the two share.
std::string shared_bytes_text(const PlannedTensor& left, const PlannedTensor& right) {
  if (!left.address || !right.address) return "its bytes";
  return fmt::format("bytes [{}, {}) of arena {}",
                     std::max(left.address->offset, right.address->offset),
                     std::min(left.end(), right.end()), left.address->arena);
}

std::string actor_at(const Plan& plan, PlanTime time) {
  if (time == 0) return "the caller";
  return time > plan.steps.size() ? "the next call" : plan.steps[time - 1].name;
}

bool has_valid_dim_order(const PlannedTensor& tensor) {
  DimOrder all(tensor.sizes.size());
  std::iota(all.begin(), all.end(), size_t{0});
  return std::ranges::is_permutation(tensor.dim_order, all);
}

// Sizes and strides, with dimensions that continue each other merged. Two tensors of as many
// elements keep them in the same order exactly if these are equal.
std::vector<std::pair<uint64_t, uint64_t>> element_runs(const PlannedTensor& tensor) {
  std::vector<uint64_t> strides(tensor.sizes.size());
  uint64_t inner = 1;
  for (size_t i = strides.size(); i-- > 0;) {
    strides[tensor.dim_order[i]] = inner;
    inner *= static_cast<uint64_t>(tensor.sizes[tensor.dim_order[i]]);
  }
  std::vector<std::pair<uint64_t, uint64_t>> runs;
  for (size_t dim = 0; dim < strides.size(); ++dim) {
    const auto size = static_cast<uint64_t>(tensor.sizes[dim]);
    if (size == 1) continue;
    if (!runs.empty() && runs.back().second == size * strides[dim]) {
      runs.back() = {runs.back().first * size, strides[dim]};
    } else {
      runs.emplace_back(size, strides[dim]);
    }
  }
  return runs;
}

std::string dim_order_text(const PlannedTensor& tensor) {
  return sizes_text(to_sizes(Shape(tensor.dim_order.begin(), tensor.dim_order.end())));
}

std::optional<std::string> dim_order_fault(const Plan& plan, const PlannedTensor& tensor) {
  if (!has_valid_dim_order(tensor)) {
    return fmt::format("expected an order of the dimensions of {}, found {}", tensor.str(),
                       dim_order_text(tensor));
  }
  if (!tensor.view_of || tensor.bytes() == 0) return std::nullopt;
  const PlannedTensor& base = plan.tensors[*tensor.view_of];
  if (base.bytes() != tensor.bytes() || !has_valid_dim_order(base) ||
      element_runs(base) == element_runs(tensor)) {
    return std::nullopt;
  }
  return fmt::format("{} in dim order {} views {} in dim order {}, and finds its elements shuffled",
                     tensor.str(), dim_order_text(tensor), base.str(), dim_order_text(base));
}

void check_placement(const Plan& plan, const PlannedTensor& tensor, Diagnostics& found) {
  const auto report = [&](const char* rule, std::string message) {
    found.push_back({rule, tensor.node, std::move(message)});
  };
  if (auto fault = dim_order_fault(plan, tensor)) report("memory/dim-order", std::move(*fault));
  if (tensor.bytes() == 0) return;
  if (tensor.stored_bytes && *tensor.stored_bytes < tensor.bytes()) {
    report("memory/size", fmt::format("expected {} bytes of data for {}, found {}", tensor.bytes(),
                                      tensor.str(), *tensor.stored_bytes));
  }
  if (!tensor.address && tensor.needs_address) {
    report("memory/unplanned", fmt::format("{} has no place in any arena", tensor.str()));
  }
  if (!tensor.occupies_arena()) return;
  const auto [arena, offset] = *tensor.address;
  const uint64_t room = arena < plan.arenas.size() ? plan.arenas[arena] : 0;
  if (tensor.end() > room) {
    report("memory/arena-bounds", fmt::format("{} lies at {}, which has {} bytes", tensor.str(),
                                              shared_bytes_text(tensor, tensor), room));
  }
  if (offset % tensor.element_bytes != 0) {
    report("memory/alignment",
           fmt::format("expected a multiple of {} as the offset of {}, found {}",
                       tensor.element_bytes, tensor.str(), offset));
  }
}

}  // namespace

Diagnostic describe_conflict(const Plan& plan, const Conflict& conflict) {
  const PlannedTensor& lost = plan.tensors[conflict.lost];
  const PlannedTensor& culprit = plan.tensors[conflict.culprit];
  const std::string bytes = shared_bytes_text(lost, culprit);
  const std::string reader = actor_at(plan, conflict.read);
  const std::string& node =
      conflict.read > plan.steps.size() ? lost.node : plan.steps[conflict.read - 1].node;
  if (conflict.kind == Conflict::Kind::Unwritten) {
    return {"memory/unwritten", node,
            fmt::format("{} reads {}, and nothing has written it to {}", reader, lost.str(), bytes),
            lost.remark};
  }
  if (conflict.kind == Conflict::Kind::Overlap) {
    return {"memory/overlap", node,
            fmt::format("{} writes {} while it uses {}, and both have {}", reader, culprit.str(),
                        lost.str(), bytes)};
  }
  return {"memory/overwritten", node,
          fmt::format("{} reads {}, but {} has overwritten {} with {}", reader, lost.str(),
                      actor_at(plan, conflict.written), bytes, culprit.str()),
          conflict.written > conflict.read ? "in an earlier iteration of the loop" : ""};
}

Diagnostics check_plan(const Plan& plan) {
  Diagnostics found;
  for (const PlannedTensor& tensor : plan.tensors) check_placement(plan, tensor, found);
  for (const Conflict& conflict : trace_plan(plan).conflicts) {
    found.push_back(describe_conflict(plan, conflict));
  }
  return found;
}

}  // namespace fxsmith
