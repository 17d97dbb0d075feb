// Changes which parts a trigger has, and what they read.
#pragma once

#include "generators/triggers/trigger.h"

namespace fxsmith {

// Makes a structural condition have the outcome that it states. `sought` are the operators that the
// pass has asked for. Throws Unsupported if it cannot be.
void rewire_for(const Condition& wish, Trigger& trigger, const std::vector<const Operator*>& sought,
                const Workshop& shop);

// Gives one use of a part a source of its own.
void split_a_use(Trigger& trigger, const std::string& name, Choices& choices);
// Lets `kept` stand wherever `gone` did.
void merge_parts(Trigger& trigger, const std::string& gone, const std::string& kept);
// A call of another operator on the same operands, as far as it takes them.
void replace_operator(Trigger& trigger, const std::string& name, const Operator& op,
                      const Workshop& shop);

}  // namespace fxsmith
