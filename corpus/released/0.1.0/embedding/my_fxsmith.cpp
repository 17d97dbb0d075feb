// The fxsmith command with one more pass, which has a mistake for fxsmith to find.
#include "cli/command_line.h"
#include "engine/passes/pass.h"

namespace {

// Rewrites `x - y` as `x + y` with alpha=-1, and forgets that the call may have an alpha already.
bool subtract_by_adding(fxsmith::Program& program) {
  bool modified = false;
  for (fxsmith::Node& node : program.graph.nodes) {
    if (!node.calls("aten.sub.Tensor") || !is_floating(node.tensor_type()->dtype)) continue;
    node.target = "aten.add.Tensor";
    node.kwargs = {{"alpha", -1}};
    modified = true;
  }
  return modified;
}

}  // namespace

int main(int argc, char** argv) {
  fxsmith::Pass pass;
  pass.name = "subtract-by-adding";
  pass.contract.requirements.any_operator = {"aten.sub.Tensor"};
  pass.create = [] { return subtract_by_adding; };
  fxsmith::register_pass(pass);
  return fxsmith::run_command_line(argc, argv);
}
