// What each instruction reads and writes. A kernel's slots are its schema's arguments, the out
// arguments last, and then one more for what it returns.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_set>

#include "engine/formats/pte/method.h"
#include "engine/ir/limits.h"

namespace fxsmith::pte {
namespace {

struct ElementType {
  std::string_view name;
  uint64_t bytes = 0;
};

// By PyTorch's numbering of scalar types.
ElementType element_type(int8_t code) {
  // clang-format off
  static constexpr auto kTypes = std::to_array<ElementType>({
      {"u8", 1}, {"i8", 1}, {"i16", 2}, {"i32", 4}, {"i64", 8}, {"f16", 2}, {"f32", 4}, {"f64", 8},
      {"c32", 4}, {"c64", 8}, {"c128", 16}, {"bool", 1}, {"qint8", 1}, {"quint8", 1}, {"qint32", 4},
      {"bf16", 2}, {"quint4x2", 1}, {"quint2x4", 1}, {"bits1x8", 1}, {"bits2x4", 1}, {"bits4x2", 1},
      {"bits8", 1}, {"bits16", 2}, {"f8e5m2", 1}, {"f8e4m3fn", 1}, {"f8e5m2fnuz", 1},
      {"f8e4m3fnuz", 1}, {"u16", 2}, {"u32", 4}, {"u64", 8},
  });
  // clang-format on
  const auto position = static_cast<uint8_t>(code);
  if (position >= kTypes.size()) reject(fmt::format("there is no scalar type {}", position));
  return kTypes[position];
}

class Decoder {
 public:
  Decoder(VerifiedArchive& archive, const Method& method) : archive_(archive), method_(method) {}

  MethodDraft decode() {
    Plan& plan = draft_.plan;
    plan.name = name_text(method_.name());
    read_arenas();
    for (size_t i = 0; i < count_of(method_.slots()); ++i) add_slot(i);
    seen_.resize(draft_.slots.size());
    for (const size_t input : slot_list(method_.inputs())) {
      add_tensors(input, plan.inputs);
      seen_[input] = true;
    }
    for (int64_t i = 0; static_cast<size_t>(i) < count_of(method_.chains()); ++i) {
      add_chain(*item_at(method_.chains(), i, "chain"));
    }
    for (const size_t output : slot_list(method_.outputs())) add_tensors(output, draft_.outputs);
    return std::move(draft_);
  }

 private:
  const Slot& slot_at(int64_t number) const { return *item_at(method_.slots(), number, "value"); }

  void read_arenas() {
    std::vector<uint64_t>& arenas = draft_.plan.arenas;
    archive_.spend(count_of(method_.arenas()));
    arenas.resize(count_of(method_.arenas()));
    for (size_t i = 1; i < arenas.size(); ++i) {
      int64_t size = 0;  // The verifier does not check that the vector is aligned for this.
      std::memcpy(&size, method_.arenas()->Data() + (i * sizeof size), sizeof size);
      arenas[i] = static_cast<uint64_t>(std::max<int64_t>(flatbuffers::EndianScalar(size), 0));
    }
  }

  void add_slot(size_t number) {
    const TensorSlot* slot = slot_at(static_cast<int64_t>(number)).content_as_TensorSlot();
    draft_.slots.push_back(slot);
    PlannedTensor& tensor = draft_.plan.tensors.emplace_back(PlannedTensor{.element_bytes = 0});
    if (slot == nullptr) return;
    const Provenance* provenance = slot->provenance();
    const std::string name = name_text(provenance != nullptr ? provenance->name() : nullptr);
    tensor.name = fmt::format("value {}{}", number, name.empty() ? "" : " '" + name + "'");
    tensor.node = fmt::format("{}.value_{}", draft_.plan.name, number);
    const ElementType element = element_type(slot->dtype());
    tensor.dtype = element.name;
    tensor.element_bytes = element.bytes;
    const size_t rank = std::max(count_of(slot->sizes()), count_of(slot->dim_order()));
    if (rank > limits::kRank) reject(fmt::format("value {} has {} dimensions", number, rank));
    if (const auto* sizes = slot->sizes()) tensor.sizes.assign(sizes->begin(), sizes->end());
    if (const auto* order = slot->dim_order())
      tensor.dim_order.assign(order->begin(), order->end());
    if (std::ranges::any_of(tensor.sizes, [](int64_t size) { return size < 0; })) {
      reject(fmt::format("value {} has a negative size", number));
    }
    if (const Place* place = slot->place()) {
      tensor.address = {place->arena(),
                        (uint64_t{place->offset_high()} << 32U) | place->offset_low()};
    }
    const bool elsewhere = provenance != nullptr && provenance->in_other_file();
    if (slot->data() > 0 && !elsewhere) tensor.stored_bytes = archive_.stored_bytes(*slot);
    if (slot->data() > 0 || elsewhere || !name.empty()) {
      const bool stored = slot->data() > 0 || elsewhere;
      tensor.origin = stored && !tensor.address ? PlannedTensor::Origin::Constant
                                                : PlannedTensor::Origin::State;
    }
  }

  size_t checked_slot(int32_t number) const {
    slot_at(number);
    const auto same = same_as_.find(static_cast<size_t>(number));
    return same != same_as_.end() ? same->second : static_cast<size_t>(number);
  }

  std::vector<size_t> slot_list(const flatbuffers::Vector<int32_t>* numbers) {
    archive_.spend(count_of(numbers));
    std::vector<size_t> slots;
    if (numbers == nullptr) return slots;
    for (const int32_t number : *numbers) slots.push_back(checked_slot(number));
    return slots;
  }

  // The slot's tensor, or those of its list.
  void add_tensors(size_t number, std::vector<TensorId>& tensors) {
    if (draft_.slots[number] != nullptr) tensors.push_back(number);
    const Slot& slot = slot_at(static_cast<int64_t>(number));
    const ListSlot* list = slot.content_as_Tensors();
    if (list == nullptr) list = slot.content_as_OptionalTensors();
    if (list == nullptr || list->items() == nullptr) return;
    archive_.spend(list->items()->size());
    for (const int32_t item : *list->items()) {
      if (item >= 0 && draft_.slots[checked_slot(item)] != nullptr) {
        tensors.push_back(checked_slot(item));
      }
    }
  }

  void add_chain(const Chain& chain) {
    const size_t start = draft_.code.size();
    const size_t count = count_of(chain.instructions());
    for (size_t i = 0; i < count; ++i) {
      DecodedInstruction& decoded = draft_.code.emplace_back();
      decoded.step.name = fmt::format("instruction {}", start + i);
      decoded.step.node = fmt::format("{}.instruction_{}", draft_.plan.name, start + i);
      decode_action(*item_at(chain.instructions(), static_cast<int64_t>(i), "instruction"),
                    decoded);
      if (decoded.jump > count) reject(decoded.step.name + " jumps out of its chain");
      if (decoded.jump) *decoded.jump += start;
      for (const TensorId id : decoded.step.reads) seen_[id] = true;
      for (const TensorId id : decoded.step.writes) seen_[id] = true;
    }
  }

  void decode_action(const Instruction& instruction, DecodedInstruction& decoded) {
    PlanStep& step = decoded.step;
    if (const Call* kernel = instruction.action_as_Kernel()) {
      decode_kernel(*kernel, decoded);
    } else if (const Call* delegate = instruction.action_as_Delegate()) {
      decode_delegate(*delegate, decoded);
    } else if (const Move* move = instruction.action_as_Move()) {
      bind(checked_slot(move->source()), checked_slot(move->target()), step);
    } else if (const JumpUnless* jump = instruction.action_as_JumpUnless()) {
      const size_t condition = checked_slot(jump->condition());
      const FlagSlot* flag = slot_at(jump->condition()).content_as_FlagSlot();
      add_tensors(condition, step.reads);
      decoded.jump = static_cast<size_t>(jump->target());
      decoded.always_jumps = flag != nullptr && !flag->value() && !seen_[condition];
    } else if (const Free* free = instruction.action_as_Free()) {
      step.kind = PlanStep::Kind::Release;
      add_tensors(checked_slot(free->slot()), step.writes);
    } else {
      reject(step.name + " is of an unknown kind");
    }
  }

  void bind(size_t source, size_t target, PlanStep& step) {
    seen_[target] = true;
    if (draft_.slots[source] == nullptr || draft_.slots[target] == nullptr) return;
    step.kind = PlanStep::Kind::Bind;
    step.reads = {source};
    step.writes = {target};
  }

  void decode_kernel(const Call& call, DecodedInstruction& decoded) {
    PlanStep& step = decoded.step;
    const std::string name =
        name_text(item_at(method_.kernels(), call.callee(), "operator")->name());
    step.name += fmt::format(" ({})", name);
    decoded.is_call = true;
    decoded.kernel = name;
    std::vector<size_t> slots = slot_list(call.slots());
    if (slots.empty()) return;
    seen_[slots.back()] = true;
    if (name.starts_with("aten::sym_")) return;  // Sizes are not in the arenas.
    if (name == "executorch_prim::et_view") {
      decoded.is_view = true;
      bind(slots.front(), slots.back(), step);
      return;
    }
    decoded.is_custom = !name.starts_with("aten::") && !name.starts_with("dim_order_ops::");
    step.pointwise = !decoded.is_custom && is_pointwise(name.substr(name.find(':') + 2));
    const bool in_place = name.ends_with('_') && !name.ends_with("__") && slots.size() > 1;
    // Older emitters plan a place for its result, which the runtime never uses.
    if (in_place && draft_.slots[slots.front()] != nullptr &&
        draft_.slots[slots.back()] != nullptr) {
      same_as_[slots.back()] = slots.front();
      slots.back() = slots.front();
    }
    add_tensors(slots.back(), step.writes);
    slots.pop_back();
    if (in_place) step.kind = PlanStep::Kind::Refill;
    if (!in_place) drop_out_arguments(slots, step.writes);
    if (decoded.is_custom) take_scratch(slots, decoded);
    // `copy_` alone has no use for what its first operand held.
    for (size_t i = name == "aten::copy_" ? 1 : 0; i < slots.size(); ++i) {
      add_tensors(slots[i], step.reads);
    }
    decoded.stacks_row = name == "executorch_prim::et_copy_index" && !step.reads.empty() &&
                         step.reads[0] == slots[0];
    if (name == "aten::_cat_nop" || name == "aten::_slice_copy_nop" ||
        name == "aten::_select_copy_nop") {
      declare_result(step);
    }
  }

  // Cortex-M's kernels end in operands of plain bytes that no instruction fills.
  void take_scratch(std::vector<size_t>& slots, DecodedInstruction& decoded) {
    for (; slots.size() > 1; slots.pop_back()) {
      const PlannedTensor& last = draft_.plan.tensors[slots.back()];
      if (last.dtype != "u8" || last.sizes.size() != 1 || !last.address || seen_[slots.back()] ||
          last.origin != PlannedTensor::Origin::Result) {
        return;
      }
      decoded.undecided.push_back(slots.back());
    }
  }

  // Cadence plans a result on its operands, and replaces the copy by a kernel that does nothing.
  void declare_result(PlanStep& step) {
    if (step.writes.size() != 1) return;
    PlannedTensor& result = draft_.plan.tensors[step.writes[0]];
    if (!result.address) return;
    Address covered = *result.address;
    for (const TensorId id : step.reads) {
      const PlannedTensor& part = draft_.plan.tensors[id];
      const bool continues = part.address && part.address->arena == covered.arena &&
                             (step.reads.size() == 1 ? part.address->offset <= covered.offset
                                                     : part.address->offset == covered.offset);
      if (continues) covered.offset = part.end();
    }
    step.moves_nothing = covered.offset >= result.end();
    if (step.moves_nothing) return;
    result.remark = step.name + " moves no byte, and its operands do not lie there";
    step.writes.clear();
  }

  void drop_out_arguments(std::vector<size_t>& slots, const std::vector<TensorId>& results) {
    std::unordered_set<TensorId> left(results.begin(), results.end());
    for (; !slots.empty() && !left.empty(); slots.pop_back()) {
      std::vector<TensorId> given;
      add_tensors(slots.back(), given);
      if (!given.empty() && !left.contains(given.front())) return;
      for (const TensorId id : given) left.erase(id);
    }
  }

  // The results are the last slots, new to this instruction and numbered in a row.
  void decode_delegate(const Call& call, DecodedInstruction& decoded) {
    const Callee& backend = *item_at(method_.delegates(), call.callee(), "delegate");
    decoded.step.name += fmt::format(" (delegate {})", name_text(backend.name()));
    decoded.is_call = decoded.is_delegate = decoded.is_custom = true;
    const std::vector<size_t> slots = slot_list(call.slots());
    if (slots.empty()) return;
    size_t first = slots.size() - 1;
    while (first > 0 && slots[first - 1] + 1 == slots[first] && !seen_[slots[first - 1]] &&
           draft_.plan.tensors[slots[first - 1]].origin == PlannedTensor::Origin::Result) {
      --first;
    }
    for (size_t i = 0; i < slots.size(); ++i) {
      add_tensors(slots[i], i < first              ? decoded.step.reads
                            : i + 1 < slots.size() ? decoded.undecided
                                                   : decoded.step.writes);
      seen_[slots[i]] = true;
    }
  }

  VerifiedArchive& archive_;
  const Method& method_;
  MethodDraft draft_;
  std::vector<bool> seen_;  // The slots that are inputs, or that earlier instructions have used.
  std::map<size_t, size_t> same_as_;  // The first operand, by the result of an in-place call.
};

}  // namespace

MethodDraft decode_method(VerifiedArchive& archive, const Method& method) {
  return Decoder(archive, method).decode();
}

}  // namespace fxsmith::pte
