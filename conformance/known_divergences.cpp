// Each difference that the fuzzer meets on valid programs, as narrowly as it can be told.
#include <algorithm>
#include <array>

#include "conformance/divergence.h"
#include "engine/ir/dataflow.h"
#include "engine/ops/registry.h"
#include "engine/passes/edits.h"

namespace fxsmith {
namespace {

bool says(const Application& side, std::string_view words) {
  return !side.after && side.refusal.find(words) != std::string::npos;
}

// For a difference that leaves nothing to compare.
bool excuse_if(bool applies, PassResults& results) {
  if (applies) results.ours = results.theirs = {};
  return applies;
}

bool constants_come_first(PassResults& results) {
  if (!results.theirs.after || !results.before.signature.user_inputs().empty()) return false;
  std::vector<InputSpec>& specs = results.theirs.after->signature.inputs;
  std::vector<Node>& nodes = results.theirs.after->graph.nodes;
  const auto all = static_cast<std::ptrdiff_t>(specs.size());
  const auto added = all - static_cast<std::ptrdiff_t>(results.before.signature.inputs.size());
  if (added <= 0 || added == all ||
      results.theirs.after->graph.placeholders().size() != specs.size()) {
    return false;
  }
  std::rotate(specs.begin(), specs.begin() + added, specs.end());
  std::rotate(nodes.begin(), nodes.begin() + added, nodes.begin() + all);
  return true;
}

bool placeholder_is_lost(PassResults& results) {
  const std::optional<Program>& theirs = results.theirs.after;
  return excuse_if(theirs && results.before.signature.user_inputs().empty() &&
                       theirs->graph.placeholders().size() < theirs->signature.inputs.size(),
                   results);
}

bool unread_attribute_raises(PassResults& results) {
  return excuse_if(says(results.theirs, "StopIteration"), results);
}

// As FX has it: only an output or a write keeps a call, whatever else a subgraph of it may do.
bool drop_unread_nodes(Graph& graph) {
  std::vector<size_t> roots;
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    const Node& node = graph.nodes[i];
    const Operator* op = find_operator(node.target);
    const bool writes = node.is_call() && op != nullptr && op->writes_argument();
    if (writes || (!node.is_call() && node.kind != NodeKind::GetAttr)) roots.push_back(i);
  }
  const std::vector<bool> needed = Dataflow(graph).needed_by(roots);
  keep_nodes(graph, needed);
  bool dropped = graph.nodes.size() < needed.size();
  edit_subgraphs(graph, [&](Graph& inner) { dropped = drop_unread_nodes(inner) || dropped; });
  return dropped;
}

bool dead_code_is_removed(PassResults& results) {
  if (!results.ours.after || !results.theirs.after) return false;
  drop_unread_nodes(results.theirs.after->graph);
  return drop_unread_nodes(results.ours.after->graph);
}

bool mutated_input_is_renamed(PassResults& results) {
  return excuse_if(says(results.theirs, "in either buffer or input nodes"), results);
}

bool input_is_mistaken_for_state(PassResults& results) {
  const Program& before = results.before;
  const auto clashes = [&](const OutputSpec& spec) {
    return spec.kind == OutputKind::InputMutation && before.stored(spec.target) != nullptr;
  };
  return excuse_if(std::ranges::any_of(before.signature.outputs, clashes), results);
}

bool unsafe_view_is_copied(PassResults& results) {
  return excuse_if(
      says(results.ours, "that a copy would change") || says(results.ours, "cannot become a copy"),
      results);
}

// Reads the written value wherever the output node reads the copy that writes it back.
bool return_written_values(Graph& graph) {
  const NodeIndex index(graph);
  bool changed = false;
  for (Value& result : graph.output().args) {
    const Node* copy = index.resolve(result);
    if (copy == nullptr || !copy->calls("aten.copy_.default")) continue;
    result = copy->args.at(1);
    changed = true;
  }
  return changed;
}

bool output_becomes_the_copy(PassResults& results) {
  if (!results.ours.after || !results.theirs.after) return false;
  return_written_values(results.ours.after->graph);
  return return_written_values(results.theirs.after->graph);
}

bool unbounded_size_is_allocated(PassResults& results) {
  return excuse_if(says(results.ours, "has no upper bound"), results);
}

bool assertion_has_no_out_variant(PassResults& results) {
  return excuse_if(says(results.theirs, "Missing out variants") &&
                       (says(results.theirs, "_assert") || says(results.theirs, "sym_constrain")),
                   results);
}

bool overloads_clash(PassResults& results) {
  return excuse_if(says(results.theirs, "already exist for aten::"), results);
}

bool read_lists_from_allocs(Graph& graph) {
  Replacements allocs;
  const NodeIndex index(graph);
  for (const Node& node : graph.nodes) {
    const Value* out = find_named(node.kwargs, "out");
    const Node* alloc = out != nullptr ? index.resolve(*out) : nullptr;
    if (alloc != nullptr && alloc->meta.val && alloc->meta.val->is_sequence())
      allocs[node.name] = *out;
  }
  replace_uses(graph, allocs);
  bool changed = !allocs.empty();
  edit_subgraphs(graph, [&](Graph& inner) { changed = read_lists_from_allocs(inner) || changed; });
  return changed;
}

bool list_is_read_from_its_alloc(PassResults& results) {
  return results.ours.after && results.theirs.after &&
         read_lists_from_allocs(results.ours.after->graph);
}

}  // namespace

std::span<const KnownDivergence> known_divergences() {
  static constexpr auto kKnown = std::to_array<KnownDivergence>({
      {"lift-constants", "a get_attr without users is dropped", unread_attribute_raises},
      {"lift-constants", "a program without inputs gets both its constants", placeholder_is_lost},
      {"lift-constants", "a constant follows the parameters when there is no user input",
       constants_come_first},
      {"unlift", "a mutated input may be named as a buffer is", input_is_mistaken_for_state},
      {"unlift", "unlift keeps dead code", dead_code_is_removed},
      {"unlift", "an output that is broadcast when written back keeps its own shape",
       output_becomes_the_copy},
      {"to-out-variant", "a call with an unbounded size is an error", unbounded_size_is_allocated},
      {"to-out-variant", "a view whose strides are read cannot become a copy",
       unsafe_view_is_copied},
      {"unlift", "a mutated input may be named as a builtin is", mutated_input_is_renamed},
      {"to-out-variant", "an assertion is left alone", assertion_has_no_out_variant},
      {"to-out-variant", "a power of a number gets its out overload", overloads_clash},
      {"to-out-variant", "a list of results is read from its call", list_is_read_from_its_alloc},
  });
  return kKnown;
}

}  // namespace fxsmith
