#include "reports/waivers.h"

namespace fxsmith {

void Waivers::add_baseline(const std::filesystem::path& file) {
  for (const CheckedFile& checked : read_check_json(file)) {
    for (const Diagnostics* found : {&checked.result.diagnostics, &checked.waived}) {
      for (const Diagnostic& each : *found)
        known_.emplace(std::filesystem::path(checked.path).filename(), each.rule, each.node);
    }
  }
}

void Waivers::apply(CheckedFile& file) const {
  const Changes accepted{.rules = rules};
  const std::string name = std::filesystem::path(file.path).filename();
  for (Diagnostic& found : std::exchange(file.result.diagnostics, {})) {
    const bool is_waived =
        accepted.waives(found) || known_.contains({name, found.rule, found.node});
    (is_waived ? file.waived : file.result.diagnostics).push_back(std::move(found));
  }
}

}  // namespace fxsmith
