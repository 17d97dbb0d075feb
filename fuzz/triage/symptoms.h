// What a finding's program and verdict say about its cause.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "fuzz/reducer.h"

namespace fxsmith {

struct Symptoms {
  std::string stage;
  std::string rule;
  std::string site;
  std::set<std::string> rules;
  std::set<std::string> operators;
  // What is out of the ordinary in the program: a second user, integers, an `alpha`. The reducer
  // drops all that it can, so what is left is what the fault needs.
  std::set<std::string> needs;
  std::vector<uint32_t> rewrite_lines;  // Released, and not used.
  // A whole stage of a compiler has many faults under one rule, and no lines to tell them by.
  bool told_by_operators = false;
  bool was_hidden = false;  // It showed only once a fault that spares the results was overlooked.
  // Those of its operators that the pass's code mentions, by packet. They tell its branches apart.
  std::set<std::string> named_operators;
};

Symptoms symptoms_of(const Program& program, const Verdict& verdict);
Symptoms symptoms_of(const Reduction& reduction, const SubjectFacts& facts);
// Whether a hit that has not been reduced holds all that a reduced finding needs.
bool explains(const Symptoms& reduced, const Symptoms& hit);

}  // namespace fxsmith
