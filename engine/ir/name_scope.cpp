#include "engine/ir/name_scope.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace fxsmith {
namespace {

// Python keywords, and the builtins and globals that generated FX code must still reach.
constexpr auto kReservedNames = std::to_array<std::string_view>(
    {"abs", "all",  "and", "any",    "as",    "bool", "class", "def",    "device", "else", "float",
     "for", "from", "if",  "in",     "inf",   "int",  "is",    "lambda", "max",    "min",  "nan",
     "not", "or",   "pow", "return", "round", "self", "slice", "sum",    "torch",  "while"});

}  // namespace

NameScope::NameScope(const Graph& graph) {
  for (const Node& node : graph.nodes) taken_.insert(node.name);
}

std::string NameScope::fresh(std::string_view wanted) {
  std::string stem(wanted);
  std::ranges::replace_if(stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  if (stem.empty() || std::isdigit(static_cast<unsigned char>(stem[0])) != 0) stem.insert(0, "_");
  if (std::ranges::count(kReservedNames, stem) == 0 && taken_.insert(stem).second) return stem;
  size_t& suffix = last_suffix_[stem];
  while (true) {
    std::string name = stem + "_" + std::to_string(++suffix);
    if (taken_.insert(name).second) return name;
  }
}

std::string NameScope::fresh_for_call(std::string_view target) {
  if (target.starts_with(kEdgePrefix)) target.remove_prefix(kEdgePrefix.size());
  if (const size_t dot = target.find('.'); dot != std::string_view::npos) {
    target.remove_prefix(dot + 1);
  }
  return fresh(target.substr(0, target.find('.')));
}

}  // namespace fxsmith
