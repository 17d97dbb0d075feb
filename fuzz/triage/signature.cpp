#include "fuzz/triage/signature.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace fxsmith {
namespace {

// One mistake breaks one rule or another, by the program that it meets: operands in the wrong order
// give another shape, or other values if the sizes happen to agree, or an invalid call.
std::string kind_of(const Symptoms& symptoms) {
  static constexpr std::array<std::string_view, 5> kOfAWrongResult{
      "op/invalid-arguments", "meta/dtype", "meta/shape", "mutation/dtype", "mutation/shape"};
  const std::string family = family_of(symptoms.rule);
  // Else stale metadata in every rewrite would stand for the wrong values behind it.
  if (symptoms.was_hidden && symptoms.rule != "result/dtype" && symptoms.rule != "result/shape")
    return "hidden result";
  if (family == "result" || std::ranges::count(kOfAWrongResult, symptoms.rule) > 0) return "result";
  return family == "contract" || family == "crash" ? symptoms.rule : family;
}

// These stay in a reduced program by chance as often as by need.
std::set<std::string> firm_needs_of(const Symptoms& symptoms) {
  std::set<std::string> needs = symptoms.needs;
  for (const char* loose : {"0-d", "empty", "integers", "precision"}) needs.erase(loose);
  return needs;
}

}  // namespace

std::string signature_of(const Symptoms& reduced) {
  if (!reduced.site.empty())
    return fmt::format("{} | {} | {}", reduced.stage, kind_of(reduced), reduced.site);
  // A broken rule names its own cause. A wrong result is told by what it takes to show it.
  const std::string kind = kind_of(reduced);
  const auto needs = kind.ends_with("result") ? firm_needs_of(reduced) : std::set<std::string>();
  const auto& operators = reduced.told_by_operators ? reduced.operators : reduced.named_operators;
  return fmt::format("{} | {} | {} | {}", reduced.stage, kind, fmt::join(operators, " "),
                     fmt::join(needs, ", "));
}

}  // namespace fxsmith
