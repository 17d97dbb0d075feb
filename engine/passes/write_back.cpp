#include "engine/passes/write_back.h"

#include <algorithm>

#include "engine/passes/graph_editor.h"

namespace fxsmith {
namespace {

void insert_write_backs(Program& program) {
  std::unordered_map<std::string_view, const std::string*> state;
  for (const InputSpec& input : program.signature.inputs) {
    if (input.is_state()) state.emplace(input.target, &input.name);
  }
  GraphEditor editor(program);
  const auto target_of = [&](const OutputSpec& spec) -> const Node& {
    if (spec.kind == OutputKind::InputMutation) return editor.node(spec.target);
    const auto lifted = state.find(spec.target);
    if (lifted != state.end()) return editor.node(*lifted->second);
    return editor.insert({.kind = NodeKind::GetAttr,
                          .target = spec.target,
                          .meta = {metadata_of(program.graph.attributes.at(spec.target).value)}});
  };
  for (const OutputSpec& spec : program.signature.outputs) {
    if (!spec.is_mutation()) continue;
    const Node& target = target_of(spec);
    editor.insert({.target = "aten.copy_.default",
                   .args = {target.ref(), spec.value},
                   .meta = {target.meta.val}});
  }
}

}  // namespace

bool write_back(Program& program) {
  std::vector<OutputSpec>& specs = program.signature.outputs;
  if (std::ranges::none_of(specs, &OutputSpec::is_mutation)) return false;
  insert_write_backs(program);
  std::erase_if(specs, std::mem_fn(&OutputSpec::is_mutation));
  Node& output = program.graph.output();
  output.meta.val.reset();
  output.args.clear();
  for (const OutputSpec& spec : specs) output.args.push_back(spec.value);
  return true;
}

Pass write_back_pass() {
  return {.name = "write-back",
          .summary = "turns each mutation output into a copy into its target",
          .contract = {.promises = {.idempotent = true}},
          .create = [] { return write_back; }};
}

}  // namespace fxsmith
