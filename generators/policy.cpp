#include "generators/policy.h"

#include <algorithm>

namespace fxsmith {

std::span<const NamedOdds> policy_odds() {
  static constexpr auto kOdds = std::to_array<NamedOdds>({
      {"focus", &Policy::focus},
      {"everyday", &Policy::everyday},
      {"motif", &Policy::motif},
      {"control_flow", &Policy::control_flow},
      {"more_control_flow", &Policy::more_control_flow},
      {"mutation", &Policy::mutation},
      {"more_mutation", &Policy::more_mutation},
      {"in_place", &Policy::in_place},
      {"random", &Policy::random},
      {"twin", &Policy::twin},
      {"chain", &Policy::chain},
      {"reuse", &Policy::reuse},
      {"computed_operand", &Policy::computed_operand},
      {"unusual_argument", &Policy::unusual_argument},
      {"special_scalar", &Policy::special_scalar},
      {"state", &Policy::state},
      {"non_persistent", &Policy::non_persistent},
      {"tied", &Policy::tied},
      {"known_shape", &Policy::known_shape},
      {"size_one", &Policy::size_one},
      {"empty", &Policy::empty},
      {"other_dtype", &Policy::other_dtype},
      {"other_layout", &Policy::other_layout},
      {"edge_values", &Policy::edge_values},
      {"odd_name", &Policy::odd_name},
      {"dynamic", &Policy::dynamic},
      {"unlifted", &Policy::unlifted},
      {"dead_code", &Policy::dead_code},
      {"extra_output", &Policy::extra_output},
      {"unusual_interface", &Policy::unusual_interface},
      {"near_miss", &Policy::near_miss},
  });
  return kOdds;
}

Policy Policy::varied(Choices& choices) const {
  Policy batch = *this;
  for (const NamedOdds& named : policy_odds()) {
    double& chance = batch.*named.odds;
    // Scaling the odds ratio leaves 0 and 1 alone, so a profile's "never" and "always" hold.
    const double factor = choices.one_of({1.0, 1.0, 1.0, 0.2, 0.5, 2.0, 4.0});
    chance = chance * factor / ((chance * factor) + (1 - chance));
  }
  batch.max_size = choices.between(std::min<int64_t>(2, max_size), max_size);
  if (choices.chance(other_dtype)) batch.main_dtype = choices.one_of(dtypes.members());
  return batch;
}

}  // namespace fxsmith
