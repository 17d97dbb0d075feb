#include "engine/ops/registry.h"

#include <fmt/core.h>

#include "engine/ir/graph.h"
#include "engine/ops/forms.h"

namespace fxsmith {

Operator& OperatorRegistry::keep(Operator op) {
  if (const auto found = by_name_.find(op.name); found != by_name_.end()) {
    if (op.form != Operator::Form::Out) throw InternalError(op.name + " is registered twice");
    return *found->second;
  }
  Operator& kept = operators_.emplace_back(std::move(op));
  by_name_.emplace(kept.name, &kept);
  return kept;
}

void OperatorRegistry::add(OperatorRecord record) {
  const std::string out = record.out;
  const std::string in_place = record.in_place;
  const std::string copy = record.copy_form;
  Operator& op = keep(functional_form(std::move(record)));
  if (!in_place.empty()) op.in_place = &keep(in_place_form(op, in_place));
  Operator& copying = copy.empty() ? op : keep(copy_form(op, copy));
  if (!copy.empty()) op.copy_form = &copying;
  if (!out.empty()) copying.out_variant = &keep(out_form(copying, out));
}

const Operator* OperatorRegistry::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

const OperatorRegistry& operators() {
  // Never moved, since its operators point at each other.
  static const struct Complete : OperatorRegistry {
    Complete() {
      add_builtin_operators(*this);
      add_math_operators(*this);
      add_structure_operators(*this);
    }
  } registry;
  return registry;
}

const Operator* find_operator(std::string_view target) {
  if (target.starts_with(kEdgePrefix)) target.remove_prefix(kEdgePrefix.size());
  return operators().find(target);
}

const Operator& operator_named(std::string_view name) {
  const Operator* op = find_operator(name);
  if (op == nullptr) throw InternalError(fmt::format("there is no operator {}", name));
  return *op;
}

}  // namespace fxsmith
