#include "generators/triggers/repicking.h"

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

// Mostly what a layer of `torch.nn` would hold.
InputKind kind_for(const Parameter& parameter, const Slot& picked, Choices& choices) {
  const bool is_trained = parameter.name == "weight" || parameter.name == "bias";
  if ((is_trained || parameter.name.starts_with("running_")) && choices.chance(0.9))
    return is_trained ? InputKind::Parameter : InputKind::Buffer;
  return picked.spec ? picked.spec->kind : InputKind::User;
}

// Sources stand in for the call's operands, so nothing before it needs to run.
class Repicking {
 public:
  Repicking(Trigger& trigger, const Workshop& shop)
      : trigger_(trigger), shop_(shop), bench_(shop.choices, shop.policy, shop.dialect) {}

  void pick_again(const std::string& name, double boldness, bool with_operands) {
    const Part call = trigger_.at(name);
    std::vector<SlotId> preferred;
    for (const std::string& operand : call.operands()) {
      Part part = trigger_.at(operand);
      const Value& val = first_result(part.val);
      if (!part.is_source() && val.is_tensor() && val.type().is_static()) {
        redraw(part, TensorType::contiguous(val.type().dtype, val.type().sizes), shop_);
      } else if (with_operands && shop_.choices.chance(0.4)) {
        continue;
      }
      if (part.tensor)
        preferred.push_back(add_source(bench_, {}, part.tensor->type(), *part.tensor));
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

 private:
  void take_operands(const std::string& name, size_t parameter, const Value& picked, bool all) {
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

  Trigger& trigger_;
  const Workshop& shop_;
  Workbench bench_;
};

}  // namespace

void pick_again(Trigger& trigger, const std::string& name, double boldness, bool with_operands,
                const Workshop& shop) {
  Repicking(trigger, shop).pick_again(std::string(name), boldness, with_operands);
}

}  // namespace fxsmith
