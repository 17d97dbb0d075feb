#include "engine/ir/tensor_type.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

DimOrder identity_order(size_t rank) {
  DimOrder order(rank);
  std::iota(order.begin(), order.end(), size_t{0});
  return order;
}

std::optional<DimOrder> order_of_format(MemoryFormat format, size_t rank) {
  if (format == MemoryFormat::ChannelsLast) {
    return rank == 4 ? std::optional(DimOrder{0, 2, 3, 1}) : std::nullopt;
  }
  if (format == MemoryFormat::ChannelsLast3d) {
    return rank == 5 ? std::optional(DimOrder{0, 2, 3, 4, 1}) : std::nullopt;
  }
  return identity_order(rank);
}

bool is_empty(const TensorType& type) { return std::ranges::count(type.sizes, SymInt(0)) > 0; }

bool is_dense_in(const TensorType& type, const DimOrder& order) {
  if (is_empty(type)) return true;
  SymInt expected = 1;
  for (size_t i = order.size(); i-- > 0;) {
    const size_t dim = order[i];
    if (type.sizes[dim] == 1) continue;
    if (!may_equal(type.strides[dim], expected)) return false;
    expected *= type.sizes[dim];
  }
  return true;
}

std::string joined_sizes(const Sizes& sizes) {
  std::string text;
  for (const SymInt& size : sizes) text += (text.empty() ? "" : ",") + size.str();
  return text;
}

}  // namespace

TensorType TensorType::contiguous(DType dtype, Sizes sizes) {
  return dense(dtype, std::move(sizes), MemoryFormat::Contiguous);
}

TensorType TensorType::dense(DType dtype, Sizes sizes, const DimOrder& order) {
  TensorType type{.dtype = dtype, .sizes = std::move(sizes), .strides = Sizes(order.size())};
  SymInt stride = 1;
  for (size_t i = order.size(); i-- > 0;) {
    const SymInt& size = type.sizes.at(order[i]);
    if (size.is_static() && size < 0) {
      throw InvalidCall(fmt::format("the sizes {} are negative", sizes_text(type.sizes)));
    }
    type.strides.at(order[i]) = stride;
    if (size != 0) stride *= size;
  }
  return type;
}

TensorType TensorType::dense(DType dtype, Sizes sizes, MemoryFormat format) {
  const std::optional<DimOrder> order = order_of_format(format, sizes.size());
  if (!order) {
    throw InvalidCall(
        fmt::format("{} does not suit rank {}", memory_format_name(format), sizes.size()));
  }
  return dense(dtype, std::move(sizes), *order);
}

const SymInt& TensorType::size(int64_t dim) const {
  if (sizes.empty()) throw InvalidCall(fmt::format("a 0-d tensor has no dimension {}", dim));
  return sizes[wrap_dim(dim, rank())];
}

SymInt TensorType::numel() const {
  SymInt count = 1;
  for (const SymInt& size : sizes) count *= size;
  return count;
}

bool TensorType::is_static() const {
  return std::ranges::all_of(sizes, &SymInt::is_static) &&
         std::ranges::all_of(strides, &SymInt::is_static) && offset.is_static();
}

Shape TensorType::shape() const { return to_shape(sizes); }

TensorType TensorType::at_example() const {
  TensorType type = *this;
  for (SymInt& size : type.sizes) size = size.value();
  for (SymInt& stride : type.strides) stride = stride.value();
  type.offset = offset.value();
  return type;
}

TensorType TensorType::substitute(const SymInt::Replacement& replacement) const {
  TensorType type = *this;
  for (SymInt& size : type.sizes) size = size.substitute(replacement);
  for (SymInt& stride : type.strides) stride = stride.substitute(replacement);
  type.offset = offset.substitute(replacement);
  return type;
}

DimOrder TensorType::dim_order() const {
  const Shape steps = to_shape(strides);
  DimOrder order = identity_order(rank());
  std::ranges::sort(order, [&](size_t a, size_t b) {
    return steps[a] != steps[b] ? steps[a] > steps[b] : a < b;
  });
  return order;
}

bool TensorType::is_contiguous(MemoryFormat format) const {
  const std::optional<DimOrder> order = order_of_format(format, rank());
  return order && is_dense_in(*this, *order);
}

bool TensorType::is_dense() const { return is_contiguous() || is_dense_in(*this, dim_order()); }

std::string TensorType::str() const {
  std::string text = std::string(dtype_name(dtype)) + sizes_text(sizes);
  bool plain = offset == 0;
  try {
    plain = plain && strides == contiguous(dtype, sizes).strides;
  } catch (const std::runtime_error&) {
    plain = false;  // Negative or overflowing sizes have no contiguous strides, but must print.
  }
  if (!plain) text += "{" + joined_sizes(strides) + "}";
  if (offset.is_static() && offset > 0) {
    text += "+" + offset.str();
  } else if (offset != 0) {
    text += "+(" + offset.str() + ")";
  }
  return text;
}

Sizes to_sizes(const Shape& shape) { return {shape.begin(), shape.end()}; }

Shape to_shape(const Sizes& sizes) {
  Shape shape(sizes.size());
  std::ranges::transform(sizes, shape.begin(), &SymInt::value);
  return shape;
}

int64_t element_count(const Shape& shape) {
  SymInt count = 1;
  for (const int64_t size : shape) count *= size;
  return count.value();
}

std::string sizes_text(const Sizes& sizes) { return "[" + joined_sizes(sizes) + "]"; }

size_t wrap_dim(int64_t dim, size_t rank) {
  const auto count = static_cast<int64_t>(std::max<size_t>(rank, 1));
  if (dim < -count || dim >= count) {
    throw InvalidCall(fmt::format("dimension {} is out of range for rank {}", dim, rank));
  }
  return static_cast<size_t>(dim < 0 ? dim + count : dim);
}

Sizes broadcast_sizes(const Sizes& left, const Sizes& right) {
  const bool left_longer = left.size() >= right.size();
  Sizes result = left_longer ? left : right;
  const Sizes& shorter = left_longer ? right : left;
  for (size_t i = 0; i < shorter.size(); ++i) {
    SymInt& size = result[result.size() - shorter.size() + i];
    if (size == 1) {
      size = shorter[i];
    } else if (shorter[i] != 1 && !may_equal(size, shorter[i])) {
      // A derived size such as `s0 - 1` can be 1 in the example, and PyTorch then broadcasts it.
      if (size.hint() != 1 && shorter[i].hint() != 1) {
        throw InvalidCall(
            fmt::format("{} and {} do not broadcast", sizes_text(left), sizes_text(right)));
      }
      if (size.hint() == 1) size = shorter[i];
    }
  }
  return result;
}

bool same_dim_order(const TensorType& left, const TensorType& right) {
  if (left.rank() != right.rank()) return false;
  if (left.strides == right.strides || is_empty(left) || is_empty(right)) return true;
  std::vector<std::pair<int64_t, int64_t>> strides;
  for (size_t dim = 0; dim < left.rank(); ++dim) {
    const std::optional<int64_t> size = left.sizes[dim].hint();
    if (size == 0) return true;
    const int64_t ours = left.strides[dim].hint().value_or(0);
    const int64_t theirs = right.strides[dim].hint().value_or(0);
    if (size != 1 && ours != 0 && theirs != 0) strides.emplace_back(ours, theirs);
  }
  std::ranges::sort(strides);
  return std::ranges::is_sorted(strides, {}, &std::pair<int64_t, int64_t>::second);
}

std::string_view memory_format_name(MemoryFormat format) {
  static constexpr std::array<std::string_view, 4> kNames{"contiguous_format", "channels_last",
                                                          "channels_last_3d", "preserve_format"};
  return kNames.at(static_cast<size_t>(format));
}

std::string_view layout_name(Layout layout) {
  static constexpr std::array<std::string_view, 7> kNames{
      "strided", "sparse_coo", "sparse_csr", "sparse_csc", "sparse_bsr", "sparse_bsc", "_mkldnn"};
  return kNames.at(static_cast<size_t>(layout));
}

}  // namespace fxsmith
