#include "generators/triggers/rewiring.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

bool takes_tensors(const Parameter& parameter) {
  return parameter.type == Parameter::Type::Tensor || parameter.type == Parameter::Type::Operand;
}

// Mostly as the first operand. Says whether the operator takes any.
bool pass_to(Trigger& trigger, const std::string& call, const std::string& operand,
             Choices& choices, double first) {
  const Operator& op = *trigger.at(call).op;
  std::vector<size_t> places;
  for (size_t at = 0; at < op.schema.parameters.size(); ++at) {
    const Parameter& parameter = op.schema.parameters[at];
    if (takes_tensors(parameter) && (places.empty() || !parameter.optional)) places.push_back(at);
  }
  if (places.empty()) return false;
  const size_t at = choices.chance(first) ? places.front() : choices.one_of(places);
  Value given = NodeRef{operand};
  if (op.schema.parameters[at].is_list) {
    std::vector<Value> items{given, NodeRef{trigger.add_source_like(operand)}};
    choices.shuffle(items);
    given = Value::list(std::move(items));
  }
  trigger.at(call).arguments[at] = std::move(given);
  return true;
}

void forget_arguments_of(Trigger& trigger, const std::string& name) {
  std::erase_if(trigger.conditions, [&](const Condition& condition) {
    return std::ranges::any_of(variables_in(condition), [&](const Value& variable) {
      constexpr std::array<std::string_view, 5> kKinds{"arg", "class", "len", "count", "keywords"};
      return node_of(variable) == name && std::ranges::count(kKinds, kind_of(variable)) > 0;
    });
  });
}

class Rewiring {
 public:
  Rewiring(const Condition& wish, Trigger& trigger, const std::vector<const Operator*>& sought,
           const Workshop& shop)
      : wish_(wish),
        trigger_(trigger),
        sought_(sought),
        shop_(shop),
        choices_(shop.choices),
        name_(node_of(wish.left)),
        neighbour_(wish.left.items().size() > 2 ? wish.left.items()[2].as<std::string>() : "") {}

  void run() {
    if (wish_.relation == "like") return wish_.outcome ? make_like_a_member() : make_another();
    if (kind_of(wish_.left) == "node") return set_identity();
    if (kind_of(wish_.left) == "kind") return set_kind();
    if (!wish_.outcome) return make_another();
    const std::string wanted = choices_.one_of(members()).as<std::string>();
    const std::vector<const Operator*> named = shop_.repertoire.operators_named(wanted);
    require(!named.empty(), "it cannot be generated");
    make_call(*choices_.one_of(named));
  }

 private:
  std::vector<Value> members() {
    const Value value = evaluate(wish_.right, trigger_).value_or(Value::list({}));
    std::vector<Value> all = value.is_sequence() ? value.items() : std::vector{value};
    require(!all.empty() || wish_.relation == "like", "the list is empty");
    return all;
  }

  const Operator& some_operator() {
    const bool is_sought = !sought_.empty() && choices_.chance(0.7);
    return *choices_.one_of(is_sought                           ? sought_
                            : shop_.repertoire.everyday.empty() ? shop_.repertoire.operators
                                                                : shop_.repertoire.everyday);
  }

  void make_another() {
    const bool is_call = trigger_.find(name_) != nullptr && !trigger_.at(name_).is_source();
    if (is_call && !trigger_.users_of(name_).empty() && choices_.chance(0.4))
      return make_source(InputKind::User);
    if (!is_call && trigger_.at(name_).kind != InputKind::User) {
      trigger_.at(name_).kind = InputKind::User;
      return;
    }
    make_call(some_operator());
  }

  void make_like_a_member() {
    std::vector<const Part*> alike;
    for (const Value& member : members()) {
      if (const Part* part = trigger_.find(member.as<std::string>())) alike.push_back(part);
    }
    const Part* model = alike.empty() ? nullptr : choices_.one_of(alike);
    if (model != nullptr ? !model->is_source() : choices_.chance(0.35))
      return make_call(model != nullptr ? *model->op : some_operator());
    make_source(model != nullptr ? model->kind
                                 : choices_.one_of({InputKind::Parameter, InputKind::Buffer,
                                                    InputKind::Constant}));
  }

  void set_kind() {
    const std::vector<Value> kinds = members();
    const auto has = [&](const char* kind) { return std::ranges::count(kinds, Value(kind)) > 0; };
    const Part* part = trigger_.find(name_);
    if (has("output") && wish_.outcome) {
      trigger_.at(neighbour_).is_returned = true;
    } else if (has("call_function") == wish_.outcome && (has("call_function") || !wish_.outcome)) {
      require(part == nullptr || part->is_source(), "it is a call already");
      make_call(some_operator());
    } else {
      require(has("placeholder") || !wish_.outcome, "export makes no such node");
      make_source(choices_.one_of({InputKind::User, InputKind::Parameter, InputKind::Buffer}));
    }
  }

  void set_identity() {
    std::string one = name_;
    std::string other = node_of(wish_.right);
    if (!wish_.outcome) return split_a_use(trigger_, one, choices_);
    for (Part& part : trigger_.parts) {
      const std::vector<Value*> uses = part.uses();
      const auto first = std::ranges::find(uses, one, [](Value* it) { return *it->node_name(); });
      const auto second =
          std::ranges::find(uses, other, [](Value* it) { return *it->node_name(); });
      if (first != uses.end() && second != uses.end() && choices_.chance(0.6))
        return std::swap(**first, **second);
    }
    if (choices_.chance(0.5) && (redirect_a_use(one, other) || redirect_a_use(other, one))) return;
    const bool is_tie = trigger_.at(one).is_source() == trigger_.at(other).is_source();
    if (is_tie ? choices_.chance(0.5) : trigger_.at(other).is_source()) std::swap(one, other);
    if (trigger_.depends_on(other, one)) std::swap(one, other);
    merge_parts(trigger_, one, other);
  }

  // A node that plays two parts by chance must keep the other.
  bool redirect_a_use(const std::string& from, const std::string& to) {
    std::vector<Value*> uses;
    for (Part& part : trigger_.parts) {
      if (part.name == to || trigger_.depends_on(to, part.name)) continue;
      std::ranges::copy_if(part.uses(), std::back_inserter(uses),
                           [&](const Value* use) { return *use->node_name() == from; });
    }
    if (uses.size() < 2) return false;
    *choices_.one_of(uses) = NodeRef{to};
    return true;
  }

  void make_source(InputKind kind) {
    const std::vector<std::string> operands = trigger_.at(name_).operands();
    Part& part = trigger_.at(name_);
    part = {.name = name_, .kind = kind, .tensor = part.tensor, .val = part.val};
    forget_arguments_of(trigger_, name_);
    for (const std::string& operand : operands) trigger_.drop_if_unread(operand);
  }

  void make_call(const Operator& op) {
    const Part* part = trigger_.find(name_);
    if (op.name == kGetItem) return make_item();
    if (part == nullptr) return add_user(op);
    const bool came_from_operand = std::ranges::count(part->operands(), neighbour_) > 0;
    if (!part->is_source() && (came_from_operand || neighbour_.empty() || choices_.chance(0.6))) {
      replace_operator(trigger_, name_, op, shop_);
      const std::vector<std::string> operands = trigger_.at(name_).operands();
      if (came_from_operand && trigger_.find(neighbour_) != nullptr &&
          std::ranges::count(operands, neighbour_) == 0)
        pass_to(trigger_, name_, neighbour_, choices_, 0.6);
      return;
    }
    const bool keeps_operand = !part->is_source() || choices_.chance(0.6);
    const std::string call = trigger_.add_call(op);
    take_place(call);
    // An operand that is shared stays so, or the pass would see what it asked for once only.
    const bool is_shared = !trigger_.users_of(name_).empty();
    if (keeps_operand)
      pass_to(trigger_, call, is_shared ? trigger_.add_source_like(name_) : name_, choices_, 1);
    trigger_.drop_if_unread(name_);
  }

  // For the use by which the pass came, or for all.
  void take_place(const std::string& call) {
    const std::vector<std::string> users = trigger_.users_of(name_);
    if (users.size() > 1 && std::ranges::count(users, neighbour_) > 0 && choices_.chance(0.5)) {
      for (Value* use : trigger_.at(neighbour_).uses()) {
        if (*use->node_name() == name_) *use = NodeRef{call};
      }
      return;
    }
    trigger_.replace_uses(name_, call);
    const auto follow = [&](Value& leaf) {
      if (leaf == Value(name_)) leaf = call;
    };
    for (Condition& condition : trigger_.conditions) {
      for_each_leaf(condition.left, follow);
      for_each_leaf(condition.right, follow);
    }
    forget_arguments_of(trigger_, call);
  }

  // The pass has come to the output, or there is nothing yet.
  void add_user(const Operator& op) {
    const std::string call = trigger_.add_call(op);
    if (trigger_.find(neighbour_) == nullptr) return;
    trigger_.at(neighbour_).is_returned = false;
    require(pass_to(trigger_, call, neighbour_, choices_, 0.6), "the operator takes no tensor");
  }

  // Which call it unpacks is for a later condition to say.
  void make_item() {
    const Part* before = trigger_.find(neighbour_);
    std::string call = neighbour_;
    const bool unpacks_neighbour = before != nullptr && before->val.is_sequence();
    if (!unpacks_neighbour) call = trigger_.add_call(operator_named("aten.max.dim"));
    const std::string item = trigger_.add(
        {.op = &operator_named(kGetItem), .arguments = {Value(NodeRef{call}), Value(0)}});
    if (unpacks_neighbour || trigger_.find(name_) == nullptr) return;
    take_place(item);
    trigger_.drop_if_unread(name_);
  }

  const Condition& wish_;
  Trigger& trigger_;
  const std::vector<const Operator*>& sought_;
  const Workshop& shop_;
  Choices& choices_;
  std::string name_;
  std::string neighbour_;
};

}  // namespace

void rewire_for(const Condition& wish, Trigger& trigger, const std::vector<const Operator*>& sought,
                const Workshop& shop) {
  Rewiring(wish, trigger, sought, shop).run();
  trigger.tidy();
}

void split_a_use(Trigger& trigger, const std::string& name, Choices& choices) {
  const std::string stand_in = trigger.add_source_like(name);
  std::vector<Value*> uses;
  for (Part& part : trigger.parts) {
    std::ranges::copy_if(part.uses(), std::back_inserter(uses),
                         [&](const Value* use) { return *use->node_name() == name; });
  }
  require(uses.size() > 1, "it is read once only");
  *choices.one_of(uses) = NodeRef{stand_in};
}

void merge_parts(Trigger& trigger, const std::string& gone, const std::string& kept) {
  require(gone != kept && !trigger.depends_on(kept, gone), "a part cannot read itself");
  trigger.replace_uses(gone, kept);
  trigger.drop_if_unread(gone);
}

void replace_operator(Trigger& trigger, const std::string& name, const Operator& op,
                      const Workshop& shop) {
  const Part was = trigger.at(name);
  const std::vector<std::string> operands = was.operands();
  Part& part = trigger.at(name);
  part.op = &op;
  part.arguments.assign(op.schema.parameters.size(), std::nullopt);
  for (size_t at = 0; at < std::min(part.arguments.size(), was.arguments.size()); ++at) {
    const Parameter& parameter = op.schema.parameters[at];
    if (takes_tensors(parameter) && !parameter.is_list && was.arguments[at] &&
        was.arguments[at]->is<NodeRef>())
      part.arguments[at] = was.arguments[at];
  }
  if (part.operands().empty() && !operands.empty())
    pass_to(trigger, name, operands.front(), shop.choices, 1);
  forget_arguments_of(trigger, name);
  for (const std::string& operand : operands) {
    if (trigger.find(operand) != nullptr && trigger.at(operand).is_source())
      trigger.drop_if_unread(operand);
  }
}

}  // namespace fxsmith
