// A C++ pass, and the table of those that a command line can name.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/checks/contract.h"
#include "engine/ir/program.h"

namespace fxsmith {

// Edits the program in place and says whether it modified it. Throws Refusal to decline.
using PassFunction = std::function<bool(Program&)>;

struct Pass {
  std::string name;
  std::string summary;
  Contract contract;
  // Makes one pass object, which may then be applied to many programs.
  std::function<PassFunction()> create;
};

// The built-in passes, then those that `register_pass` added.
const std::vector<Pass>& passes();
// For an embedder's own passes. Call it before any other thread starts.
void register_pass(Pass pass);
// Null if there is none.
const Pass* find_pass(std::string_view name);

}  // namespace fxsmith
