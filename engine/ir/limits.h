// Bounds on what the engine reads and computes. docs/limits.md states them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fxsmith::limits {

inline constexpr int kNesting = 64;  // Of lists, subgraphs, pytrees and size expressions.
inline constexpr size_t kRank = 64;
inline constexpr size_t kNodes = 5'000'000;
inline constexpr size_t kSizeTerms = 256;  // Terms times factors in one symbolic size.
inline constexpr int64_t kInterpretedElements = int64_t{1} << 28;

}  // namespace fxsmith::limits
