// Makes records of formulas: promotion, broadcasting, strides and picks are the same for all.
#pragma once

#include <array>

#include "engine/ops/math/elementwise/formula.h"
#include "engine/ops/math/families.h"
#include "engine/ops/math/picking.h"

namespace fxsmith::math {

inline constexpr Trait kExactJump = Trait::Exact | Trait::Discontinuous;

// Fake tensors go through several steps for it, so where the operands' strides disagree they can
// settle on another dim order than the CPU kernel does.
inline constexpr Trait kStepwise = Trait::LooseLayout;

struct Elementwise {
  Formula formula;
  // In place of `formula`, where the arguments decide on it or must be checked.
  Formula (*choose)(const Arguments&) = nullptr;
  Trait traits = Trait::None;
  // The leading parameters that are promoted and broadcast. The rest are settings, such as alpha.
  size_t operands = 1;
  // A number as second operand is not rounded to a 16-bit float first.
  bool precise_number = false;

  // For the pick. With no dtypes the operator is never generated.
  DTypeSet dtypes = kNumbers;
  std::array<Domain, 3> domains{};
  bool mixes_dtypes = true;
  void (*pick_settings)(Picked&, DType) = nullptr;
  void (*pick)(Picked&) = nullptr;  // In place of all that.
};

// What differs between the overloads of one operator. Names lack the `aten.` prefix.
struct Overload {
  std::string name;
  std::string schema;
  std::string out;
  std::string in_place;
  bool core = true;  // Where the operator's traits say so.
};

void add_elementwise(OperatorRegistry& registry, const Overload& overload, const Elementwise& op);

enum class Forms : uint8_t { None, Out, InPlace, Both };

// `NAME.default(self, SETTINGS)`, with `NAME.out` and `NAME_.default`.
void add_unary(OperatorRegistry& registry, const std::string& name, const Elementwise& op,
               const std::string& settings = "", Forms forms = Forms::Both);
// `NAME.default(self, other)`, likewise.
void add_binary(OperatorRegistry& registry, const std::string& name, Elementwise op,
                Forms forms = Forms::Both);
// `NAME.Tensor` and `NAME.Scalar`, each with its `_out` and in-place form.
void add_tensor_and_scalar(OperatorRegistry& registry, const std::string& name, Elementwise op);

}  // namespace fxsmith::math
