// What a graph records about a tensor: everything but its values.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/ir/dtype.h"
#include "engine/ir/sym_int.h"

namespace fxsmith {

using Sizes = std::vector<SymInt>;
using Shape = std::vector<int64_t>;
// Dimensions from outermost to innermost in memory: channels-last is {0, 2, 3, 1}.
using DimOrder = std::vector<size_t>;

// The numbering of both is part of the wire format.
enum class MemoryFormat : uint8_t { Contiguous, ChannelsLast, ChannelsLast3d, Preserve };
enum class Layout : uint8_t {
  Strided,
  SparseCoo,
  SparseCsr,
  SparseCsc,
  SparseBsr,
  SparseBsc,
  Mkldnn
};

struct TensorType {
  DType dtype = DType::F32;
  Sizes sizes;
  Sizes strides;  // One for each size, in elements. Readers refuse any other number.
  SymInt offset;
  bool requires_grad = false;
  Layout layout = Layout::Strided;
  std::string device = "cpu";

  static TensorType contiguous(DType dtype, Sizes sizes);
  // Without gaps or overlap, in the given order.
  static TensorType dense(DType dtype, Sizes sizes, const DimOrder& order);
  // Throws InvalidCall if the format does not suit the rank. Preserve is read as Contiguous.
  static TensorType dense(DType dtype, Sizes sizes, MemoryFormat format);

  size_t rank() const { return sizes.size(); }
  // A negative `dim` counts from the end. Throws InvalidCall when there is no such dimension.
  const SymInt& size(int64_t dim) const;
  SymInt numel() const;
  bool is_static() const;
  // The sizes in the example.
  Shape shape() const;
  // The same type with every size, stride and the offset at its value in the example.
  TensorType at_example() const;
  TensorType substitute(const SymInt::Replacement& replacement) const;

  // Stable by descending stride, as in the example. Throws Unsupported where data decides.
  DimOrder dim_order() const;
  // As Tensor.is_contiguous: sizes of 1 and empty tensors fit any format of their rank.
  bool is_contiguous(MemoryFormat format = MemoryFormat::Contiguous) const;
  bool is_dense() const;

  // `f32[2,3]`, with the strides where they are not the contiguous ones: `f32[2,3]{1,2}`, and
  // the offset where there is one: `f32[2,3]{3,1}+6`.
  std::string str() const;
  bool operator==(const TensorType&) const = default;
};

Sizes to_sizes(const Shape& shape);
Shape to_shape(const Sizes& sizes);
int64_t element_count(const Shape& shape);
std::string sizes_text(const Sizes& sizes);  // [2,3]

// The position that a possibly negative `dim` names. As in PyTorch, a 0-d tensor takes 0 and -1.
size_t wrap_dim(int64_t dim, size_t rank);
// Throws InvalidCall if they do not broadcast.
Sizes broadcast_sizes(const Sizes& left, const Sizes& right);
// Whether two tensors of one shape nest their dimensions alike in memory. Sizes of 1, broadcast
// dimensions, equal strides and empty tensors say nothing about that, and are left out.
bool same_dim_order(const TensorType& left, const TensorType& right);

std::string_view memory_format_name(MemoryFormat format);  // channels_last
std::string_view layout_name(Layout layout);               // strided

}  // namespace fxsmith
