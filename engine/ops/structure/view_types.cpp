#include "engine/ops/structure/view_types.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fxsmith::structure {
namespace {

// Where a slice's bound falls within [0, size]. Nothing where data decides.
std::optional<SymInt> clamped_bound(const SymInt& bound, const SymInt& size) {
  if (bound == std::numeric_limits<int64_t>::max() || bound == size) return size;
  if (bound == 0) return bound;
  if (!bound.hint() || !size.hint()) return std::nullopt;
  if (bound.value() >= 0) return bound.value() > size.value() ? size : bound;
  return known_less(bound, -size) ? 0 : bound + size;
}

SymInt steps_between(const std::optional<SymInt>& start, const std::optional<SymInt>& end,
                     const SymInt& step) {
  if (!start || !end) return SymInt::data_dependent();
  if (known_less(*end, *start)) return 0;
  SymInt span = *end - *start;
  if (step == 1) return span;
  // A huge step would overflow the usual rounding up.
  if (span.is_static() && step.is_static()) return -floor_div(-span, step);
  return floor_div(span + step - 1, step);
}

// Dimensions that follow each other in memory form a run, which any sizes may divide anew.
std::optional<Sizes> strides_within_runs(const TensorType& self, const Sizes& sizes) {
  Sizes strides(sizes.size());
  size_t unplaced = sizes.size();
  for (size_t dim = self.rank(); dim > 0;) {
    const SymInt& step = self.strides[dim - 1];
    SymInt run = self.sizes[--dim];
    while (dim > 0 &&
           (known_equal(self.sizes[dim - 1], 1) || may_equal(self.strides[dim - 1], run * step))) {
      run *= self.sizes[--dim];
    }
    SymInt placed = 1;
    while (unplaced > 0 &&
           (known_equal(sizes[unplaced - 1], 1) || (placed != run && placed < run))) {
      strides[--unplaced] = placed * step;
      placed *= sizes[unplaced];
    }
    if (!may_equal(placed, run)) return std::nullopt;
  }
  return unplaced == 0 ? std::optional(strides) : std::nullopt;
}

}  // namespace

TensorType aliased(const TensorType& self) {
  TensorType view = self;
  view.requires_grad = false;
  return view;
}

TensorType permuted(const TensorType& self, const DimOrder& dims) {
  TensorType view = aliased(self);
  for (size_t dim = 0; dim < self.rank(); ++dim) {
    view.sizes[dim] = self.sizes[dims[dim]];
    view.strides[dim] = self.strides[dims[dim]];
  }
  return view;
}

TensorType unsqueezed(const TensorType& self, size_t dim) {
  TensorType view = aliased(self);
  const auto at = static_cast<std::ptrdiff_t>(dim);
  view.sizes.insert(view.sizes.begin() + at, 1);
  view.strides.insert(view.strides.begin() + at,
                      dim < self.rank() ? self.sizes[dim] * self.strides[dim] : 1);
  return view;
}

TensorType without_dim(const TensorType& self, size_t dim) {
  TensorType view = aliased(self);
  view.sizes.erase(view.sizes.begin() + static_cast<std::ptrdiff_t>(dim));
  view.strides.erase(view.strides.begin() + static_cast<std::ptrdiff_t>(dim));
  return view;
}

TensorType narrowed(const TensorType& self, size_t dim, const SymInt& start, const SymInt& length) {
  TensorType view = aliased(self);
  view.sizes[dim] = length;
  view.offset += start * self.strides[dim];
  return view;
}

TensorType expanded(const TensorType& self, const Sizes& sizes) {
  require(sizes.size() >= self.rank(), "expand needs a size for each dimension");
  const size_t added = sizes.size() - self.rank();
  TensorType view = aliased(self);
  view.sizes = joined(sizes, {});
  view.strides.assign(sizes.size(), 0);
  for (size_t dim = sizes.size(); dim-- > 0;) {
    if (dim >= added && sizes[dim] == -1) view.sizes[dim] = self.sizes[dim - added];
    require(!known_less(view.sizes[dim], 0), "a size to expand to is negative");
    if (dim < added) {
      const bool innermost = dim + 1 == sizes.size();
      if (sizes[dim] == 1 && !innermost) {
        view.strides[dim] = view.sizes[dim + 1] * view.strides[dim + 1];
      }
    } else if (const SymInt& size = self.sizes[dim - added];
               !known_equal(size, 1) || known_equal(view.sizes[dim], 1)) {
      view.strides[dim] = self.strides[dim - added];
    }
  }
  require_expandable(self.sizes, view.sizes, "the tensor");
  return view;
}

std::optional<TensorType> viewed(const TensorType& self, const Sizes& sizes) {
  TensorType view = aliased(self);
  if (sizes == self.sizes) return view;
  view.sizes = sizes;
  const bool plain = self.is_static() ? self.numel() <= 1 : typical(self).is_contiguous();
  std::optional<Sizes> strides = plain || known_empty(self)
                                     ? TensorType::contiguous(self.dtype, sizes).strides
                                     : strides_within_runs(self, sizes);
  if (!strides) return std::nullopt;
  view.strides = std::move(*strides);
  return view;
}

TensorType slice_of(const TensorType& self, const Arguments& args) {
  const SymInt& size = self.size(args.integer("dim"));
  const size_t dim = dim_of(args);
  const SymInt step = args.size("step");
  require(!known_less(step, 1), "a slice's step must be positive");
  const auto start = clamped_bound(args.has("start") ? args.size("start") : 0, size);
  const auto end = clamped_bound(args.has("end") ? args.size("end") : size, size);
  TensorType view = narrowed(self, dim, start.value_or(0), steps_between(start, end, step));
  if (!start) view.offset = SymInt::data_dependent();
  view.strides[dim] *= step;
  return view;
}

TensorType select_of(const TensorType& self, const Arguments& args) {
  const SymInt& size = self.size(args.integer("dim"));
  const SymInt index = args.size("index");
  if (known_less(index, -size) || known_less(size - 1, index)) {
    throw InvalidCall(
        fmt::format("the index {} is out of range for size {}", index.str(), size.str()));
  }
  const size_t dim = dim_of(args);
  return without_dim(narrowed(self, dim, known_less(index, 0) ? index + size : index, 1), dim);
}

TensorType diagonal_of(const TensorType& self, const Arguments& args) {
  const size_t rows = dim_of(args, "dim1");
  const size_t columns = dim_of(args, "dim2");
  require(rows != columns, "a diagonal needs two different dimensions");
  const int64_t offset = args.integer("offset");
  const int64_t first_row = std::max<int64_t>(-offset, 0);
  const int64_t first_column = std::max<int64_t>(offset, 0);
  const SymInt height = self.sizes[rows] - first_row;
  const SymInt width = self.sizes[columns] - first_column;
  SymInt length = sym_min(height, width);
  if (offset != 0) length = sym_max(length, 0);
  TensorType view =
      without_dim(without_dim(self, std::max(rows, columns)), std::min(rows, columns));
  view.sizes.push_back(length);
  view.strides.push_back(self.strides[rows] + self.strides[columns]);
  if (length != 0) {
    view.offset += (self.strides[rows] * first_row) + (self.strides[columns] * first_column);
  }
  return view;
}

TensorType as_strided_of(const TensorType& self, const Arguments& args) {
  TensorType view = aliased(self);
  view.sizes = joined(args.sizes("size"), {});
  view.strides = args.sizes("stride");
  if (args.has("storage_offset")) view.offset = args.size("storage_offset");
  require(view.sizes.size() == view.strides.size(), "there must be one stride for each size");
  const auto negative = [](const SymInt& size) { return known_less(size, 0); };
  require(std::ranges::none_of(view.sizes, negative) &&
              std::ranges::none_of(view.strides, negative) && !negative(view.offset),
          "sizes, strides and the offset must not be negative");
  return view;
}

}  // namespace fxsmith::structure
