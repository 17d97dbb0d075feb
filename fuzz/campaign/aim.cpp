#include "fuzz/campaign/aim.h"

#include <algorithm>

#include "generators/custom_operators.h"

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
  if (facts.is_flow) {
    keep_to(quarry.subject().stages().back().contract.requirements, generator);
    generator.reproducible = true;
    generator.avoid.emplace_back("quantized_decomposed");  // Only a quantiser makes those.
    // Beside one extreme value, eight bits leave nothing of the others.
    if (quarry.subject().stages().front().contract.changes.quantises)
      generator.policy.edge_values = generator.policy.infinite = 0;
  } else if (facts.emits && !blind) {
    aim_at_lowering(generator);
    prospects.emplace();
  }
  generator.for_campaign = true;
  if (dialect == Dialect::Edge) generator.preserved = facts.preserved;
  generator.layers = facts.layers;
  if (!blind) generator.policy.state_names = facts.state_names;
  if (!facts.can_be_traced) generator.policy.reordered_users = 0;
  const bool learns = facts.can_be_traced && !blind;
  if (learns) {
    generator.custom = std::make_shared<CustomOperators>(
        [&quarry, dialect](const std::string& name) {
          return quarry.in_dialect(dialect).custom_schemas(name);
        },
        [&quarry](const Node& call) { return quarry.subject().call_custom(call); });
  }
  Supply supply(generator, ground.seeds, std::move(prospects));
  if (facts.is_flow && !blind) supply.choose_with({generator, facts.options});
  if (learns) {
    supply.search_with({generator, [&quarry, &ground, dialect, preserved = generator.preserved](
                                       const Program& program, bool with_patterns) {
                          return ground.interrupted
                                     ? std::nullopt
                                     : quarry.in_dialect(dialect).trace(
                                           in_valid_dialect(program, preserved), with_patterns);
                        }});
  }
  return supply;
}

}  // namespace fxsmith
