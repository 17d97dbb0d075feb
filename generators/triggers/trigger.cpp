#include "generators/triggers/trigger.h"

#include <fmt/core.h>

#include <algorithm>

namespace fxsmith {

std::vector<std::string> Part::operands() const {
  std::vector<std::string> names;
  for (const std::optional<Value>& argument : arguments) {
    if (!argument) continue;
    for_each_leaf(*argument, [&](const Value& leaf) {
      if (leaf.is<NodeRef>()) names.push_back(*leaf.node_name());
    });
  }
  return names;
}

std::vector<Value*> Part::uses() {
  std::vector<Value*> found;
  for (std::optional<Value>& argument : arguments) {
    if (!argument) continue;
    for_each_leaf(*argument, [&](Value& leaf) {
      if (leaf.is<NodeRef>()) found.push_back(&leaf);
    });
  }
  return found;
}

Schema::Call Part::call() const {
  NamedValues named;
  for (size_t at = 0; at < arguments.size(); ++at) {
    const Parameter& parameter = op->schema.parameters[at];
    if (arguments[at] && arguments[at] != parameter.default_value)
      named.push_back({parameter.name, *arguments[at]});
  }
  return op->schema.arrange(std::move(named));
}

Value first_result(const Value& results) {
  return results.is_sequence() && !results.items().empty() ? results.items().front() : results;
}

Part* Trigger::find(std::string_view name) {
  const auto found = std::ranges::find(parts, name, &Part::name);
  return found == parts.end() ? nullptr : &*found;
}

const Part* Trigger::find(std::string_view name) const {
  const auto found = std::ranges::find(parts, name, &Part::name);
  return found == parts.end() ? nullptr : &*found;
}

Part& Trigger::at(std::string_view name) {
  Part* part = find(name);
  if (part == nullptr) throw Unsupported("the trigger has no such part");
  return *part;
}

std::vector<std::string> Trigger::users_of(std::string_view name) const {
  std::vector<std::string> users;
  for (const Part& part : parts) {
    if (std::ranges::count(part.operands(), name) > 0) users.push_back(part.name);
  }
  return users;
}

bool Trigger::depends_on(std::string_view user, std::string_view operand) const {
  std::set<std::string> seen;
  for (std::vector<std::string> pending{std::string(user)}; !pending.empty();) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    if (name == operand) return true;
    if (const Part* part = find(name); part != nullptr && seen.insert(name).second)
      std::ranges::copy(part->operands(), std::back_inserter(pending));
  }
  return false;
}

std::string Trigger::add(Part part) {
  for (size_t number = parts.size(); part.name.empty() || find(part.name) != nullptr; ++number)
    part.name = fmt::format("#{}", number);
  return parts.emplace_back(std::move(part)).name;
}

std::string Trigger::add_call(const Operator& op) {
  Part call{.op = &op};
  call.arguments.resize(op.schema.parameters.size());
  return add(std::move(call));
}

std::string Trigger::add_source_like(std::string_view name) {
  const Part& model = at(name);
  return add({.kind = model.kind, .val = model.val});
}

void Trigger::replace_uses(std::string_view name, const std::string& replacement) {
  const std::string old(name);
  for (Part& part : parts) {
    if (part.name == replacement) continue;
    for (Value* use : part.uses()) {
      if (*use->node_name() == old) *use = NodeRef{replacement};
    }
  }
}

void Trigger::tidy() {
  std::deque<Part> ordered;
  std::set<std::string> placed;
  const std::function<void(const Part&)> place = [&](const Part& part) {
    if (!placed.insert(part.name).second) return;
    for (const std::string& operand : part.operands()) place(at(operand));
    ordered.push_back(part);
  };
  for (const Part& part : parts) {
    if (!part.is_source()) place(part);
  }
  parts = std::move(ordered);
}

void Trigger::drop_if_unread(const std::string& name) {
  const Part* part = find(name);
  if (part == nullptr || !users_of(name).empty()) return;
  const std::vector<std::string> operands = part->operands();
  std::erase_if(parts, [&](const Part& it) { return it.name == name; });
  for (const std::string& operand : operands) drop_if_unread(operand);
}

}  // namespace fxsmith
