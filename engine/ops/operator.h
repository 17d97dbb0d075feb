// Everything that fxsmith knows about one operator overload is one OperatorRecord. Its in-place,
// `_copy` and out forms are derived from it when it is registered.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/ops/arguments.h"
#include "engine/ops/picker.h"

namespace fxsmith {

enum class Trait : uint16_t {
  None = 0,
  // `run_decompositions` leaves it, whether or not it is tagged core.
  Core = 1U << 0U,
  // `export` never gives it: it appears only in the edge dialect, or after lowering.
  LoweredOnly = 1U << 1U,
  // Its results are views of the first argument. Inference then says it all; there is no kernel.
  View = 1U << 2U,
  // Its result is the first argument or a view of it where that will do: `reshape`, `to`.
  MayAlias = 1U << 3U,
  // It never rounds: it moves, selects or compares values.
  Exact = 1U << 4U,
  // Its result jumps when an input moves by a rounding error: `floor`, `argmax`, `gt`.
  Discontinuous = 1U << 5U,
  Random = 1U << 6U,
  // Its result's elements are left uninitialised.
  Undefined = 1U << 7U,
  // It stays although nothing reads its result: assertions.
  Effect = 1U << 8U,
  // It computes on sizes and Python values, and has no tensor result of its own.
  Symbolic = 1U << 9U,
  // It takes subgraphs.
  HigherOrder = 1U << 10U,
  // What it gives depends on its argument's strides or offset: `as_strided`, `sym_stride`.
  ReadsLayout = 1U << 11U,
  // PyTorch's own meta and CPU kernels disagree on its dim order, so none is held against it.
  LooseLayout = 1U << 12U,
  // Its rounding error is a share of its terms, however small they are: sums, products, roots.
  // That of any other operator that rounds does not go below the last place of 1.
  RelativeError = 1U << 13U,
  // It only converts, so every implementation gives the same bits for the same operand.
  Converts = 1U << 14U,
  // Which of several equal elements it takes first is left open: `sort`, `topk`.
  OpenTies = 1U << 15U,
};

constexpr Trait operator|(Trait left, Trait right) {
  return static_cast<Trait>(static_cast<uint16_t>(left) | static_cast<uint16_t>(right));
}

// The tensors to fill, zeroed and typed by inference. A result that is None is left out.
using Results = std::span<const Tensor>;

using Infer = std::function<Value(const Arguments&)>;
using Kernel = std::function<void(const Arguments&, Results)>;
using Pick = std::function<NamedValues(Picker&)>;

struct OperatorRecord {
  std::string name;    // `aten.add.Tensor`
  std::string schema;  // See schema.h.
  Trait traits = Trait::None;
  // What a fake-tensor run records: a TensorType with PyTorch's strides, a SymInt, None, or a
  // sequence of those. Throws InvalidCall where PyTorch raises; it sees faulty programs too.
  Infer infer;
  // Most operators have a kernel. `evaluate` is for those whose results inference cannot allocate:
  // composite, data-dependent and symbolic ones. A view has neither.
  Kernel kernel;
  Infer evaluate;
  // Valid arguments by parameter name; those left out take their defaults. Without it the operator
  // is never generated.
  Pick pick;

  // `aten.add.out`, or with the out parameters if they are not just `out`:
  // `aten.max.dim_max(max, max_values)`, `aten.split_with_sizes_copy.out(out[])`. That of a view
  // belongs to its `_copy` form.
  std::string out;
  std::string in_place;   // `aten.add_.Tensor`
  std::string copy_form;  // `aten.view_copy.default`
};

struct Operator {
  enum class Form : uint8_t { Functional, InPlace, Copy, Out };

  std::string name;
  Schema schema;
  Form form = Form::Functional;
  Trait traits = Trait::None;
  Infer infer;
  Infer evaluate;
  Pick pick;  // A derived form has none, and takes that of `base`.

  const Operator* base = nullptr;  // The form from which this one is derived.
  const Operator* out_variant = nullptr;
  const Operator* in_place = nullptr;
  const Operator* copy_form = nullptr;

  // Whether it has any of these.
  bool has(Trait trait) const {
    return (static_cast<uint16_t>(traits) & static_cast<uint16_t>(trait)) != 0;
  }
  bool writes_argument() const;
  // Of an out form, in order.
  std::vector<const Parameter*> out_parameters() const;
};

// Binds the arguments and checks their types, then runs the operator or, with no runtime, infers.
Value invoke(const Operator& op, std::vector<Value> args, NamedValues kwargs, Runtime* runtime);

}  // namespace fxsmith
