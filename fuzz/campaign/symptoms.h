// What tells the causes of findings apart. It is a judgement: only mending a pass can prove it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/trial/trial.h"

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
  // The subject's lines that ran, less those that also run when it changes nothing.
  std::vector<uint32_t> rewrite_lines;
  // A whole stage of a compiler has many faults under one rule, and no lines to tell them by.
  bool told_by_operators = false;
  bool was_hidden = false;  // It showed only once a fault that spares the results was overlooked.
};

Symptoms symptoms_of(const Program& program, const Verdict& verdict);
// Of two reduced findings.
bool same_cause(const Symptoms& left, const Symptoms& right);
// Whether a hit that has not been reduced holds all that a reduced finding needs.
bool explains(const Symptoms& reduced, const Symptoms& hit);

}  // namespace fxsmith
