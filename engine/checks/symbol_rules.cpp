// The `symbol` family: a symbol comes from an input or from a data-dependent call, and has a range.
#include <fmt/core.h>

#include <set>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

// Strides and offsets are left out: nothing bounds or guards those.
template <class Visit>
void for_each_symbolic_size(const Node& node, const Visit& visit) {
  // These two only repeat the metadata of another node.
  if (!node.meta.val || node.kind == NodeKind::Output || node.calls(kAlloc)) return;
  for_each_leaf(*node.meta.val, [&](const Value& leaf) {
    if (const auto* size = leaf.get_if<SymInt>()) visit(*size);
    if (!leaf.is_tensor()) return;
    for (const SymInt& size : leaf.type().sizes) {
      if (!size.is_static()) visit(size);
    }
  });
}

class SymbolCheck {
 public:
  void visit(GraphCheck& check, const Node& node, const SymInt& size) {
    std::set<std::string> names;
    size.collect_symbols(names);
    for (const std::string& name : names) {
      if (!seen_.insert(name).second || check.is_faulty(node)) continue;
      if (has_source(check, node, size)) {
        check_range(check, node, size, name);
      } else {
        check.report("symbol/no-source", &node,
                     fmt::format("its metadata has the symbol {}, which no input and no "
                                 "data-dependent call brings",
                                 name));
      }
    }
  }

 private:
  static bool has_source(const GraphCheck& check, const Node& node, const SymInt& size) {
    if (node.kind == NodeKind::Placeholder) return true;
    return !size.hint() && check.standing(node) != Standing::Sound;
  }

  // It reports without making the node faulty, because the node's other symbols count too.
  static void check_range(GraphCheck& check, const Node& node, const SymInt& size,
                          const std::string& name) {
    // What is local to a subgraph need not be among the program's ranges.
    if (!check.is_top_level()) return;
    const SymbolRanges& ranges = check.program.symbols;
    const Standing standing = check.standing(node);
    const auto range = ranges.find(name);
    if (range == ranges.end()) {
      check.report("symbol/no-range", &node,
                   fmt::format("expected a range for the symbol {}, found none", name),
                   size.symbol_name() ? "" : "in the size " + size.str());
    } else if (const SymbolRange& bounds = range->second;
               bounds.min && bounds.max && *bounds.min > *bounds.max) {
      check.report("symbol/empty-range", &node,
                   fmt::format("expected a range with a value in it for {}, found [{}, {}]", name,
                               *bounds.min, *bounds.max));
    }
    check.set_standing(node, standing);
  }

  std::set<std::string> seen_;
};

}  // namespace

void check_symbols(std::span<GraphCheck> graphs) {
  SymbolCheck symbols;
  for (GraphCheck& check : graphs) {
    // In an unlifted program a placeholder may follow a call.
    for (const bool inputs : {true, false}) {
      for (const Node& node : check.graph.nodes) {
        if ((node.kind == NodeKind::Placeholder) != inputs) continue;
        for_each_symbolic_size(node, [&](const SymInt& size) { symbols.visit(check, node, size); });
      }
    }
  }
}

}  // namespace fxsmith
