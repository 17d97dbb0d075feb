// All of the generator's odds. docs/generator.md describes each for those who write a profile.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>

#include "engine/ir/dtype.h"
#include "engine/ops/choices.h"

namespace fxsmith {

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

  // For one batch: some odds switched off and others raised, because a feature that is rare in
  // every program hides the faults that need it twice.
  Policy varied(Choices& choices) const;
};

struct NamedOdds {
  std::string_view name;
  double Policy::* odds;
};
std::span<const NamedOdds> policy_odds();

// The default policy with a YAML file's changes. Throws InputError with the file and the line.
Policy read_profile(const std::filesystem::path& path);

}  // namespace fxsmith
