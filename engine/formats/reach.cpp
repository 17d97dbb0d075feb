#include "engine/formats/reach.h"

#include <algorithm>

namespace fxsmith {

std::string_view reach_name(Reach reach) { return kReachNames.at(static_cast<size_t>(reach)); }

std::optional<Reach> parse_reach(std::string_view name) {
  const auto* const found = std::ranges::find(kReachNames, name);
  if (found == kReachNames.end()) return std::nullopt;
  return static_cast<Reach>(found - kReachNames.begin());
}

Reach reach_in_a_flow(std::string_view rule) {
  if (rule.starts_with("crash/") || rule == "result/fails-to-run" ||
      rule == "memory/kernel-dim-order")
    return Reach::Fails;
  return rule.starts_with("result/") ? Reach::WrongResult : Reach::Unknown;
}

}  // namespace fxsmith
