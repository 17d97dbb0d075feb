#include "conformance/divergence.h"

#include <fmt/core.h>

#include <algorithm>

#include "conformance/comparison.h"
#include "engine/formats/case/derived.h"
#include "engine/ir/dataflow.h"

namespace fxsmith {
namespace {

// Takes out what is only a manner of recording: tuples for lists, the strides and the autograd
// flags of results, and metadata that one side leaves to be inferred.
void normalise_graph(Graph& graph) {
  const std::function<void(Value&)> as_lists = [&](Value& value) {
    if (auto* sequence = value.get_if<Sequence>()) {
      sequence->is_tuple = false;
      std::ranges::for_each(sequence->items, as_lists);
    }
  };
  const NodeIndex index(graph);
  for (Node& node : graph.nodes) {
    std::optional<Value>& val = node.meta.val;
    if (node.kind == NodeKind::GetAttr) val.reset();
    if (!val)
      val = cases::derived_val(graph, node,
                               [&](const std::string& name) { return index.find(name); });
  }
  for (Node& node : graph.nodes) {
    std::ranges::for_each(node.args, as_lists);
    for (NamedValue& keyword : node.kwargs) as_lists(keyword.value);
    if (!node.meta.val) continue;
    as_lists(*node.meta.val);
    for_each_leaf(*node.meta.val, [](Value& leaf) {
      if (leaf.is<SymExpr>()) leaf = Value();
      if (leaf.is_tensor()) leaf = TensorType::contiguous(leaf.type().dtype, leaf.type().sizes);
    });
  }
  edit_subgraphs(graph, normalise_graph);
}

// Inputs in their order and what they hold, outputs by kind, and what is stored under each name.
std::vector<std::string> boundary_of(const Program& program) {
  std::vector<std::string> lines;
  lines.reserve(program.signature.inputs.size());
  for (const InputSpec& spec : program.signature.inputs) {
    lines.push_back(fmt::format("input {} {}", input_kind_name(spec.kind), spec.target));
  }
  for (const OutputSpec& spec : program.signature.outputs) {
    lines.push_back(fmt::format("output {}", output_kind_name(spec.kind)));
  }
  for (const auto& [name, value] : program.state_dict) {
    lines.push_back(fmt::format("state {}: {}", name, shown_value(value)));
  }
  for (const auto& [name, value] : program.constants) {
    lines.push_back(fmt::format("constant {}: {}", name, shown_value(value)));
  }
  for (const auto& [path, attribute] : program.graph.attributes) {
    if (attribute.value.is<GraphRef>()) continue;
    const std::string_view role =
        cases::attribute_role_words().at(static_cast<size_t>(attribute.role));
    lines.push_back(fmt::format("attribute {}: {} {}", path, role, shown_value(attribute.value)));
  }
  return lines;
}

std::string complaint_of(const Application& application) {
  return application.diagnostics.empty() ? application.refusal : application.diagnostics[0].str();
}

// Up to the first thing that may be a name or a number.
std::string gist_of(const std::string& complaint) {
  return complaint.substr(0, std::min<size_t>(complaint.find_first_of("0123456789'{("), 40));
}

}  // namespace

std::optional<Divergence> find_divergence(const PassResults& results) {
  const auto& [pass, before, ours, theirs] = results;
  if (!ours.after && !theirs.after) return std::nullopt;
  if (!ours.after || !theirs.after) {
    const std::string complaint = complaint_of(ours.after ? theirs : ours);
    const char* who = ours.after ? "only upstream fails: " : "only fxsmith fails: ";
    return Divergence{who + gist_of(complaint), who + complaint + "\n"};
  }
  Program left = *ours.after;
  Program right = *theirs.after;
  normalise_graph(left.graph);
  normalise_graph(right.graph);
  Differences differences;
  differences.add("the signature and the state (- fxsmith, + upstream)", boundary_of(left),
                  boundary_of(right));
  if (!differences.empty()) return Divergence{"the signature or the state", differences.text()};
  if (isomorphic(left.graph, right.graph)) return std::nullopt;
  differences.add("the graph (- fxsmith, + upstream)", lines_in(graph_text(left)),
                  lines_in(graph_text(right)));
  return Divergence{"the graph", differences.empty() ? "a subgraph differs\n" : differences.text()};
}

}  // namespace fxsmith
