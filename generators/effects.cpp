#include "generators/effects.h"

#include "engine/ops/registry.h"
#include "generators/operand_picker.h"
#include "generators/sources.h"

namespace fxsmith {
namespace {

std::optional<SlotId> any_slot(Workbench& bench, const std::function<bool(SlotId)>& suits) {
  std::vector<SlotId> found;
  const size_t count = bench.slots().size();
  for (SlotId id = count - std::min<size_t>(count, 48); id < count; ++id) {
    if (bench[id].offered && bench[id].is_tensor() && suits(id)) found.push_back(id);
  }
  if (found.empty()) return std::nullopt;
  return bench.choices().one_of(found);
}

SlotId mutation_target(Workbench& bench) {
  const InputKind kind = bench.roll(&Policy::mutated_input) ? InputKind::User : InputKind::Buffer;
  const std::optional<SlotId> read = any_slot(bench, [&](SlotId id) {
    return bench[id].spec && bench[id].spec->kind == kind && bench.may_mutate(id);
  });
  if (read && !bench.roll(&Policy::new_target)) return *read;
  SourceRequest request{.contiguous = true, .kind = kind};
  const std::optional<SlotId> latest = bench.latest();
  if (latest && bench[*latest].type().is_static()) {
    request.dtype = bench[*latest].type().dtype;
    request.sizes = bench[*latest].type().sizes;
  } else {
    request.dtype = draw_dtype(bench, kNumbers);
    request.sizes = {draw_extent(bench, 1), draw_extent(bench, 1)};
  }
  return add_source(bench, request);
}

}  // namespace

void add_assignment(Workbench& bench, SlotId target, SlotId value) {
  const TensorType& stored = bench[target].type();
  require(bench[value].offered && bench[value].type().dtype == stored.dtype &&
              bench[value].type().sizes == stored.sizes,
          "the value does not suit the target");
  if (bench.dialect() == Dialect::Aten) {
    bench.add_call("aten.copy_.default", {bench.ref(target), bench.ref(value)});
  } else {
    bench.add_write_back(target, value);
  }
}

void add_state_update(Workbench& bench, const Operator* update) {
  const SlotId target = mutation_target(bench);
  if (const TensorType type = bench[target].type(); bench.roll(&Policy::assigned_source)) {
    // An input or other state, with no call in between.
    SourceRequest source{.dtype = type.dtype, .sizes = type.sizes};
    if (type.is_static() && bench.roll(&Policy::assigned_buffer)) source.kind = InputKind::Buffer;
    return add_assignment(bench, target, add_source(bench, source));
  }
  const std::optional<SlotId> value = any_slot(bench, [&](SlotId id) {
    return bench[id].root != target && bench[id].type().dtype == bench[target].type().dtype &&
           bench[id].type().sizes == bench[target].type().sizes;
  });
  if (value && bench.roll(&Policy::assigned_value)) return add_assignment(bench, target, *value);
  if (bench.dialect() == Dialect::Aten && bench.roll(&Policy::in_place_update)) {
    const Operator* in_place = update != nullptr && update->in_place != nullptr
                                   ? update->in_place
                                   : operator_named("aten.add.Tensor").in_place;
    add_picked_call(bench, *in_place, {target});
    return;
  }
  add_assignment(bench, target, add_type_preserving_call(bench, target, update));
}

void add_in_place_call(Workbench& bench, const Operator& in_place) {
  std::optional<SlotId> target = bench.latest();
  if (!target || !bench.may_mutate(*target) || bench.roll(&Policy::earlier_target)) {
    target = any_slot(bench, [&](SlotId id) { return bench.may_mutate(id); });
  }
  add_picked_call(bench, in_place, {target ? *target : mutation_target(bench)});
}

}  // namespace fxsmith
