#include <fmt/core.h>

#include "bridge/declarations.h"
#include "bridge/flows.h"
#include "cli/commands.h"
#include "engine/checks/check.h"
#include "engine/ops/reference.h"
#include "engine/ops/registry.h"
#include "engine/passes/pass.h"

namespace fxsmith::cli {

Action declare_list(CLI::App& command) {
  const auto what = std::make_shared<std::string>();
  command.add_option("WHAT", *what)
      ->required()
      ->check(CLI::IsMember({"passes", "rules", "ops", "subjects", "flows"}));
  const auto python = std::make_shared<std::string>();
  command.add_option("--python", *python, "For flows (default: FXSMITH_PYTHON, else python3)");
  return [what, python] {
    if (*what == "passes") {
      for (const Pass& pass : passes()) fmt::print("{:<20} {}\n", pass.name, pass.summary);
    } else if (*what == "rules") {
      for (const Rule& rule : rules()) fmt::print("{:<32} {}\n", rule.id, rule.holds_when);
    } else if (*what == "subjects") {
      for (const std::string& name : catalogued_subjects()) fmt::print("{}\n", name);
    } else if (*what == "flows") {
      fmt::print("{}", flows_text(*python));
    } else {
      for (const Operator& op : operators().all()) fmt::print("{}\n", operator_line(op));
    }
    return kHeld;
  };
}

}  // namespace fxsmith::cli
