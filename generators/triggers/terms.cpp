#include "generators/triggers/terms.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace fxsmith {
namespace {

constexpr auto kComposite = std::to_array<std::string_view>(
    {"list", "+", "-", "*", "/", "//", "%", "**", "&", "neg", "abs"});

bool is_composite(const Value& term) { return std::ranges::count(kComposite, kind_of(term)) > 0; }

bool is_real_number(const Value& value) {
  return value.is<bool>() || value.is<int64_t>() || value.is<double>();
}

// As in Python, but a float that has been through a tensor still equals what it was.
bool equals(const Value& left, const Value& right) {
  if (left.is<int64_t>() && right.is<int64_t>()) return left == right;
  if (is_real_number(left) && is_real_number(right)) {
    return left.real() == right.real() ||
           static_cast<float>(left.real()) == static_cast<float>(right.real());
  }
  if (!left.is_sequence() || !right.is_sequence()) return left == right;
  return std::ranges::equal(left.items(), right.items(), equals);
}

std::optional<Value> arithmetic(const std::string& sign, const std::vector<Value>& operands) {
  if (!std::ranges::all_of(operands, is_real_number)) return std::nullopt;
  const double a = operands.front().real();
  const double b = operands.back().real();
  double result = sign == "neg" ? -a : std::abs(a);
  if (sign == "+") result = a + b;
  if (sign == "-") result = a - b;
  if (sign == "*") result = a * b;
  if (sign == "/") result = a / b;
  if (sign == "//") result = std::floor(a / b);
  if (sign == "%") result = a - (b * std::floor(a / b));
  if (sign == "**") result = std::pow(a, b);
  const bool fits = std::abs(result) < 0x1p53 && std::abs(b) < 0x1p53;
  if (sign == "&" && fits && a >= 0 && b >= 0)
    return Value(static_cast<uint64_t>(a) & static_cast<uint64_t>(b));
  if (std::isnan(result)) return std::nullopt;
  const bool is_whole = std::ranges::none_of(operands, &Value::is<double>) && sign != "/";
  return is_whole && fits ? Value(static_cast<int64_t>(result)) : Value(result);
}

Value class_of(const Value& argument) {
  if (argument.is<NodeRef>()) return "node";
  if (argument.is<bool>()) return "bool";
  if (argument.is<int64_t>()) return "int";
  if (argument.is<double>()) return "float";
  if (argument.is_sequence()) return "list";
  return argument.is_none() ? "none" : "other";
}

std::optional<Value> of_tensor(const Value& term, const Part& part) {
  const std::string& kind = kind_of(term);
  const TensorType* type = part.type();
  if (type == nullptr) return std::nullopt;
  if (kind == "sizes") return Value(type->sizes);
  if (kind == "rank") return Value(type->rank());
  if (kind == "numel") return Value(type->numel());
  if (kind == "dtype") return Value(type->dtype);
  if (kind == "contiguous") return Value(type->is_contiguous());
  if (kind == "size") {
    const int64_t dim = term.items().at(2).integer();
    const auto rank = static_cast<int64_t>(type->rank());
    if (dim >= -rank && dim < rank) return Value(type->size(dim));
  }
  if (kind == "value" && part.tensor && part.tensor->numel() > 0 && !is_complex(type->dtype)) {
    const auto [least, most] = std::ranges::minmax(part.tensor->elements<double>());
    return Value(least == most ? least : std::nan(""));
  }
  return std::nullopt;
}

void collect_variables(const Value& term, std::vector<Value>& found) {
  if (is_composite(term)) {
    for (const Value& inner : std::span(term.items()).subspan(1)) collect_variables(inner, found);
  } else if (kind_of(term) != "const") {
    found.push_back(term);
  }
}

std::optional<bool> outcome_of(const Condition& condition, Trigger& trigger,
                               const Supposition* supposed) {
  if (is_structural(condition)) return std::nullopt;
  const std::optional<Value> left = evaluate(condition.left, trigger, supposed);
  const std::optional<Value> right = evaluate(condition.right, trigger, supposed);
  if (!left || !right) return std::nullopt;
  if (condition.relation == "==") return equals(*left, *right);
  if (condition.relation == "in") {
    if (!right->is_sequence()) return std::nullopt;
    return std::ranges::any_of(right->items(), [&](const Value& it) { return equals(*left, it); });
  }
  if (!is_real_number(*left) || !is_real_number(*right)) return std::nullopt;
  return condition.relation == "<" ? left->real() < right->real() : left->real() <= right->real();
}

}  // namespace

const std::string& kind_of(const Value& term) { return term.items().at(0).as<std::string>(); }

std::string node_of(const Value& term) {
  if (is_composite(term) || kind_of(term) == "const") return "";
  const Value& first = term.items().at(1);
  return first.is_sequence() ? node_of(first) : first.as<std::string>();
}

std::vector<Value> variables_in(const Condition& condition) {
  std::vector<Value> found;
  collect_variables(condition.left, found);
  collect_variables(condition.right, found);
  return found;
}

bool is_structural(const Condition& condition) {
  const std::string& kind = kind_of(condition.left);
  return kind == "op" || kind == "kind" || kind == "node";
}

std::optional<Value>* argument_at(Trigger& trigger, const Value& term) {
  Part* part =
      kind_of(term) == "arg" && term.items().size() > 2 ? trigger.find(node_of(term)) : nullptr;
  if (part == nullptr || part->is_source()) return nullptr;
  const Value& key = term.items()[2];
  const std::optional<size_t> at = key.is<int64_t>()
                                       ? std::optional(static_cast<size_t>(key.integer()))
                                       : part->op->schema.position(key.as<std::string>());
  return at && *at < part->arguments.size() ? &part->arguments[*at] : nullptr;
}

Value* item_at(Trigger& trigger, const Value& term) {
  std::optional<Value>* argument = argument_at(trigger, term);
  if (argument == nullptr || !*argument) return nullptr;
  Value* item = &**argument;
  for (const Value& index : std::span(term.items()).subspan(3)) {
    auto* list = item->get_if<Sequence>();
    if (list == nullptr || index.integer() >= std::ssize(list->items)) return nullptr;
    item = &list->items[static_cast<size_t>(index.integer())];
  }
  return item;
}

std::optional<Value> evaluate(const Value& term, Trigger& trigger, const Supposition* supposed) {
  if (supposed != nullptr && supposed->variable == term) return supposed->value;
  const std::string& kind = kind_of(term);
  if (kind == "const") return term.items().at(1);
  if (is_composite(term)) {
    std::vector<Value> operands;
    for (const Value& inner : std::span(term.items()).subspan(1)) {
      std::optional<Value> operand = evaluate(inner, trigger, supposed);
      if (!operand) return std::nullopt;
      operands.push_back(std::move(*operand));
    }
    return kind == "list" ? Value::list(std::move(operands)) : arithmetic(kind, operands);
  }
  if (kind == "class" || kind == "len") {
    const std::optional<Value> inner = evaluate(term.items().at(1), trigger, supposed);
    if (inner && kind == "class") return class_of(*inner);
    return inner && inner->is_sequence() ? std::optional<Value>(inner->items().size())
                                         : std::nullopt;
  }
  if (kind == "arg") {
    const Value* item = item_at(trigger, term);
    return item != nullptr ? std::optional(*item) : std::nullopt;
  }
  const Part* part = trigger.find(node_of(term));
  if (part == nullptr) return std::nullopt;
  if (kind == "users") {
    const size_t users = trigger.users_of(part->name).size();
    return Value(users + (users == 0 || part->is_returned ? 1 : 0));
  }
  if (kind != "count" && kind != "keywords") return of_tensor(term, *part);
  if (part->is_source()) return std::nullopt;
  return Value(kind == "count" ? part->call().args.size() : part->call().kwargs.size());
}

bool is_violated(const Condition& condition, Trigger& trigger, const Supposition* supposed) {
  return outcome_of(condition, trigger, supposed) == !condition.outcome;
}

bool is_held(Trigger& trigger, const std::string& name, size_t parameter) {
  const std::optional<Value>* argument = &trigger.at(name).arguments.at(parameter);
  return std::ranges::any_of(trigger.conditions, [&](const Condition& condition) {
    const auto is_about_it = [&](const Value& it) { return argument_at(trigger, it) == argument; };
    return condition.outcome && std::ranges::any_of(variables_in(condition), is_about_it) &&
           is_met(condition, trigger);
  });
}

bool is_met(const Condition& condition, Trigger& trigger, const Supposition* supposed) {
  return outcome_of(condition, trigger, supposed) == condition.outcome;
}

}  // namespace fxsmith
