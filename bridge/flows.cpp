#include "bridge/flows.h"

#include <fmt/core.h>

#include "bridge/child_process.h"
#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/ir/errors.h"

namespace fxsmith {

std::string flows_text(const std::string& python) {
  ChildProcess child(python_command(python, "fxsmith.flows.registry"));
  const ChildEnded ended = child.wait_for_end({std::chrono::minutes(1)});
  if (ended.exit_status != 0)
    throw InputError("a flow needs Python 3.10 or later: " + last_words(ended.output));
  return ended.output;
}

bool is_flow_name(std::string_view name, const std::string& python) try {
  return ("\n" + flows_text(python)).find(fmt::format("\n{} ", name)) != std::string::npos;
} catch (const InputError&) {
  return false;
}

}  // namespace fxsmith
