// A memory plan, whether it comes from a method of a `.pte` file or from a planned program: where
// each tensor lies, and which tensors each step reads and writes. It holds no lifetimes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/tensor_type.h"

namespace fxsmith {

using TensorId = size_t;  // A position in Plan::tensors.

struct Address {
  size_t arena = 0;
  uint64_t offset = 0;
  auto operator<=>(const Address&) const = default;
};

struct PlannedTensor {
  enum class Origin : uint8_t {
    Result,    // Some step must write it.
    Input,     // The caller writes it before each call.
    State,     // It holds a value on entry, and must hold one for the next call.
    Constant,  // It holds a value, outside the arenas.
  };

  std::string name;  // As a message calls it.
  std::string node;  // Where a diagnostic on its placement points.
  Origin origin = Origin::Result;
  std::string_view dtype;
  uint64_t element_bytes = 1;
  Shape sizes;  // Upper bounds, where they are dynamic.
  DimOrder dim_order;
  std::optional<Address> address;
  bool needs_address = false;            // Nobody will give it memory at run time.
  std::optional<uint64_t> stored_bytes;  // How much data the file has for it, if it has any.
  // Another shape for the bytes of that tensor. Steps name the base in its place, or bind it.
  std::optional<TensorId> view_of;
  std::string remark;  // Why its bytes may be unwritten, if there is a known way.

  // These two saturate.
  uint64_t bytes() const;
  uint64_t end() const;
  bool occupies_arena() const { return address && !view_of && bytes() > 0; }
  std::string str() const;  // `add (f32[2,3])`
};

struct PlanStep {
  enum class Kind : uint8_t {
    Call,     // Reads, and gives each of `writes` a new value.
    Refill,   // The same in place: what is bound to a written tensor sees the new value too.
    Bind,     // `writes[0]` stands for `reads[0]` from now on. No byte moves.
    Release,  // `writes` hold nothing from now on.
    Branch,   // Reads, then runs the steps up to `middle`, or those from there up to `end`.
    Loop,     // Runs the steps up to `end`, once or more.
  };

  Kind kind = Kind::Call;
  std::string name;  // As a message calls it.
  std::string node;
  std::vector<TensorId> reads;  // With those that it updates in place.
  std::vector<TensorId> writes;
  bool pointwise = false;  // A result may lie exactly on an operand of its own form.
  bool in_loop = false;    // Also in one that runs once, and so has no Loop step.
  size_t middle = 0;
  size_t end = 0;
  bool moves_nothing = false;  // Its result is made of its operands' bytes, where they lie.
};

struct Plan {
  std::string name;
  std::vector<uint64_t> arenas;  // Their sizes in bytes.
  std::vector<PlannedTensor> tensors;
  std::vector<TensorId> inputs;  // In the order in which the caller writes them.
  std::vector<PlanStep> steps;   // The last one reads the outputs.
};

// Whether the operator computes each element from the operands' elements at that position alone.
// Takes the bare name: `add`.
bool is_pointwise(std::string_view name);

}  // namespace fxsmith
