#include "generators/triggers/build.h"

#include <algorithm>

#include "generators/operand_picker.h"
#include "generators/sources.h"
#include "generators/triggers/resizing.h"
#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

std::vector<Value> references_in(const Value& argument) {
  std::vector<Value> found;
  for_each_leaf(argument, [&](const Value& leaf) {
    if (leaf.is<NodeRef>()) found.push_back(leaf);
  });
  return found;
}

bool asks_for_no_elements(const Condition& condition) {
  Trigger none;
  const Supposition empty{condition.left, 0};
  const Supposition single{condition.left, 1};
  return (kind_of(condition.left) == "numel" || kind_of(condition.left) == "size") &&
         is_met(condition, none, &empty) && is_violated(condition, none, &single) &&
         (condition.outcome || condition.relation != "==");
}

// Mostly what a layer of `torch.nn` would hold.
InputKind kind_for(const Parameter& parameter, const Slot& picked, Choices& choices) {
  const bool is_trained = parameter.name == "weight" || parameter.name == "bias";
  if ((is_trained || parameter.name.starts_with("running_")) && choices.chance(0.9))
    return is_trained ? InputKind::Parameter : InputKind::Buffer;
  return picked.spec ? picked.spec->kind : InputKind::User;
}

}  // namespace

TriggerBuild::TriggerBuild(Trigger& trigger, const Workshop& shop)
    : trigger_(trigger), shop_(shop), bench_(shop.choices, shop.policy, shop.dialect) {
  trigger.tidy();
  for (Part& part : trigger.parts) {
    if (part.is_source() && !part.tensor && part.type() != nullptr)
      redraw(part, part.type()->at_example(), shop);
  }
  for (Part& part : trigger.parts) {
    if (part.is_source()) continue;
    try {
      add_call(part);
    } catch (const InvalidCall&) {
      obstacle_ = Obstacle::Types;
    } catch (const Unsupported&) {
      obstacle_ = Obstacle::Values;
    }
    stuck_at_ = part.name;
    if (obstacle_ != Obstacle::None) return;
  }
}

SlotId TriggerBuild::slot_for(const std::string& name) {
  if (!slots_.contains(name)) {
    Part& source = trigger_.at(name);
    const bool may_train =
        source.kind == InputKind::Parameter && is_floating(source.tensor->dtype());
    InputSpec spec{.kind = source.kind};
    if (spec.kind == InputKind::Parameter && !may_train) spec.kind = InputKind::Buffer;
    TensorType type = source.tensor->type();
    type.requires_grad = may_train;
    source.val = type;
    // The bench writes to its tensors.
    slots_[name] = add_source(bench_, spec, type, TensorCopier().copy(*source.tensor).view(type));
  }
  return bench_.results_of(slots_.at(name)).front();
}

void TriggerBuild::add_call(Part& part) {
  const auto is_open = [&](const std::string& operand) {
    return trigger_.at(operand).is_source() && !trigger_.at(operand).tensor;
  };
  if (std::ranges::count(part.arguments, std::optional<Value>()) > 0 ||
      std::ranges::any_of(part.operands(), is_open)) {
    obstacle_ = Obstacle::Gaps;
    return;
  }
  SlotId id = 0;
  if (part.is_item()) {
    const std::string call = part.operands().at(0);
    id = slot_for(call);
    for (const SlotId result : bench_.results_of(slots_.at(call))) {
      const Node& item = bench_[result].node;
      if (item.calls(kGetItem) && item.args.back() == part.arguments.back()) id = result;
    }
  } else {
    Part here = part;
    for (Value* use : here.uses()) *use = bench_.ref(slot_for(*use->node_name()));
    Schema::Call call = here.call();
    id = bench_.add_call(*part.op, std::move(call.args), std::move(call.kwargs));
  }
  slots_[part.name] = id;
  part.val = bench_[id].node.meta.val.value();
  const bool is_empty = part.type() != nullptr && part.type()->numel() == 0 && !part.is_item();
  if (is_empty && std::ranges::none_of(trigger_.conditions, asks_for_no_elements))
    obstacle_ = Obstacle::Empty;
}

Program TriggerBuild::program() const {
  std::vector<Value> outputs;
  for (const Part& part : trigger_.parts) {
    if (part.is_source() || (!part.is_returned && !trigger_.users_of(part.name).empty())) continue;
    const SlotId id = bench_.results_of(slots_.at(part.name)).front();
    // Export unpacks every result, also those that nothing reads.
    const bool is_spare = part.is_item() && part.arguments.back() != Value(0) &&
                          !part.is_returned &&
                          trigger_.users_of(part.operands().front()).size() > 1;
    if (!is_spare && std::ranges::count(outputs, bench_.ref(id)) == 0)
      outputs.push_back(bench_.ref(id));
  }
  return bench_.assemble(outputs);
}

void TriggerBuild::pick_again(const std::string& name, double boldness, bool with_operands) {
  const Part call = trigger_.at(name);
  std::vector<SlotId> preferred;
  for (const std::string& operand : call.operands()) {
    const Part& part = trigger_.at(operand);
    if (part.is_source() ? part.tensor && (!with_operands || shop_.choices.chance(0.6))
                         : slots_.contains(operand)) {
      preferred.push_back(slot_for(operand));
    }
  }
  const NamedValues picked = pick_arguments(bench_, *call.op, preferred, boldness > 0);
  for (size_t at = 0; at < call.arguments.size(); ++at) {
    const Parameter& parameter = call.op->schema.parameters[at];
    const Value* given = find_named(picked, parameter.name);
    const Value value = given != nullptr ? *given : parameter.default_value.value_or(Value());
    if (call.arguments[at] && !references_in(*call.arguments[at]).empty()) {
      take_operands(name, at, value, with_operands);
    } else if (!call.arguments[at] ||
               (shop_.choices.chance(boldness) && !is_held(trigger_, name, at))) {
      Value own = value;
      for_each_leaf(own, [&](Value& leaf) {
        if (!leaf.is<NodeRef>()) return;
        const Slot& slot = bench_[bench_.slot_of(leaf)];
        leaf = NodeRef{trigger_.add({.kind = kind_for(parameter, slot, shop_.choices),
                                     .tensor = slot.tensor(),
                                     .val = slot.type()})};
      });
      trigger_.at(name).arguments[at] = std::move(own);
    }
  }
}

void TriggerBuild::take_operands(const std::string& name, size_t parameter, const Value& picked,
                                 bool all) {
  const std::vector<Value> offered = references_in(picked);
  const std::vector<Value> own = references_in(trigger_.at(name).arguments[parameter].value());
  for (size_t at = 0; at < own.size() && !offered.empty(); ++at) {
    const Slot& slot = bench_[bench_.slot_of(offered[std::min(at, offered.size() - 1)])];
    Part& operand = trigger_.at(*own[at].node_name());
    if (operand.is_source() && !operand.tensor) {
      if (operand.kind == InputKind::User)
        operand.kind =
            kind_for(trigger_.at(name).op->schema.parameters[parameter], slot, shop_.choices);
      operand.tensor = slot.tensor();
      if (!slot.spec) redraw(operand, slot.type(), shop_);
    } else if (all && operand.is_source()) {
      operand.tensor = slot.tensor();
    } else if (all) {
      demand(trigger_, operand.name, TensorType::contiguous(slot.type().dtype, slot.type().sizes),
             shop_);
    }
  }
}

}  // namespace fxsmith
