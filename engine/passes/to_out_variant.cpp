#include "engine/passes/to_out_variant.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/memory/program_plan.h"
#include "engine/ops/registry.h"
#include "engine/passes/pass_utilities.h"
#include "engine/passes/views_to_copies.h"

namespace fxsmith {
namespace {

const Operator* out_variant_of(const Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op != nullptr && op->copy_form != nullptr) op = op->copy_form;
  return op != nullptr ? op->out_variant : nullptr;
}

void require_out_variants(const Program& program) {
  std::set<std::string_view> missing;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    for (const Node& node : graph.nodes) {
      if (makes_its_own_tensor(node) && out_variant_of(node) == nullptr)
        missing.insert(node.target);
    }
  });
  std::string names;
  for (const std::string_view name : missing)
    names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
  if (!missing.empty()) throw Refusal("missing out variants: " + names);
}

std::optional<Value> result_part(const std::optional<Value>& results, size_t position) {
  if (!results || results->is_none()) return std::nullopt;
  const Value& part = results->items().at(position);
  return part.is_none() ? std::nullopt : std::optional(part);
}

// A writer may have dropped the metadata of a result that nothing reads. It still needs memory.
void complete_results(const GraphEditor& editor, Node& call) {
  auto* results = call.meta.val ? call.meta.val->get_if<Sequence>() : nullptr;
  const bool unrecorded = !call.meta.val && !call.meta.tensor_meta;
  if (!unrecorded &&
      (results == nullptr || std::ranges::none_of(results->items, &Value::is_none))) {
    return;
  }
  const Value inferred = editor.infer(call);
  if (unrecorded) call.meta.val = inferred;
  for (size_t i = 0; results != nullptr && i < results->items.size(); ++i) {
    if (results->items[i].is_none()) results->items[i] = inferred.items().at(i);
  }
}

void give_out_arguments(GraphEditor& editor, Node& call, const Operator& variant) {
  complete_results(editor, call);
  // A factory's dtype and device now come from its out tensor.
  std::erase_if(call.kwargs,
                [&](const NamedValue& keyword) { return !variant.schema.position(keyword.name); });
  editor.insert_before(call);
  const std::vector<const Parameter*> outs = variant.out_parameters();
  for (size_t i = 0; i < outs.size(); ++i) {
    const bool whole = outs.size() == 1;
    const std::optional<Value> val = whole ? call.meta.val : result_part(call.meta.val, i);
    const std::optional<Value> tensor_meta =
        whole ? call.meta.tensor_meta : result_part(call.meta.tensor_meta, i);
    const bool absent = !whole && !val && !tensor_meta;
    call.kwargs.push_back(
        {outs[i]->name, absent ? Value() : make_alloc_node(editor, val, tensor_meta).ref()});
  }
  call.target = variant.name;
}

bool use_out_variants(Program& program, Graph& graph) {
  bool modified = false;
  edit_subgraphs(graph,
                 [&](Graph& inner) { modified = use_out_variants(program, inner) || modified; });
  GraphEditor editor(program, graph);
  for (Node& node : editor.nodes()) {
    if (!makes_its_own_tensor(node)) continue;
    give_out_arguments(editor, node, *out_variant_of(node));
    modified = true;
  }
  return modified;
}

}  // namespace

bool to_out_variant(Program& program) {
  require_out_variants(program);
  Program lowered = program;
  views_to_copies(lowered);
  if (!use_out_variants(lowered, lowered.graph)) return false;
  if (is_planned(program))
    throw Refusal("its memory is planned, and new allocs would have no place");
  program = std::move(lowered);
  return true;
}

Pass to_out_variant_pass() {
  return {.name = "to-out-variant",
          .summary = "replaces each functional call with its out overload and allocs",
          .contract = {.dialect = Dialect::Core,
                       .promises = {.no_views = true, .out_variants = true, .idempotent = true},
                       // A copy is contiguous where its view was not.
                       .changes = {.dim_order = Changes::DimOrder::Free}},
          .create = [] { return to_out_variant; }};
}

}  // namespace fxsmith
