// How an operator's record picks valid arguments. It states what it wants, and the generator
// answers with a value of the program that fits, or else with a new input or weight that does. So
// a request never fails, and no record needs a retry.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "engine/ir/value.h"
#include "engine/ops/choices.h"

namespace fxsmith {

// Where every element of an operand must lie.
struct Domain {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  bool nonzero = false;   // And not close to it, so that it can be divided by.
  bool distinct = false;  // No two elements are equal, so that there are no ties.
};

struct Want {
  DTypeSet dtypes = kReals;
  size_t min_rank = 0;
  size_t max_rank = 5;
  // Exactly these sizes, in place of the ranks. They may be another operand's symbolic ones.
  std::optional<Sizes> sizes;
  // Or any sizes that broadcast to these. With `may_grow`, that broadcast with them.
  std::optional<Sizes> broadcast_to;
  bool may_grow = false;
  int64_t min_size = 0;  // Of each dimension, where the sizes are left open.
  Domain domain;
  bool contiguous = false;
  // Sizes may be symbolic. Ask for this only if the call then holds for every size from 2 up.
  bool dynamic = false;
  // Models keep such an operand as a parameter or a buffer, so a new one mostly is one.
  bool weight = false;
};

struct Operand {
  Value ref;        // What to pass.
  TensorType type;  // Its sizes are symbolic only if that was asked for.
  Tensor example;   // Its value on the example inputs.

  DType dtype() const { return type.dtype; }
  size_t rank() const { return type.rank(); }
  const Shape& shape() const { return example.shape(); }
};

class Picker {
 public:
  virtual ~Picker() = default;
  virtual Choices& choices() = 0;

  // The first request of a pick is the main operand: it tends to get the latest result.
  virtual Operand tensor(const Want& want) = 0;
  // A new constant with exactly these values, for indices that must be just so.
  virtual Operand constant(const Tensor& values) = 0;
  // An int, or a node that gives the size if it is symbolic. `size` comes from an operand's type,
  // or is a sum or product of such sizes.
  virtual Value size_argument(const SymInt& size) = 0;

  // These follow the policy's odds.
  virtual DType dtype(DTypeSet among) = 0;
  virtual int64_t extent(int64_t at_least) = 0;  // A small size for a new dimension.
  // A Python number for use with a tensor of `dtype`, and of no higher category. The values that
  // passes look for (0, 1, -1, 2, 0.5) come often.
  virtual Value scalar(DType dtype, const Domain& domain) = 0;
  // Whether to depart from the usual: to give a non-default argument, mix dtypes, and so on.
  virtual bool unusual() = 0;

  Shape shape(size_t rank, int64_t at_least) {
    Shape sizes(rank);
    for (int64_t& size : sizes) size = extent(at_least);
    return sizes;
  }
  // The dimension as an argument, which now and then counts from the end.
  int64_t spell_dim(size_t dim, size_t rank) {
    const auto count = static_cast<int64_t>(rank == 0 ? 1 : rank);
    return static_cast<int64_t>(dim) - (unusual() ? count : 0);
  }
};

}  // namespace fxsmith
