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
      {"large", &Policy::large},
  });
  return kOdds;
}

std::span<const NamedOdds> steady_odds() {
  static constexpr auto kOdds = std::to_array<NamedOdds>({
      {"other_module", &Policy::other_module},
      {"focused_motif", &Policy::focused_motif},
      {"identical_twin", &Policy::identical_twin},
      {"shared_layer", &Policy::shared_layer},
      {"focused_control_flow", &Policy::focused_control_flow},
      {"focused_dynamic", &Policy::focused_dynamic},
      {"smaller_operand", &Policy::smaller_operand},
      {"broadcast_size", &Policy::broadcast_size},
      {"larger_operand", &Policy::larger_operand},
      {"size_as_operand", &Policy::size_as_operand},
      {"near_miss_argument", &Policy::near_miss_argument},
      {"integer_scalar", &Policy::integer_scalar},
      {"weight_as_input", &Policy::weight_as_input},
      {"shared_storage", &Policy::shared_storage},
      {"strided_state", &Policy::strided_state},
      {"broadcast_state", &Policy::broadcast_state},
      {"any_dim_order", &Policy::any_dim_order},
      {"static_input", &Policy::static_input},
      {"any_dynamic_dim", &Policy::any_dynamic_dim},
      {"second_symbol", &Policy::second_symbol},
      {"unbounded_size", &Policy::unbounded_size},
      {"size_from_one", &Policy::size_from_one},
      {"derived_size", &Policy::derived_size},
      {"longer_subgraph", &Policy::longer_subgraph},
      {"second_operand", &Policy::second_operand},
      {"given_predicate", &Policy::given_predicate},
      {"second_result", &Policy::second_result},
      {"mutated_input", &Policy::mutated_input},
      {"new_target", &Policy::new_target},
      {"assigned_source", &Policy::assigned_source},
      {"assigned_buffer", &Policy::assigned_buffer},
      {"assigned_value", &Policy::assigned_value},
      {"in_place_update", &Policy::in_place_update},
      {"earlier_target", &Policy::earlier_target},
      {"unread_result", &Policy::unread_result},
      {"further_result", &Policy::further_result},
      {"literal_output", &Policy::literal_output},
      {"literal_input", &Policy::literal_input},
      {"unused_weight", &Policy::unused_weight},
      {"last_unusual_input", &Policy::last_unusual_input},
      {"nested_inputs", &Policy::nested_inputs},
      {"nested_outputs", &Policy::nested_outputs},
      {"unlifted_constant", &Policy::unlifted_constant},
      {"unlifted_state", &Policy::unlifted_state},
      {"custom_object", &Policy::custom_object},
      {"nested_attribute", &Policy::nested_attribute},
      {"repeated_get_attr", &Policy::repeated_get_attr},
      {"renamed_attribute", &Policy::renamed_attribute},
      {"copied_attribute", &Policy::copied_attribute},
      {"new_first_call", &Policy::new_first_call},
      {"dropped_unused_input", &Policy::dropped_unused_input},
      {"large_size", &Policy::large_size},
      {"infinite", &Policy::infinite},
      {"reordered_users", &Policy::reordered_users},
      {"name_of_the_pass", &Policy::name_of_the_pass},
      {"repeated", &Policy::repeated},
      {"focused_repeat", &Policy::focused_repeat},
      {"consumed", &Policy::consumed},
      {"further_variation", &Policy::further_variation},
      {"dropped_condition", &Policy::dropped_condition},
      {"large_variation", &Policy::large_variation},
  });
  return kOdds;
}

Policy Policy::varied(Choices& choices) const {
  Policy batch = *this;
  for (const NamedOdds& named : policy_odds()) {
    double& chance = batch.*named.odds;
    // Scaling the odds ratio leaves 0 and 1 alone, so a profile's "never" and "always" hold.
    const double factor = choices.one_of(batch_factors);
    chance = chance * factor / ((chance * factor) + (1 - chance));
  }
  batch.max_size = choices.between(std::min<int64_t>(2, max_size), max_size);
  if (choices.chance(other_dtype)) batch.main_dtype = choices.one_of(dtypes.members());
  return batch;
}

}  // namespace fxsmith
