#pragma once

#include <deque>
#include <string_view>
#include <unordered_map>

#include "engine/ops/operator.h"

namespace fxsmith {

class OperatorRegistry {
 public:
  // Adds the operator and the forms that the record names. Overloads may share an out variant.
  void add(OperatorRecord record);
  const Operator* find(std::string_view name) const;
  const std::deque<Operator>& all() const { return operators_; }

 private:
  Operator& keep(Operator op);

  std::deque<Operator> operators_;  // A deque, because forms point at each other.
  std::unordered_map<std::string_view, Operator*> by_name_;
};

const OperatorRegistry& operators();

// Null for an unknown operator, which is no error. An edge operator gives the one that it wraps.
const Operator* find_operator(std::string_view target);
// For names written in the engine itself. Throws InternalError.
const Operator& operator_named(std::string_view name);

// Each folder of families lists its own.
void add_math_operators(OperatorRegistry& registry);
void add_structure_operators(OperatorRegistry& registry);
void add_builtin_operators(OperatorRegistry& registry);

}  // namespace fxsmith
