// The file marks neither mutable buffers nor static views: both are tensors with a place that no
// instruction gives a value. But slots are numbered in the order of the graph. Buffers come before
// the user's inputs, and a view comes after its base, with the same place, dtype and size.
#include <algorithm>
#include <map>
#include <tuple>

#include "engine/formats/pte/method.h"

namespace fxsmith::pte {
namespace {

constexpr int8_t kUnboundedShape = 2;
using Origin = PlannedTensor::Origin;

// What the instructions do with one tensor.
struct Usage {
  bool touched = false;
  bool filled = false;    // The first instruction to touch it gives it a value.
  bool created = false;   // That one is no in-place call.
  bool refilled = false;  // Some in-place call writes it.
  bool returned = false;
  size_t last = 0;                     // The last instruction that needs it.
  std::optional<size_t> undecided_at;  // The call that reads or writes it.
  std::vector<TensorId> bound_to;
};

class Roles {
 public:
  explicit Roles(MethodDraft& draft)
      : draft_(draft),
        tensors_(draft.plan.tensors),
        usages_(tensors_.size()),
        bases_(tensors_.size()) {}

  void settle() {
    record_usages();
    const std::vector<TensorId>& inputs = draft_.plan.inputs;
    for (const TensorId input : inputs) tensors_[input].origin = Origin::Input;
    // Of what a delegate may read or write, only a buffer gets a write-back.
    const auto first_result = std::ranges::find_if(usages_, [](const Usage& usage) {
      return usage.created || (usage.undecided_at && !usage.refilled);
    });
    placeholders_ = inputs.empty() ? static_cast<size_t>(first_result - usages_.begin())
                                   : std::ranges::max(inputs);
    for (TensorId id = 0; id < tensors_.size(); ++id) {
      bases_[id] = id;
      if (draft_.slots[id] != nullptr) settle_tensor(id);
    }
    for (DecodedInstruction& instruction : draft_.code) {
      PlanStep& step = instruction.step;
      use_bases(step.reads);
      use_bases(step.writes);
      if (instruction.is_view && !step.writes.empty() && !tensors_[step.writes[0]].address) {
        tensors_[step.writes[0]].view_of = step.reads[0];
      }
    }
    use_bases(draft_.outputs);
  }

 private:
  // Bytes are 0 for a tensor of dynamic size.
  using Form = std::tuple<Address, std::string_view, uint64_t>;

  void record_usages() {
    for (size_t position = 0; position < draft_.code.size(); ++position) {
      const DecodedInstruction& instruction = draft_.code[position];
      const PlanStep& step = instruction.step;
      const auto touch = [&](TensorId id, bool fills) {
        Usage& usage = usages_[id];
        if (!std::exchange(usage.touched, true)) {
          usage.filled = fills;
          usage.created = fills && step.kind != PlanStep::Kind::Refill;
        }
        usage.refilled = usage.refilled || (fills && step.kind == PlanStep::Kind::Refill);
        usage.last = position;
      };
      if (instruction.stacks_row) touch(step.reads.at(0), true);
      for (const TensorId id : step.reads) touch(id, false);
      for (const TensorId id : step.writes) touch(id, true);
      for (const TensorId id : instruction.undecided) {
        touch(id, false);
        usages_[id].undecided_at = position;
      }
      if (step.kind == PlanStep::Kind::Bind)
        usages_[step.writes[0]].bound_to.push_back(step.reads[0]);
    }
    for (const TensorId output : draft_.outputs) {
      usages_[output].returned = true;
      usages_[output].last = draft_.code.size();
    }
    restarts_.resize(draft_.code.size());
    size_t restart = draft_.code.size();
    for (size_t position = draft_.code.size(); position-- > 0;) {
      restart = std::min({restart, position, draft_.code[position].jump.value_or(position)});
      restarts_[position] = restart;
      const PlanStep& step = draft_.code[position].step;
      if (step.kind != PlanStep::Kind::Bind) continue;
      Usage& source = usages_[step.reads[0]];
      source.returned = source.returned || usages_[step.writes[0]].returned;
      source.last = std::max(source.last, usages_[step.writes[0]].last);
    }
  }

  std::optional<TensorId> likely_base(const PlannedTensor& view) const {
    if (!view.address) return std::nullopt;
    auto found = latest_.find({*view.address, view.dtype, view.bytes()});
    if (found == latest_.end()) found = latest_.find({*view.address, view.dtype, 0});
    return found == latest_.end() ? std::nullopt : std::optional(found->second);
  }

  // A delegate's result could not lie on a tensor that is still needed. Taking a view of one that
  // is not for a result loses a read, and raises no alarm.
  bool is_delegate_result(const Usage& usage, std::optional<TensorId> base) const {
    const size_t position = *usage.undecided_at;
    if (!base) return true;
    const PlanStep& step = draft_.code[position].step;
    const bool is_first_slot = step.reads.empty() && step.writes.size() == 1;
    return !is_first_slot && usages_[*base].last < restarts_[position] &&
           tensors_[*base].origin != Origin::State;
  }

  void settle_tensor(TensorId id) {
    PlannedTensor& tensor = tensors_[id];
    Usage& usage = usages_[id];
    const std::optional<TensorId> base = likely_base(tensor);
    const bool may_be_view = base && (draft_.plan.inputs.empty() || id > placeholders_);
    if (tensor.origin == Origin::Result && id < placeholders_ && !usage.created && !may_be_view) {
      tensor.origin = Origin::State;
    }
    if (usage.undecided_at) {
      usage.filled = tensor.origin == Origin::Result && is_delegate_result(usage, base);
      PlanStep& step = draft_.code[*usage.undecided_at].step;
      (usage.filled ? step.writes : step.reads).push_back(id);
    }
    const bool is_own = usage.filled || tensor.origin == Origin::Input;
    if (!is_own && may_be_view &&
        (tensor.origin == Origin::Result || tensors_[*base].origin == Origin::State)) {
      make_view(id, *base);
      return;
    }
    tensor.needs_address = usage.created && usage.bound_to.empty() && !usage.returned &&
                           draft_.slots[id]->dynamism() != kUnboundedShape;
    if (tensor.address && (is_own || tensor.origin == Origin::State)) {
      latest_[{*tensor.address, tensor.dtype, tensor.bytes()}] = id;
      if (draft_.slots[id]->dynamism() != 0) latest_[{*tensor.address, tensor.dtype, 0}] = id;
    }
  }

  // A static view keeps its planned place when the slot of its base is bound to another tensor.
  void make_view(TensorId view, TensorId base) {
    const auto elsewhere = [&](TensorId source) {
      return tensors_[source].address != tensors_[base].address;
    };
    if (std::ranges::any_of(usages_[base].bound_to, elsewhere)) {
      tensors_[view].remark = "it is a view of the place that was planned for " +
                              tensors_[base].name +
                              ", but that value is moved in from another place";
      return;
    }
    tensors_[view].origin = Origin::Result;
    tensors_[view].view_of = bases_[view] = base;
    usages_[base].last = std::max(usages_[base].last, usages_[view].last);
  }

  void use_bases(std::vector<TensorId>& ids) const {
    for (TensorId& id : ids) id = bases_[id];
  }

  MethodDraft& draft_;
  std::vector<PlannedTensor>& tensors_;
  std::vector<Usage> usages_;
  std::vector<TensorId> bases_;
  std::map<Form, TensorId> latest_;  // Of the tensors so far that get a value.
  size_t placeholders_ = 0;          // The slots before this one are the graph's inputs.
  std::vector<size_t> restarts_;     // For each instruction, the earliest that may run after it.
};

}  // namespace

void settle_roles(MethodDraft& draft) { Roles(draft).settle(); }

}  // namespace fxsmith::pte
