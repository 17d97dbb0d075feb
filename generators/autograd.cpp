#include "generators/autograd.h"

#include <algorithm>

#include "engine/ir/dataflow.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

std::vector<Value> statistics_of(const Node& call) {
  const Operator* op = call.is_call() ? find_operator(call.target) : nullptr;
  const auto mean = op != nullptr ? op->schema.position("running_mean") : std::nullopt;
  if (!mean) return {};
  const std::vector<Value> bound = op->schema.bind(call.args, call.kwargs);
  return {bound.at(*mean), bound.at(*mean + 1)};
}

// The positions of the statistics, and of the calls whose subgraphs may have any.
std::vector<size_t> statistic_roots(const Graph& top) {
  bool in_subgraph = false;
  std::vector<Value> statistics;
  for_each_graph(top, [&](const Graph& graph, const std::string& prefix) {
    for (const Node& node : graph.nodes) {
      for (Value& statistic : statistics_of(node)) {
        if (prefix.empty()) statistics.push_back(std::move(statistic));
        in_subgraph = in_subgraph || !prefix.empty();
      }
    }
  });
  std::vector<size_t> roots;
  for (size_t i = 0; i < top.nodes.size() && (in_subgraph || !statistics.empty()); ++i) {
    const Node& node = top.nodes[i];
    if (std::ranges::count(statistics, node.ref()) > 0 ||
        (in_subgraph && node.target.starts_with("higher_order."))) {
      roots.push_back(i);
    }
  }
  return roots;
}

std::vector<size_t> loops_before_control_flow(const Graph& graph) {
  std::vector<size_t> loops;
  for (size_t loop = 0; loop < graph.nodes.size(); ++loop) {
    if (!graph.nodes[loop].calls("higher_order.while_loop")) continue;
    const std::vector<bool> reached = Dataflow(graph).reached_from({loop});
    for (size_t later = loop + 1; later < graph.nodes.size(); ++later) {
      if (reached[later] && graph.nodes[later].target.starts_with("higher_order.")) {
        loops.push_back(loop);
      }
    }
  }
  return loops;
}

std::vector<size_t> accumulations_into_integers(const Graph& graph) {
  std::vector<size_t> found;
  for (size_t at = 0; at < graph.nodes.size(); ++at) {
    const Node& node = graph.nodes[at];
    const Value* dtype = find_named(node.kwargs, "dtype");
    const bool accumulates = node.target.find("sum.") != std::string::npos ||
                             node.target.find("prod.") != std::string::npos;
    if (accumulates && dtype != nullptr && dtype->is<DType>() && is_discrete(dtype->as<DType>()))
      found.push_back(at);
  }
  return found;
}

void freeze(Program& program, const Tensor& parameter) {
  TensorType type = parameter.type();
  type.requires_grad = false;
  const Tensor frozen = Tensor::over(parameter.storage(), type);
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.kind != InputKind::Parameter) continue;
    if (Value& stored = program.state_dict.at(spec.target); stored == Value(parameter)) {
      stored = frozen;
      program.graph.find(spec.name)->meta.val = type;
    }
  }
}

}  // namespace

void freeze_for_export(Program& program) {
  std::vector<size_t> roots = statistic_roots(program.graph);
  std::ranges::copy(loops_before_control_flow(program.graph), std::back_inserter(roots));
  std::ranges::copy(accumulations_into_integers(program.graph), std::back_inserter(roots));
  if (roots.empty()) return;
  const std::vector<bool> needed = Dataflow(program.graph).needed_by(roots);
  const NodeIndex index(program.graph);
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.kind == InputKind::Parameter && needed[index.position(spec.name).value()]) {
      freeze(program, Tensor(program.state_dict.at(spec.target).as<Tensor>()));
    }
  }
}

}  // namespace fxsmith
