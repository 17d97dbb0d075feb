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

bool is_flow_name(std::string_view name, const std::string& python) {
  std::string lines = "\n";
  try {
    lines += flows_text(python);
  } catch (const InputError&) {
    return false;
  }
  const size_t start = lines.find(fmt::format("\n{} ", name));
  if (start == std::string::npos) return false;
  const std::string line = lines.substr(start + 1, lines.find('\n', start + 1) - start - 1);
  constexpr std::string_view kLacks = "; it needs ";
  if (const size_t lacks = line.find(kLacks); lacks != std::string::npos)
    throw InputError(fmt::format("the flow {} needs {}", name, line.substr(lacks + kLacks.size())));
  return true;
}

}  // namespace fxsmith
