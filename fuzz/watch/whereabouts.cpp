#include "fuzz/watch/whereabouts.h"

#include <ranges>

namespace fxsmith {
namespace {

Whereabouts whereabouts_of_node(const Node& node) {
  Whereabouts where{.node = node.name};
  if (!node.meta.module_stack.empty()) where.module = node.meta.module_stack.back().path;
  if (node.meta.annotations && node.meta.annotations->contains("stack_trace"))
    where.source = node.meta.annotations->at("stack_trace");
  return where;
}

}  // namespace

Whereabouts whereabouts_of(const Verdict& verdict, Executor& executor) try {
  if (!verdict.before || !verdict.after) return {};
  const Program& before = *verdict.before;
  const std::string& node = verdict.diagnostics.front().node;
  std::vector<Region> regions = verdict.suspects;
  if (regions.empty() && family_of(verdict.rule()) == "result")
    regions = judge_regions(before, *verdict.after, executor, {}).suspects;
  if (regions.empty()) regions = changed_regions(before, *verdict.after, node);
  if (regions.empty()) return {.node = node};
  Whereabouts where = whereabouts_of_node(before.graph.nodes.at(*regions.front().before.rbegin()));
  where.node = family_of(verdict.rule()) == "result" || node.empty() ? regions.front().node : node;
  return where;
} catch (const std::exception&) {  // A graph that breaks the rules cannot be matched.
  return {.node = verdict.diagnostics.front().node};
}

Whereabouts whereabouts_of_last_call(const Program& program) {
  for (const Node& node : std::views::reverse(program.graph.nodes)) {
    if (Whereabouts where = whereabouts_of_node(node); node.is_call() && !where.source.empty())
      return where;
  }
  return {};
}

void forget_sources(Program& program) {
  for (Node& node : program.graph.nodes) node.meta.annotations = nullptr;
}

}  // namespace fxsmith
