#include "generators/triggers/build.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/sources.h"
#include "generators/triggers/resizing.h"
#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

bool asks_for_no_elements(const Condition& condition) {
  Trigger none;
  const Supposition empty{condition.left, 0};
  const Supposition single{condition.left, 1};
  return (kind_of(condition.left) == "numel" || kind_of(condition.left) == "size") &&
         is_met(condition, none, &empty) && is_violated(condition, none, &single) &&
         (condition.outcome || condition.relation != "==");
}

bool has_gaps(const Part& call, Trigger& trigger) {
  const auto is_open = [&](const std::string& operand) {
    return trigger.at(operand).is_source() && !trigger.at(operand).tensor;
  };
  return std::ranges::count(call.arguments, std::optional<Value>()) > 0 ||
         std::ranges::any_of(call.operands(), is_open);
}

// A value is dequantised as it was quantised. Either call may be the one that has just been
// changed.
void quantise_alike(Part& call, Trigger& trigger, Choices& choices) {
  const std::string& name = call.op->name;
  if (!name.starts_with("quantized_decomposed.dequantize") || call.operands().empty()) return;
  Part& first = trigger.at(call.operands().front());
  if (first.is_source() || !first.op->name.starts_with("quantized_decomposed.quantize") ||
      !name.ends_with(first.op->name.substr(first.op->name.find("_per_")))) {
    return;
  }
  for (size_t at = 1; at < first.arguments.size(); ++at) {
    const bool is_literal = call.arguments[at] && !call.arguments[at]->is<NodeRef>();
    const bool follows =
        is_literal && (is_held(trigger, call.name, at) || (at <= 2 && choices.chance(0.3)));
    (follows ? first : call).arguments[at] = (follows ? call : first).arguments[at];
  }
}

// PyTorch only counts the elements of a batch norm's operands, but no model gives them in any other
// shape than a vector's.
bool has_shaped_statistics(const Part& call, Trigger& trigger) {
  if (!call.op->schema.position("running_mean")) return false;
  const auto is_no_vector = [&](const std::optional<Value>& argument) {
    const std::string* name = argument ? argument->node_name() : nullptr;
    const TensorType* type = name != nullptr ? trigger.at(*name).type() : nullptr;
    return type != nullptr && type->rank() != 1;
  };
  return std::any_of(call.arguments.begin() + 1, call.arguments.end(), is_no_vector);
}

// Goes through the calls in order, with a function that gives the metadata of each.
std::optional<Obstacle> walk(Trigger& trigger, const Workshop& shop,
                             const std::function<Value(const Part&)>& add) {
  trigger.tidy();
  for (Part& part : trigger.parts) {
    if (part.is_source() && !part.tensor && part.type() != nullptr)
      redraw(part, part.type()->at_example(), shop);
    if (part.tensor) part.val = part.tensor->type();
  }
  for (Part& part : trigger.parts) {
    if (part.is_source()) continue;
    quantise_alike(part, trigger, shop.choices);
    if (has_gaps(part, trigger)) return Obstacle{Obstacle::Kind::Gaps, part.name};
    if (has_shaped_statistics(part, trigger)) return Obstacle{Obstacle::Kind::Types, part.name};
    try {
      part.val = add(part);
    } catch (const InvalidCall&) {
      return Obstacle{Obstacle::Kind::Types, part.name};
    } catch (const Unsupported&) {
      const bool is_custom = find_operator(part.op->name) == nullptr;
      return Obstacle{is_custom ? Obstacle::Kind::Types : Obstacle::Kind::Values, part.name};
    }
    const bool is_empty = part.type() != nullptr && part.type()->numel() == 0 && !part.is_item();
    if (is_empty && std::ranges::none_of(trigger.conditions, asks_for_no_elements))
      return Obstacle{Obstacle::Kind::Types, part.name};
  }
  return std::nullopt;
}

// A part that reads a call of several results gets the first, and an item of a single one gets
// that.
Value inferred(const Part& call, Trigger& trigger, const Policy& policy) {
  if (call.is_item()) {
    const Value& results = trigger.at(call.operands().at(0)).val;
    const auto index = static_cast<size_t>(call.arguments.back().value().integer());
    if (!results.is_sequence()) return results;
    require(index < results.items().size(), "there is no such result");
    return results.items()[index];
  }
  Part typed = call;
  for (Value* use : typed.uses()) *use = Value(first_result(trigger.at(*use->node_name()).val));
  Schema::Call arguments = typed.call();
  Value val = invoke(*call.op, std::move(arguments.args), std::move(arguments.kwargs), nullptr);
  const Value& first = first_result(val);
  require(!first.is_tensor() || first.type().numel().hint().value_or(0) <= policy.max_elements,
          "it is too large");
  return val;
}

class TriggerBuild {
 public:
  TriggerBuild(Trigger& trigger, const Workshop& shop)
      : trigger_(trigger), bench_(shop.choices, shop.policy, shop.dialect) {}

  Value add_call(const Part& part) {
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
    return bench_[id].node.meta.val.value();
  }

  Program program() const {
    std::vector<Value> outputs;
    for (const Part& part : trigger_.parts) {
      if (part.is_source() || (!part.is_returned && !trigger_.users_of(part.name).empty()))
        continue;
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

 private:
  SlotId slot_for(const std::string& name) {
    if (!slots_.contains(name)) {
      const Part& source = trigger_.at(name);
      const bool may_train =
          source.kind == InputKind::Parameter && is_floating(source.tensor->dtype());
      InputSpec spec{.kind = source.kind};
      if (spec.kind == InputKind::Parameter && !may_train) spec.kind = InputKind::Buffer;
      TensorType type = source.tensor->type();
      type.requires_grad = may_train;
      // The bench writes to its tensors.
      slots_[name] = add_source(bench_, spec, type, TensorCopier().copy(*source.tensor).view(type));
    }
    return bench_.results_of(slots_.at(name)).front();
  }

  Trigger& trigger_;
  Workbench bench_;
  NameMap<SlotId> slots_;
};

}  // namespace

std::optional<Obstacle> infer_types(Trigger& trigger, const Workshop& shop) {
  const auto is_custom = [](const Part& it) {
    return !it.is_source() && find_operator(it.op->name) == nullptr;
  };
  if (std::ranges::none_of(trigger.parts, is_custom))
    return walk(trigger, shop,
                [&](const Part& call) { return inferred(call, trigger, shop.policy); });
  const std::variant<Program, Obstacle> built = build(trigger, shop);
  return built.index() == 0 ? std::nullopt : std::optional(std::get<Obstacle>(built));
}

std::variant<Program, Obstacle> build(Trigger& trigger, const Workshop& shop) {
  TriggerBuild building(trigger, shop);
  const auto add = [&](const Part& call) { return building.add_call(call); };
  if (std::optional<Obstacle> obstacle = walk(trigger, shop, add)) return std::move(*obstacle);
  return building.program();
}

}  // namespace fxsmith
