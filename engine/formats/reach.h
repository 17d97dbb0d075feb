// What a fault does to someone who only runs a public flow.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fxsmith {

// The worst first. An isolated one shows only when the pass is called alone.
enum class Reach : uint8_t { WrongResult, Fails, Unknown, Isolated };
inline constexpr std::array<std::string_view, 4> kReachNames{"wrong-result", "fails", "unknown",
                                                             "isolated"};

std::string_view reach_name(Reach reach);
std::optional<Reach> parse_reach(std::string_view name);
// Of a finding under this rule in a whole flow. Unknown if the rule is not about what a user sees.
Reach reach_in_a_flow(std::string_view rule);

}  // namespace fxsmith
