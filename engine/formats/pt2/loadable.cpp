#include "engine/formats/pt2/loadable.h"

#include <fmt/core.h>

#include "engine/formats/pt2/value_writer.h"
#include "engine/formats/python/names.h"
#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"
#include "engine/ir/quoting.h"
#include "engine/ops/inference.h"

namespace fxsmith::pt2 {
namespace {

// What the Python that FX generates must still reach.
constexpr std::string_view kFxGlobals =
    " self torch math operator inf nan device NoneType pytree fx_pytree ";

void require_writable(const Graph& graph, const Node& node) {
  const auto refuse = [&](std::string_view what) {
    refuse_to_write(fmt::format("{} (node {})", what, quote(node.name)));
  };
  if (node.kind == NodeKind::CallModule) refuse("a call of a module");
  if (node.kind == NodeKind::CallMethod) refuse("a call of a method");
  if (node.calls(kAlloc)) refuse("an allocation");
  if (node.is_call() && node.target.starts_with(kEdgePrefix)) refuse("an edge operator");
  if (node.meta.val && node.meta.val->is<ObjectRef>()) refuse("a custom object");
  if (node.kind == NodeKind::GetAttr) {
    const Attribute* attribute = graph.attribute(node.target);
    if (attribute == nullptr || !attribute->value.is<GraphRef>()) {
      refuse("an attribute that is no subgraph");
    }
  }
}

void complete_metadata(Graph& graph) {
  const NodeIndex index(graph);
  for (Node& node : graph.nodes) {
    require_writable(graph, node);
    if (node.meta.val || node.kind == NodeKind::GetAttr || node.kind == NodeKind::Output) continue;
    try {
      node.meta.val =
          node.meta.tensor_meta ? *node.meta.tensor_meta : infer_node(graph, node, index);
    } catch (const std::runtime_error&) {
      refuse_to_write(fmt::format("a node with no recorded type ({})", quote(node.name)));
    }
  }
}

// FX renames a call that shadows a builtin, and may then clash with a later name. An input keeps
// such a name, as it does in export, unless it is among `unsafe`.
bool keeps_name(const Node& node, const std::set<std::string>& unsafe) {
  const bool may_shadow = node.kind == NodeKind::Placeholder && !unsafe.contains(node.name);
  return python::is_plain_name(node.name) && !python::is_among(kFxGlobals, node.name) &&
         (may_shadow || !python::is_builtin(node.name));
}

// Renames the nodes, and leaves their uses to the caller.
Replacements rename_odd_nodes(Graph& graph, const Signature& signature = {}) {
  // `module()` does not find a mutated input that shadows a builtin, and writes to any state of
  // the same name in its place.
  std::set<std::string> unsafe;
  std::set<std::string> state;
  for (const OutputSpec& spec : signature.outputs) {
    if (spec.kind == OutputKind::InputMutation) unsafe.insert(spec.target);
  }
  for (const InputSpec& spec : signature.inputs) state.insert(spec.target);
  const std::set<std::string> mutated = unsafe;
  // Generated code moves `input` to `input_1`, over any other input of that name.
  for (const Node* input : graph.placeholders()) {
    if (const size_t suffix = input->name.rfind('_'); suffix != std::string::npos)
      unsafe.insert(input->name.substr(0, suffix));
  }
  python::Names names;
  for (const Node& node : graph.nodes) {
    if (!names.reserve(node.name)) refuse_to_write("two nodes named " + quote(node.name));
  }
  for (const std::string& target : state) names.reserve(target);
  Replacements renamed;
  for (Node& node : graph.nodes) {
    const bool ambiguous = mutated.contains(node.name) && state.contains(node.name);
    if (keeps_name(node, unsafe) && !ambiguous) continue;
    const std::string old = node.name;
    while (node.name == old || !keeps_name(node, unsafe)) node.name = names.fresh(old);
    renamed.emplace(old, node.ref());
  }
  return renamed;
}

void prepare_subgraph(Graph& graph) {
  edit_subgraphs(graph, prepare_subgraph);
  complete_metadata(graph);
  replace_uses(graph, rename_odd_nodes(graph));
}

void rename_in_signature(Signature& signature, const Replacements& renamed) {
  const auto follow = [&](std::string& name) {
    if (const auto found = renamed.find(name); found != renamed.end()) {
      name = *found->second.node_name();
    }
  };
  for (InputSpec& spec : signature.inputs) follow(spec.name);
  for (OutputSpec& spec : signature.outputs) {
    if (spec.kind == OutputKind::InputMutation) follow(spec.target);
  }
}

// PyTorch keys mutations by the name of their node, and `module()` returns what was written to in
// place of that node, which differs from it where the write casts or broadcasts.
void separate_mutations(Program& program) {
  Graph& graph = program.graph;
  std::vector<OutputSpec>& specs = program.signature.outputs;
  std::vector<Value>& results = graph.output().args;
  if (results.size() != specs.size()) return;
  const NodeIndex index(graph);
  std::unordered_map<std::string_view, const Node*> written_to;
  for (const InputSpec& spec : program.signature.inputs) {
    written_to.emplace(spec.is_state() ? spec.target : spec.name, index.find(spec.name));
  }
  std::set<const Node*> returned;
  for (const OutputSpec* spec : program.signature.user_outputs()) {
    returned.insert(index.resolve(spec->value));
  }
  NameScope names(graph);
  std::set<const Node*> stored;
  std::vector<Node> clones;
  for (size_t i = 0; i < specs.size(); ++i) {
    const Node* value = index.resolve(results[i]);
    const Node* target = written_to[specs[i].target];
    if (!specs[i].is_mutation() || value == nullptr || target == nullptr) continue;
    const TensorType* from = value->tensor_type();
    const TensorType* to = target->tensor_type();
    if (from == nullptr || to == nullptr) continue;
    const bool converts = from->dtype != to->dtype || from->sizes != to->sizes;
    if (stored.insert(value).second && !(converts && returned.contains(value))) continue;
    Node clone{.name = names.fresh("clone"), .target = "aten.clone.default", .args = {results[i]}};
    clone.meta.val = infer_node(graph, clone, index);
    results[i] = specs[i].value = clone.ref();
    clones.push_back(std::move(clone));
  }
  graph.nodes.insert(graph.nodes.end() - 1, clones.begin(), clones.end());
}

}  // namespace

Program loadable_form(Program program) {
  if (!program.lifted) refuse_to_write("an unlifted program");
  if (program.dialect == Dialect::Edge) refuse_to_write("a program in the edge dialect");
  edit_subgraphs(program.graph, prepare_subgraph);
  complete_metadata(program.graph);

  const Replacements renamed = rename_odd_nodes(program.graph, program.signature);
  replace_uses(program, renamed);
  rename_in_signature(program.signature, renamed);
  separate_mutations(program);
  return program;
}

}  // namespace fxsmith::pt2
