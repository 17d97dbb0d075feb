// All of the generator's odds. docs/generator.md describes each for those who write a profile.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/ir/dtype.h"
#include "engine/ops/choices.h"

namespace fxsmith {

enum class ControlFlow : uint8_t { Cond, Map, WhileLoop };
// How a call of a motif, or of a program that is mutated, is changed.
enum class NearMiss : uint8_t { OneArgument, Arguments, Operator, Dropped, Between, SecondUser };

// How a program that makes a pass fire is changed.
// clang-format off
enum class Variation : uint8_t {
  Literal, Arguments, Swapped, OtherOperand, SameOperand, SecondUser, Size, Shape, DType, Values, Source,
};
// clang-format on

struct Policy {
  // Of a step.
  double focus = 0.6;
  double everyday = 0.25;
  double motif = 0.08;
  double control_flow = 0.02;
  double more_control_flow = 0.3;
  double mutation = 0.08;
  double more_mutation = 0.3;
  double in_place = 0.05;
  double random = 0.01;
  double twin = 0.05;
  // Of an operand.
  double chain = 0.75;
  double reuse = 0.45;
  double computed_operand = 0.1;
  double unusual_argument = 0.2;
  double special_scalar = 0.6;
  // Of a new tensor.
  double state = 0.3;
  double non_persistent = 0.3;
  double tied = 0.08;
  double known_shape = 0.3;
  double size_one = 0.2;
  double empty = 0.01;
  double other_dtype = 0.15;
  double other_layout = 0.1;
  double edge_values = 0.1;
  double odd_name = 0.08;
  // Of a program.
  double dynamic = 0.15;
  double unlifted = 0.7;
  double dead_code = 0.1;
  double extra_output = 0.15;
  double unusual_interface = 0.08;
  double near_miss = 0.12;

  size_t max_calls = 8;
  int64_t max_size = 4;
  int64_t max_elements = 1024;
  DType main_dtype = DType::F32;
  DTypeSet dtypes = kReals;

  // What follows settles how a feature looks once it has come up, and is the same in every batch.
  // Of a step.
  double other_module = 0.3;
  double focused_motif = 0.3;
  double identical_twin = 0.6;
  double focused_control_flow = 0.2;
  double focused_dynamic = 0.5;
  // Of an operand.
  double smaller_operand = 0.35;
  double broadcast_size = 0.3;
  double larger_operand = 0.2;
  double size_as_operand = 0.5;
  double near_miss_argument = 0.5;
  double integer_scalar = 0.5;
  // Of a new tensor.
  double weight_as_input = 0.1;
  double shared_storage = 0.6;
  double strided_state = 0.4;
  double broadcast_state = 0.3;
  double any_dim_order = 0.2;
  // Of symbolic sizes.
  double static_input = 0.2;
  double any_dynamic_dim = 0.3;
  double second_symbol = 0.2;
  double unbounded_size = 0.2;
  double size_from_one = 0.4;
  double derived_size = 0.2;
  // Of control flow.
  double longer_subgraph = 0.3;
  double second_operand = 0.4;
  double given_predicate = 0.6;
  double second_result = 0.2;
  // Of a write.
  double mutated_input = 0.3;
  double new_target = 0.2;
  double assigned_source = 0.2;
  double assigned_buffer = 0.5;
  double assigned_value = 0.5;
  double in_place_update = 0.7;
  double earlier_target = 0.4;
  // Of the interface.
  double unread_result = 0.6;
  double further_result = 0.3;
  double literal_output = 0.2;
  double literal_input = 0.4;
  double unused_weight = 0.5;
  double last_unusual_input = 0.3;
  double nested_inputs = 0.5;
  double nested_outputs = 0.5;
  // Of an unlifted program.
  double unlifted_constant = 0.8;
  double unlifted_state = 0.4;
  double custom_object = 0.15;
  double nested_attribute = 0.2;
  double repeated_get_attr = 0.6;
  double renamed_attribute = 0.5;
  double copied_attribute = 0.5;
  // Of a kept program that is mutated.
  double new_first_call = 0.15;
  double dropped_unused_input = 0.3;

  double random_twin_factor = 10;
  double changes_per_mutation = 1.5;
  int64_t unread_operand_weight = 3;
  int64_t scalar_dtype_redraws = 3;

  // One item is drawn from each of these, so a repeat counts again.
  std::vector<double> batch_factors{1, 1, 1, 0.2, 0.5, 2, 4};
  std::vector<size_t> ranks{2, 1, 2, 2, 3, 3, 4, 4, 4, 1, 0, 5};
  std::vector<double> special_scalars{1, 2, 0, -1, 0.5, 1, 2, 3, 6};
  std::vector<ControlFlow> control_flow_kinds{ControlFlow::Cond, ControlFlow::Cond,
                                              ControlFlow::Cond, ControlFlow::Map,
                                              ControlFlow::WhileLoop};
  std::vector<NearMiss> near_miss_kinds{
      NearMiss::OneArgument, NearMiss::OneArgument, NearMiss::Arguments, NearMiss::Arguments,
      NearMiss::Operator,    NearMiss::Dropped,     NearMiss::Between,   NearMiss::SecondUser};

  // Of real sizes and of masks.
  double large = 0.04;
  double large_size = 0.3;
  double infinite = 0.2;
  int64_t large_factor = 16;
  std::vector<int64_t> large_sizes{16, 17, 24, 32, 33, 64, 65, 128, 256};
  double shared_layer = 0.6;       // Of a twin call.
  double image_layout_factor = 1;  // Of `other_layout`, for four dimensions.
  // Of what earlier passes leave, of chains, and of sizes that depend on data.
  double reordered_users = 0.05;
  double name_of_the_pass = 0.15;
  std::vector<std::string> state_names;  // Learnt from the pass, and no key of a profile.
  double repeated = 0.03;
  double focused_repeat = 0.12;
  double consumed = 0.5;
  // Of a trigger that is varied.
  double further_variation = 0.3;
  double dropped_condition = 0.02;
  double large_variation = 0.4;
  std::vector<Variation> variation_kinds{
      Variation::Literal,    Variation::Literal, Variation::Arguments,    Variation::Arguments,
      Variation::Arguments,  Variation::Swapped, Variation::OtherOperand, Variation::SameOperand,
      Variation::SecondUser, Variation::Size,    Variation::Size,         Variation::Shape,
      Variation::Shape,      Variation::DType,   Variation::Values,       Variation::Source};

  // For one batch: some odds switched off and others raised, because a feature that is rare in
  // every program hides the faults that need it twice.
  Policy varied(Choices& choices) const;
};

struct NamedOdds {
  std::string_view name;
  double Policy::* odds;
};
// Those that a batch varies, and those that it leaves.
std::span<const NamedOdds> policy_odds();
std::span<const NamedOdds> steady_odds();

// The default policy with a YAML file's changes. Throws InputError with the file and the line.
Policy read_profile(const std::filesystem::path& path);

}  // namespace fxsmith
