#include "fuzz/watch/windows.h"

#include <algorithm>

#include "engine/ir/dataflow.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

constexpr size_t kCallsOfAWindow = 24;
// A call at its edge may have lost a part of the pattern that a backend takes it in.
constexpr size_t kCallsAtAnEdge = 4;

std::string kind_of_call(Node call, const NodeIndex& index) {
  for_each_use(call, [&](Value& use) { use = index.resolve(use)->meta.val.value_or(Value()); });
  for (Value& argument : call.args) {
    if (argument.is<double>()) argument = Value();  // Each layer has scales of its own.
  }
  return call.target + Value::list(call.args).str();
}

}  // namespace

std::vector<Positions> windows_of(const Program& program) {
  const std::vector<Node>& nodes = program.graph.nodes;
  const NodeIndex index(program.graph);
  std::vector<size_t> calls;
  for (size_t position = 0; position < nodes.size(); ++position) {
    if (nodes[position].is_call()) calls.push_back(position);
  }
  std::vector<Positions> windows;
  std::set<std::string> kinds;
  size_t covered = 0;
  for (size_t at = 0; at < calls.size(); ++at) {
    if (!kinds.insert(kind_of_call(nodes[calls[at]], index)).second || at < covered) continue;
    const size_t first = at - std::min(at, kCallsAtAnEdge);
    const size_t end = std::min(first + kCallsOfAWindow, calls.size());
    windows.emplace_back(&calls[first], calls.data() + end);
    covered = end == calls.size() ? end : end - kCallsAtAnEdge;
  }
  return windows;
}

Program program_of_window(const Positions& window, const Runnable& whole) {
  const Graph& graph = whole.program.graph;
  const Dataflow flow(graph);
  std::vector<size_t> outputs;
  for (const size_t call : window) {
    const auto is_inside = [&](size_t user) { return window.contains(user); };
    if (graph.nodes[call].tensor_type() != nullptr &&
        std::ranges::none_of(flow.users(call), is_inside))
      outputs.push_back(call);
  }
  if (outputs.empty()) throw Unsupported("it gives no tensor");
  const Cutter cutter(whole.program);
  const Cutter::Part part = cutter.part_with(window, outputs);
  return cutter.program_of(part, feed_from(whole, part.inputs), outputs);
}

}  // namespace fxsmith
