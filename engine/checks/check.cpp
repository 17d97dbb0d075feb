// Runs the families in order of cause. A family is left out where one that it relies on has
// failed, since all that it could add is consequences.
#include "engine/checks/check.h"

#include <algorithm>
#include <unordered_set>

#include "engine/checks/graph_check.h"
#include "engine/memory/plan_rules.h"
#include "engine/memory/program_plan.h"

namespace fxsmith {
namespace {

// Only sizes that overflow make a family throw. It then has nothing more to say.
template <class Family>
void run_family(const Family& family) {
  try {
    family();
  } catch (const std::exception&) {
    return;
  }
}

// Under autocast an operator's dtype is not the one that its operands give.
std::unordered_set<const Graph*> graphs_under_autocast(std::span<const GraphCheck> graphs) {
  std::unordered_set<const Graph*> found;
  const auto add = [&](const Graph& graph, const std::string& /*prefix*/) { found.insert(&graph); };
  for (const GraphCheck& check : graphs) {
    for (const Node& node : check.graph.nodes) {
      if (node.target.ends_with("_enter_autocast") && !found.contains(&check.graph)) {
        for_each_graph(check.graph, add);
      }
      if (!node.calls("higher_order.wrap_with_autocast")) continue;
      for_each_use(node, [&](const Value& use) {
        const Attribute* attribute = check.graph.attribute(check.index.resolve(use)->target);
        const auto* body = attribute != nullptr ? attribute->value.get_if<GraphRef>() : nullptr;
        if (body != nullptr && !found.contains(body->get())) for_each_graph(**body, add);
      });
    }
  }
  return found;
}

// Subgraphs come first: a call that runs a faulty one is no second fault.
void check_calls(std::span<GraphCheck> graphs) {
  const std::unordered_set<const Graph*> autocast = graphs_under_autocast(graphs);
  std::unordered_set<const Graph*> faulty;
  for (size_t i = graphs.size(); i-- > 0;) {
    GraphCheck& check = graphs[i];
    const size_t before = check.report_count();
    for (const Node& node : check.graph.nodes) {
      const bool reads = !faulty.empty() && node.kind == NodeKind::GetAttr;
      const Attribute* attribute = reads ? check.graph.attribute(node.target) : nullptr;
      const auto* subgraph = attribute != nullptr ? attribute->value.get_if<GraphRef>() : nullptr;
      if (subgraph != nullptr && faulty.contains(subgraph->get())) {
        check.set_standing(node, Standing::Faulty);
        faulty.insert(&check.graph);
      }
    }
    run_family([&] { check_quantisation(check); });
    check_metadata(check, !autocast.contains(&check.graph));
    run_family([&] { check_allocations(check); });
    if (check.report_count() > before) faulty.insert(&check.graph);
  }
}

void check_well_formed(std::span<GraphCheck> graphs) {
  GraphCheck& top = graphs.front();
  for (GraphCheck& check : graphs) check_attributes(check);
  const size_t before = top.report_count();
  check_signature(top);
  const bool signature_holds = top.report_count() == before;
  if (signature_holds) run_family([&] { check_state(top); });
  check_calls(graphs);
  if (signature_holds) {
    run_family([&] { check_mutations(top); });
    check_pytrees(top);
  }
  run_family([&] { check_symbols(graphs); });
  for (GraphCheck& check : graphs) check_dialect(check);
}

}  // namespace

CheckResult check_program(const Program& program) {
  CheckResult result;
  std::vector<GraphCheck> graphs;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    graphs.emplace_back(program, graph, prefix, result.diagnostics);
  });
  for (GraphCheck& check : graphs) check_graph_form(check);
  if (result.diagnostics.empty()) check_well_formed(graphs);
  if (result.diagnostics.empty() && is_planned(program)) {
    try {
      result.diagnostics = check_plan(plan_of(program));
    } catch (const std::exception&) {
      result.unchecked = program.graph.call_count();
      return result;
    }
  }
  for (const GraphCheck& check : graphs) {
    for (const Node& node : check.graph.nodes) {
      const bool unchecked = check.standing(node) == Standing::Unchecked;
      if (unchecked && node.is_call() && !node.calls(kGetItem)) ++result.unchecked;
    }
  }
  return result;
}

}  // namespace fxsmith
