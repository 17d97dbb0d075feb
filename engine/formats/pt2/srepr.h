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
// `Symbol('s0', positive=True, integer=True)`. In sympy, the assumptions are part of its identity.
std::string symbol_srepr(std::string_view name, bool positive);
// Puts the text that `symbols` has for a name in place of that whole symbol.
std::string replace_srepr_symbols(std::string_view text, const NameMap<std::string>& symbols);
std::string srepr(const SymInt& size);

}  // namespace fxsmith::pt2
