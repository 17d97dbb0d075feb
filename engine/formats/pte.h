// ExecuTorch's `.pte` files, read as one memory plan for each method. Weights are never loaded.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/checks/check.h"
#include "engine/memory/plan.h"

namespace fxsmith {

struct PteFile {
  std::vector<Plan> methods;
  size_t calls = 0;   // Of kernels and delegates.
  size_t opaque = 0;  // Those of delegates, whose own memory is not in the plan.
  // State that has no first value and no name to give it one by, and that only kernels which are
  // known not to write it are given: a method's position, and the tensor.
  std::vector<std::pair<size_t, TensorId>> unfilled_state;
  Diagnostics rejected_calls;  // For the dim orders of their tensors.
};

// By its extension: `.pte`, or `.bpte` or `.ptd`, of which the readers say what they are.
bool is_runtime_file(const std::filesystem::path& path);
// Both throw InputError; the first names the file.
PteFile read_pte(const std::filesystem::path& path);
PteFile parse_pte(std::string_view bytes);

// The `memory` family on every method. A method that cannot be followed throws Unsupported.
CheckResult check_pte(const PteFile& file);

}  // namespace fxsmith
