// The terms of engine/trial/pass_trace.h, on a trigger as it was last built.
#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

const std::string& kind_of(const Value& term);
// The node that a term is about, or nothing for arithmetic, lists and literals.
std::string node_of(const Value& term);
// The terms within one that are about a node.
std::vector<Value> variables_in(const Condition& condition);
// It is about which parts there are and what they read, so no choice of sizes or literals moves it.
bool is_structural(const Condition& condition);

// Where an `arg` term's argument is kept, and the item of it that the term names. Null for none.
std::optional<Value>* argument_at(Trigger& trigger, const Value& term);
Value* item_at(Trigger& trigger, const Value& term);

// As if the variable had this value.
struct Supposition {
  Value variable;
  Value value;
};

// None where it cannot be told.
std::optional<Value> evaluate(const Value& term, Trigger& trigger,
                              const Supposition* supposed = nullptr);
// Whether it is known to have another outcome than the one that it states.
bool is_violated(const Condition& condition, Trigger& trigger,
                 const Supposition* supposed = nullptr);
// Whether a condition that is met says what this argument of a call must be.
bool is_held(Trigger& trigger, const std::string& name, size_t parameter);
bool is_met(const Condition& condition, Trigger& trigger, const Supposition* supposed = nullptr);

}  // namespace fxsmith
