#include "generators/boundary.h"

#include <algorithm>

#include "generators/sources.h"

namespace fxsmith {
namespace {

bool may_return(const Workbench& bench, SlotId id) {
  const Slot& slot = bench[id];
  const bool replaced = bench.dialect() != Dialect::Aten && bench[slot.root].mutated;
  return slot.is_tensor() && slot.offered && !replaced;
}

std::vector<Value> unread_results(Workbench& bench) {
  const bool leaves_dead_code = bench.roll(&Policy::dead_code);
  std::vector<Value> results;
  for (SlotId call = 0; call < bench.slots().size(); ++call) {
    const Slot& slot = bench[call];
    if (!slot.node.is_call() || slot.node.calls(kGetItem)) continue;
    const std::vector<SlotId> made = bench.results_of(call);
    bool is_read = std::ranges::any_of(made, [&](SlotId id) { return bench[id].users > 0; });
    const bool writes_state = bench[slot.root].spec && bench[slot.root].mutated;
    if ((leaves_dead_code || writes_state) && !is_read && bench.roll(&Policy::unread_result))
      continue;
    for (const SlotId id : made) {
      if (bench[id].users > 0 || (is_read && !bench.roll(&Policy::further_result))) continue;
      results.push_back(bench.ref(id));
      is_read = true;
    }
  }
  return results;
}

void add_unusual_output(Workbench& bench, std::vector<Value>& outputs) {
  Choices& choices = bench.choices();
  const SlotId id = choices.index(bench.slots().size());
  Value output = choices.one_of<Value>({Value(), 2, true, 0.5});
  if (may_return(bench, id) && !bench.roll(&Policy::literal_output)) output = bench.ref(id);
  outputs.insert(outputs.begin() + choices.between(0, std::ssize(outputs)), std::move(output));
}

TreeSpec container(Choices& choices, size_t leaves) {
  using Kind = TreeSpec::Kind;
  TreeSpec spec = TreeSpec::tuple_of_leaves(leaves);
  spec.kind = choices.one_of({Kind::Tuple, Kind::List, Kind::Dict});
  // The keys descend, so that whatever sorts them goes wrong.
  for (size_t i = 0; spec.kind == Kind::Dict && i < leaves; ++i) {
    spec.keys.push_back("k" + std::to_string(leaves - i));
  }
  return spec;
}

// A tuple in which one run of leaves sits in a container of its own.
TreeSpec nested_tuple(Choices& choices, size_t leaves) {
  if (leaves == 0) return TreeSpec::tuple_of_leaves(0);
  const size_t inside = 1 + choices.index(leaves);
  TreeSpec spec = TreeSpec::tuple_of_leaves(leaves - inside + 1);
  spec.children[choices.index(spec.children.size())] = container(choices, inside);
  return spec;
}

void nest_call_spec(Workbench& bench, Program& program) {
  Choices& choices = bench.choices();
  const std::vector<const InputSpec*> inputs = program.signature.user_inputs();
  if (bench.roll(&Policy::unusual_interface)) {
    const size_t positional = choices.index(inputs.size() + 1);
    std::vector<TreeSpec>& call = program.call_spec.inputs.children;
    call[0] = bench.roll(&Policy::nested_inputs) ? nested_tuple(choices, positional)
                                                 : TreeSpec::tuple_of_leaves(positional);
    for (size_t i = positional; i < inputs.size(); ++i) {
      call[1].children.emplace_back();
      call[1].keys.push_back(inputs[i]->name);
    }
  }
  if (const size_t outputs = program.signature.user_outputs().size();
      outputs > 0 && bench.roll(&Policy::unusual_interface)) {
    program.call_spec.outputs = bench.roll(&Policy::nested_outputs) ? nested_tuple(choices, outputs)
                                                                    : container(choices, outputs);
  }
}

}  // namespace

void add_unusual_inputs(Workbench& bench) {
  Choices& choices = bench.choices();
  while (bench.roll(&Policy::unusual_interface)) {
    if (bench.roll(&Policy::literal_input)) {
      add_literal_input(bench, choices.one_of<Value>({3, 0.5, true, Value(), "mean"}));
    } else {
      bench.attempt([&] {
        add_source(bench, {.dtype = draw_dtype(bench, kReals),
                           .sizes = Sizes(choices.index(3), 2),
                           .weight = bench.roll(&Policy::unused_weight)});
      });
    }
    if (bench.roll(&Policy::last_unusual_input)) break;
  }
}

Program finish_program(Workbench& bench, const std::vector<SlotId>& exposed) {
  std::vector<Value> outputs = unread_results(bench);
  const auto expose = [&](SlotId id) {
    if (may_return(bench, id) && std::ranges::count(outputs, bench.ref(id)) == 0) {
      outputs.push_back(bench.ref(id));
    }
  };
  for (const SlotId id : exposed) expose(id);
  add_unusual_inputs(bench);
  if (bench.slots().empty()) add_source(bench, {.kind = InputKind::User});
  if (bench.roll(&Policy::extra_output)) {
    const SlotId id = bench.choices().index(bench.slots().size());
    if (!bench[id].spec) expose(id);
  }
  const bool has_effect = std::ranges::any_of(
      bench.slots(), [](const Slot& slot) { return slot.spec && slot.mutated; });
  for (SlotId id = bench.slots().size(); outputs.empty() && !has_effect && id-- > 0;) expose(id);
  if (bench.roll(&Policy::unusual_interface)) add_unusual_output(bench, outputs);
  Program program = bench.assemble(outputs);
  nest_call_spec(bench, program);
  return program;
}

}  // namespace fxsmith
