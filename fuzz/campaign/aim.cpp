#include "fuzz/campaign/aim.h"

#include <algorithm>

namespace fxsmith {

Supply supply_aimed_at(Quarry& quarry, Dialect dialect, const HuntingGround& ground) {
  const SubjectFacts& facts = quarry.facts();
  const bool blind = ground.options.blind;
  GeneratorOptions generator = ground.options.generator;
  generator.dialect = dialect;
  generator.unlifted = facts.takes_unlifted;
  const Requirements& needs = quarry.subject().stages().front().contract.requirements;
  if (!blind) {
    std::ranges::copy(facts.named_operators, std::back_inserter(generator.focus));
    std::ranges::copy(needs.any_operator, std::back_inserter(generator.focus));
  }
  keep_to(needs, generator);
  std::optional<Prospects> prospects;
  if (facts.emits && !blind) {
    aim_at_lowering(generator);
    prospects.emplace();
  }
  return {std::move(generator), ground.seeds, std::move(prospects)};
}

}  // namespace fxsmith
