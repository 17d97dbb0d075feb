// The rules on one program, and on a program before against after.
#pragma once

#include <span>
#include <string_view>

#include "engine/checks/contract.h"
#include "engine/ir/diagnostic.h"
#include "engine/ir/program.h"

namespace fxsmith {

struct Rule {
  std::string_view id;
  std::string_view holds_when;
  // How a finding's script tests it: a function of fxsmith.standalone that takes the pass's result,
  // or lines of Python with blanks that fxsmith.scripts.rule_tests fills in.
  std::string_view script_test;
  bool is_promise = false;  // A program may well break it before the pass.
  bool is_hygiene = false;  // It fails a run only under `--strict`.
};
// Every rule, those that the trial and the Python bridge report included.
std::span<const Rule> rules();
// Throws InternalError.
const Rule& rule_named(std::string_view id);
bool is_hygiene(std::string_view id);

struct CheckResult {
  Diagnostics diagnostics;  // Causes come before what may be their consequences.
  size_t unchecked = 0;     // Calls whose metadata could not be inferred again.
};

// Takes any program that a reader gives, never throws, and loads no weight.
CheckResult check_program(const Program& program);

// The `interface` family. Both programs have passed check_program.
Diagnostics compare_interfaces(const Program& before, const Program& after, const Changes& changes);

// The `result` and `layout` families (see engine/trial/comparison.h), on the reference interpreter
// and the example inputs of `before`. Throws Unsupported if either program cannot be interpreted,
// and InvalidCall if `before` fails to run.
Diagnostics compare_behaviour(const Program& before, const Program& after, const Changes& changes);

}  // namespace fxsmith
