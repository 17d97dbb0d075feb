#include "fuzz/watch/blame.h"

#include <fmt/core.h>

#include <algorithm>

namespace fxsmith {
namespace {

// A file whose plan is sound and whose results are not is its runtime's doing, as far as we see.
std::string name_to_blame(const Suspect& suspect) {
  const auto is_own = [](const Suspect& inner) { return inner.step.is_own; };
  const auto own = std::ranges::find_if(suspect.inner, is_own);
  if (own != suspect.inner.end() && own->step.kind != StepKind::Edit) return own->step.name;
  const std::optional<Artifact>& artifact = suspect.step.application.artifact;
  const bool has_run = artifact && family_of(suspect.verdict.rule()) == "result";
  return has_run && artifact->format == kPteFormat ? "executorch.runtime" : suspect.step.name;
}

}  // namespace

bool Blame::is_credible(const Suspect& suspect, bool outer_differs) const {
  const ObservedStep& step = suspect.step;
  if (step.is_own || step.kind != StepKind::Pass || subjects_.is_catalogued(step) ||
      table_[suspect.row].depth == 0 || family_of(suspect.verdict.rule()) == "crash") {
    return true;
  }
  // Backends move scales and zero points into metadata, which PyTorch does not read.
  return outer_differs && suspect.verdict.rule() == "result/values" && !is_quantised(*step.before);
}

bool Blame::settle(const Suspect& suspect, bool outer_differs) {
  const ObservedStep& step = suspect.step;
  bool is_inside = false;
  for (const Suspect& inner : suspect.inner) {
    // A function answers for its own lines, and for what it asks of a library.
    const bool is_its_own = step.kind == StepKind::Function &&
                            (inner.step.kind == StepKind::Edit ||
                             (inner.step.kind == StepKind::Function && !inner.step.is_own));
    if (is_its_own) {
      clear(inner, "it is judged as a part of the function around it");
    } else if (!is_inside || inner.step.is_own) {
      is_inside = settle(inner, true) || is_inside;
    } else {
      clear(inner, "it differs, after a step that is wrong");
    }
  }
  if (is_inside) {
    table_.settle(suspect.row, Outcome::Unchecked, kWrongInside);
    return true;
  }
  if (!is_credible(suspect, outer_differs)) {
    clear(suspect, "its backend may read more into its result than PyTorch does");
    return false;
  }
  if (pursuit_.pursue(suspect, name_to_blame(suspect), seconds())) return true;
  clear(suspect, "that is not confirmed");
  return false;
}

void Blame::clear(const Suspect& suspect, const std::string& why) {
  table_.settle(suspect.row, Outcome::Unchecked,
                fmt::format("it breaks {}, but {}", suspect.verdict.rule(), why));
  for (const Suspect& inner : suspect.inner) clear(inner, why);
}

}  // namespace fxsmith
