#include "generators/triggers/assignment.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/ops/registry.h"
#include "generators/sources.h"
#include "generators/triggers/repicking.h"
#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

constexpr int64_t kLargestSize = 4096;

// The values of all terms within one, and the items of those that are lists.
void collect_hints(const Value& term, Trigger& trigger, std::vector<Value>& hints) {
  if (const std::optional<Value> value = evaluate(term, trigger)) {
    hints.push_back(*value);
    if (value->is_sequence()) std::ranges::copy(value->items(), std::back_inserter(hints));
  }
  if (kind_of(term) == "const" || !node_of(term).empty()) return;
  for (const Value& inner : std::span(term.items()).subspan(1))
    collect_hints(inner, trigger, hints);
}

std::vector<Value> numbers_near(const std::vector<Value>& hints, bool whole_only) {
  std::vector<double> given;
  std::vector<Value> near;
  for (const Value& hint : hints) {
    if (hint.is<int64_t>() || (hint.is<double>() && !whole_only)) near.push_back(hint);
    if ((hint.is<int64_t>() || hint.is<double>()) && given.size() < 8) given.push_back(hint.real());
  }
  std::vector<double> derived{0, 1, 2, 3, 4, 5, 6, 8, 16, 32, 64, 128, 256, -1, 0.5};
  for (const double a : given) {
    derived.insert(derived.end(), {a + 1, a - 1, a * 2, a * 3, a / 2, -a, 1 / a, std::sqrt(a)});
    for (const double b : given) derived.insert(derived.end(), {a * b, a / b, a + b, a - b});
  }
  for (const double number : derived) {
    if (!(std::abs(number) < 1e9)) continue;
    const bool is_whole = number == std::floor(number);
    if (is_whole || !whole_only)
      near.push_back(is_whole ? static_cast<int64_t>(number) : Value(number));
  }
  return near;
}

std::vector<Value> candidates_for(const Value& variable, const Value& now,
                                  const std::vector<Value>& hints, const Policy& policy) {
  const std::string& kind = kind_of(variable);
  if (kind == "class") return {"node", "int", "float", "none"};
  if (now.is<bool>()) return {true, false};
  std::vector<Value> candidates;
  if (now.is<int64_t>() || now.is<double>()) {
    const bool is_count = kind != "arg" && kind != "value";
    const bool whole_only =
        is_count || (now.is<int64_t>() && std::ranges::none_of(hints, &Value::is<double>));
    candidates = numbers_near(hints, whole_only);
    const int64_t most = kind == "size" ? kLargestSize : kind == "numel" ? policy.max_elements : 6;
    std::erase_if(candidates, [&](const Value& it) {
      return is_count && (it.integer() < 0 || it.integer() > most);
    });
    return candidates;
  }
  std::ranges::copy_if(hints, std::back_inserter(candidates), [&](const Value& hint) {
    return kind == "arg" || hint.variant().index() == now.variant().index();
  });
  if (now.is<DType>()) std::ranges::copy(policy.dtypes.members(), std::back_inserter(candidates));
  return candidates;
}

class Assignment {
 public:
  Assignment(Trigger& trigger, const Workshop& shop)
      : trigger_(trigger), shop_(shop), choices_(shop.choices) {}

  std::optional<Resize> towards(const Condition& condition) {
    std::vector<Value> variables = variables_in(condition);
    choices_.shuffle(variables);
    for (const Value& variable : variables) {
      const bool is_literal = kind_of(variable) == "arg";
      // Any other literal will do, and the operator knows best which are valid.
      const bool wants_another = is_literal && !condition.outcome && condition.relation[0] != '<';
      if (wants_another && choices_.chance(0.6)) break;
      if (const std::optional<Value> value = best_value(variable, condition)) {
        assign(variable, *value);
        return resized_;
      }
    }
    const std::string name = variables.empty() ? "" : node_of(variables.front());
    require(!trigger_.at(name).is_source(), "nothing meets the condition");
    pick_again(trigger_, name, 0.7, false, shop_);
    return std::nullopt;
  }

 private:
  std::optional<Value> best_value(const Value& variable, const Condition& condition) {
    const std::optional<Value> now = evaluate(variable, trigger_);
    if (!now) return std::nullopt;
    std::vector<Value> hints;
    collect_hints(condition.left, trigger_, hints);
    collect_hints(condition.right, trigger_, hints);
    std::optional<Value> best;
    double least_cost = 0;
    for (const Value& candidate : candidates_for(variable, *now, hints, shop_.policy)) {
      const Supposition supposed{variable, candidate};
      if (!is_met(condition, trigger_, &supposed)) continue;
      double cost = 100.0 * static_cast<double>(std::ranges::count_if(
                                trigger_.conditions, [&](const Condition& it) {
                                  return is_violated(it, trigger_, &supposed);
                                }));
      cost += static_cast<double>(choices_.index(300)) / 100;
      // Small sizes are cheap, and an empty tensor is a last resort.
      if (kind_of(variable) != "arg" && candidate.is<int64_t>())
        cost += candidate == Value(0) ? 50 : 2 * std::log2(candidate.real());
      if (kind_of(variable) == "arg" && std::ranges::count(hints, candidate) == 0) cost += 5;
      if (!best || cost < least_cost) std::tie(best, least_cost) = std::pair(candidate, cost);
    }
    return best;
  }

  void assign(const Value& variable, const Value& value) {
    const std::string& kind = kind_of(variable);
    const std::string name = node_of(variable);
    if (kind == "arg") return assign_argument(variable, value);
    if (kind == "class") return assign_class(variable.items()[1], value.as<std::string>());
    if (kind == "len")
      return assign_length(variable.items()[1], static_cast<size_t>(value.integer()));
    if (kind == "users")
      return assign_users(name, evaluate(variable, trigger_)->integer(), value.integer());
    if (kind == "count") return assign_count(name, static_cast<size_t>(value.integer()), false);
    if (kind == "keywords") return assign_count(name, static_cast<size_t>(value.integer()), true);
    Part& part = trigger_.at(name);
    if (kind == "value") {
      part.tensor = part.tensor->clone();
      return part.tensor->assign(
          std::vector(static_cast<size_t>(part.tensor->numel()), value.real()));
    }
    const TensorType was = *part.type();
    if (kind == "contiguous") {
      DimOrder order(was.rank());
      std::iota(order.begin(), order.end(), 0);
      if (value == false && order.size() > 1)
        std::rotate(order.begin() + (order.size() == 4 ? 1 : 0),
                    order.begin() + (order.size() == 4 ? 2 : 1), order.end());
      for (Part& source : trigger_.parts) {
        if (source.tensor && source.tensor->rank() == order.size() &&
            trigger_.depends_on(name, source.name))
          redraw(source,
                 TensorType::dense(source.tensor->dtype(), source.tensor->type().sizes, order),
                 shop_);
      }
    } else if (kind != "dtype") {
      const bool is_reshape = !part.is_source() && part.op->has(Trait::View | Trait::MayAlias) &&
                              size_list_of(part) != nullptr;
      const Sizes sizes = sizes_with(was.sizes, variable, value);
      assign_sizes(name, was,
                   is_reshape && choices_.chance(0.7) ? regrouped(part, variable, sizes) : sizes);
    } else if (choices_.chance(0.5)) {
      retype_everywhere(trigger_, was.dtype, value.as<DType>(), shop_);
    } else {
      demand(trigger_, name, TensorType::contiguous(value.as<DType>(), was.sizes), shop_);
    }
  }

  Sizes sizes_with(Sizes sizes, const Value& variable, const Value& value) {
    const std::string& kind = kind_of(variable);
    if (kind == "size") {
      sizes[wrap_dim(variable.items()[2].integer(), sizes.size())] = value.size();
    } else if (kind == "rank") {
      while (std::ssize(sizes) > value.integer()) sizes.erase(sizes.begin());
      while (std::ssize(sizes) < value.integer())
        sizes.insert(sizes.begin(), choices_.between(1, 3));
    } else if (kind == "numel") {
      sizes.assign(std::max<size_t>(sizes.size(), value == Value(1) ? 0 : 1), 1);
      if (!sizes.empty()) sizes[choices_.index(sizes.size())] = value.size();
    } else {
      sizes.clear();
      for (const Value& size : value.items()) sizes.push_back(size.size());
      require(std::ranges::none_of(sizes, [](const SymInt& it) { return it < 0; }),
              "it is no size");
    }
    return sizes;
  }

  // What a reshape can give without another operand: its sizes split or joined, or one of them
  // making up for the one that is asked for.
  Sizes regrouped(const Part& reshape, const Value& variable, Sizes wanted) {
    const TensorType* operand = trigger_.at(reshape.operands().front()).type();
    if (operand == nullptr || operand->numel() == 0 || wanted.empty()) return wanted;
    if (kind_of(variable) == "size") {
      const size_t other = choices_.index(wanted.size());
      const int64_t rest =
          element_count(to_shape(wanted)) / std::max<int64_t>(wanted[other].value(), 1);
      const bool is_another = other != wrap_dim(variable.items()[2].integer(), wanted.size());
      if (is_another && rest > 0 && operand->numel().value() % rest == 0)
        wanted[other] = operand->numel().value() / rest;
    }
    if (kind_of(variable) != "rank") return wanted;
    Sizes sizes = operand->rank() > 0 ? operand->sizes : Sizes{1};
    while (sizes.size() != wanted.size()) {
      const bool splits = sizes.size() < wanted.size();
      const auto at = sizes.begin() + choices_.between(0, std::ssize(sizes) - (splits ? 1 : 2));
      if (splits) {
        const int64_t factor = at->value() % 2 == 0 && at->value() > 2 ? 2 : choices_.between(2, 3);
        if (at->value() % factor == 0 && at->value() > factor) *at = at->value() / factor;
        sizes.insert(at, factor);
      } else {
        *at *= at[1];
        sizes.erase(at + 1);
      }
    }
    return sizes;
  }

  void assign_sizes(const std::string& name, const TensorType& was, const Sizes& sizes) {
    if (sizes.size() == was.rank()) {
      const auto [from, to] = std::ranges::mismatch(was.sizes, sizes);
      if (from != was.sizes.end()) resized_ = {*from, *to};
    }
    if (resized_ && resized_->from != 1 && choices_.chance(0.25))
      return resize_everywhere(trigger_, *resized_, shop_);
    demand(trigger_, name, TensorType::contiguous(was.dtype, sizes), shop_);
  }

  void assign_argument(const Value& term, const Value& value) {
    Value* item = item_at(trigger_, term);
    if (item->is<int64_t>() && value.is<int64_t>() && item->integer() > 1 && value.integer() > 1)
      resized_ = {item->size(), value.size()};
    // The items of an order of dimensions can only change places.
    const Part& call = trigger_.at(node_of(term));
    if (term.items().size() == 4 && call.op->name == "aten.permute.default")
      std::ranges::replace((*argument_at(trigger_, term))->get_if<Sequence>()->items, value,
                           Value(*item));
    *item = item->is<double>() && value.is<int64_t>() ? Value(value.real()) : value;
    if (auto* list = item->get_if<Sequence>()) list->is_tuple = false;
  }

  void assign_class(const Value& term, const std::string& wanted) {
    const Value was = *item_at(trigger_, term);
    // Only `1 - x` ever puts a number first.
    require(argument_at(trigger_, term) != &trigger_.at(node_of(term)).arguments.front() ||
                wanted == "node" ||
                (trigger_.at(node_of(term)).op->name == "aten.sub.Tensor" &&
                 trigger_.at(node_of(term)).operands().size() == 2),
            "a call's first operand is a tensor");
    Value made;
    if (wanted == "node") made = NodeRef{trigger_.add({})};
    if (wanted == "int") made = choices_.between(1, 3);
    if (wanted == "float") made = choices_.one_of({0.5, 1.5, 2.0, 3.0});
    *item_at(trigger_, term) = made;
    if (was.is_none() && choices_.chance(0.5)) argument_at(trigger_, term)->reset();
    if (was.is<NodeRef>()) trigger_.drop_if_unread(*was.node_name());
  }

  void assign_length(const Value& term, size_t length) {
    require(item_at(trigger_, term) != nullptr, "it is no argument");
    std::vector<Value> items = item_at(trigger_, term)->items();
    while (items.size() < length) {
      const Value last = items.empty() ? Value(1) : items.back();
      items.push_back(last.is<NodeRef>() ? NodeRef{trigger_.add_source_like(*last.node_name())}
                                         : last);
    }
    items.resize(length);
    *item_at(trigger_, term) = Value::list(std::move(items));
  }

  void assign_users(const std::string& name, int64_t now, int64_t wanted) {
    const bool was_returned = trigger_.at(name).is_returned;
    trigger_.at(name).is_returned = wanted > now && (was_returned || choices_.chance(0.3));
    if (was_returned != trigger_.at(name).is_returned) return;
    if (wanted > now) {
      trigger_.at(trigger_.add_call(operator_named("aten.neg.default"))).arguments[0] =
          NodeRef{name};
      return;
    }
    const std::vector<std::string> users = trigger_.users_of(name);
    require(users.size() > 1, "a part has one user at least");
    const std::string stand_in = trigger_.add_source_like(name);
    for (Value* use : trigger_.at(choices_.one_of(users)).uses()) {
      if (*use->node_name() == name) *use = NodeRef{stand_in};
    }
  }

  // Export leaves out what equals its default.
  void assign_count(const std::string& name, size_t wanted, bool of_keywords) {
    Part& part = trigger_.at(name);
    const size_t now = of_keywords ? part.call().kwargs.size() : part.call().args.size();
    for (size_t at = 0; at < part.arguments.size(); ++at) {
      const Parameter& parameter = part.op->schema.parameters[at];
      if (parameter.keyword_only != of_keywords || !parameter.default_value) continue;
      if (wanted < now && (of_keywords || at >= wanted))
        part.arguments[at] = parameter.default_value;
      if (wanted > now && (of_keywords || at + 1 == wanted)) part.arguments[at].reset();
    }
    if (wanted > now) pick_again(trigger_, name, 0.01, false, shop_);
  }

  Trigger& trigger_;
  const Workshop& shop_;
  Choices& choices_;
  std::optional<Resize> resized_;
};

}  // namespace

std::optional<Resize> move_towards(const Condition& condition, Trigger& trigger,
                                   const Workshop& shop) {
  return Assignment(trigger, shop).towards(condition);
}

}  // namespace fxsmith
