// The leaves of the schema: sizes, tensor types, and arguments other than subgraphs.
#pragma once

#include <functional>
#include <unordered_map>

#include "engine/formats/pt2/json.h"
#include "engine/ir/graph.h"

namespace fxsmith::pt2 {

// For a union member or an enum value that the schema we know does not have.
[[noreturn]] void reject_unknown(std::string_view what, std::string_view which);

// Reads symbolic sizes. An archive gives the hint of each expression, not of each symbol.
class SizeReader {
 public:
  // Finds the hints of the symbols in a graph's tables. Call it before reading them.
  void learn_hints(const JsonView& graph);
  SymInt size(const JsonView& json);
  TensorType tensor_type(const JsonView& json);
  // Of the symbol or the derived size that has this text.
  std::optional<int64_t> hint_of(std::string_view text) const;

 private:
  void solve(std::string_view expression, int64_t hint);
  Sizes sizes(const JsonView& json);

  NameMap<int64_t> symbol_hints_;
  NameMap<int64_t> size_hints_;
  std::unordered_map<std::string, SymInt> parsed_;
};

// An entry of `sym_bool_values` or `sym_float_values`.
Value read_symbolic(const JsonView& json, SymExpr::Kind kind);

using SubgraphReader = std::function<Value(const JsonView&)>;
// An `Argument`, or any of the smaller unions that use its tags. Without a reader for subgraphs,
// one is an error.
Value read_argument(const JsonView& json, const SubgraphReader& subgraph = {}, int depth = 0);

}  // namespace fxsmith::pt2
