// Sizes as sympy's `srepr` text: `Add(Mul(Integer(2), Symbol('s0', integer=True)), Integer(1))`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/graph.h"

namespace fxsmith::pt2 {

// Nothing for an expression beyond SymInt's algebra. Symbols take their hints from `hints`.
std::optional<SymInt> parse_srepr(std::string_view text, const NameMap<int64_t>& hints);
// The symbols that any expression mentions, sorted.
std::vector<std::string> srepr_symbols(std::string_view text);
std::string rename_srepr_symbols(std::string_view text, const NameMap<std::string>& names);
std::string srepr(const SymInt& size);

}  // namespace fxsmith::pt2
