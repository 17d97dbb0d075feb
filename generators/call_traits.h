// What sets one call apart from others of its operator. A backend or a kernel branches on these.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Before the name of an option of the flow, which counts as a trait of each call.
inline constexpr std::string_view kOptionTrait = "option:";

struct CallTraits {
  std::string op;
  std::set<std::string> unusual;  // `pad=negative`, `weight:channels-last`, `self:f16`
  std::set<std::string> usual;    // `self:rank 2`, `other:stored`. A reduced program has some too.

  // The operator alone, with each trait, and with each two unusual ones.
  std::vector<std::string> combinations() const;
  // Whether it is of this operator, and at least as unusual.
  bool covers(const CallTraits& other) const;
};

// The calls of each reduced finding.
using Triggers = std::vector<std::vector<CallTraits>>;
// How many of them a program with these calls would set off.
size_t count_among(const Triggers& triggers, const std::vector<CallTraits>& calls);

// `:f16` or `:channels-last`: what a flow may turn down in any operator. Empty for an argument.
std::string kind_of_operand(const std::string& trait);
// Whether ordinary models have no such operand.
bool is_rare_operand(const std::string& trait);

// Of the top-level calls of a valid program.
std::vector<CallTraits> traits_of_calls(const Program& program);

}  // namespace fxsmith
