#include "engine/ops/math/result_layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/ir/errors.h"

namespace fxsmith::math {
namespace {

// Enough to order sizes and strides: one that depends on data is taken to be large.
int64_t estimate(const SymInt& size) {
  constexpr int64_t kLarge = 64;
  if (const std::optional<int64_t> hint = size.hint()) return *hint;
  return size.substitute([](const std::string&) { return SymInt(kLarge); }).hint().value_or(kLarge);
}

// The operand as if it had been expanded to `sizes`.
TensorType expanded(const TensorType& type, const Sizes& sizes) {
  TensorType spread{.dtype = type.dtype, .sizes = sizes, .strides = Sizes(sizes.size())};
  const size_t added = sizes.size() - type.rank();
  for (size_t dim = sizes.size(); dim-- > 0;) {
    if (dim >= added) {
      const bool repeats = type.sizes[dim - added] == 1 && sizes[dim] != 1;
      if (!repeats) spread.strides[dim] = type.strides[dim - added];
    } else if (sizes[dim] == 1) {
      spread.strides[dim] = sizes[dim + 1] * spread.strides[dim + 1];
    }
  }
  return spread;
}

// Positive if `inner` belongs outside `outer`, and 0 if no operand has a view on it.
int compare_nesting(const std::vector<TensorType>& operands, size_t inner, size_t outer) {
  for (const TensorType& operand : operands) {
    const int64_t inner_stride = estimate(operand.strides[inner]);
    const int64_t outer_stride = estimate(operand.strides[outer]);
    if (inner_stride == 0 || outer_stride == 0) continue;
    if (inner_stride != outer_stride) return inner_stride > outer_stride ? 1 : -1;
    if (estimate(operand.sizes[inner]) > estimate(operand.sizes[outer])) return 1;
  }
  return 0;
}

TensorType nested_like(DType dtype, Sizes sizes, const std::vector<TensorType>& operands) {
  const auto all_in = [&](MemoryFormat format) {
    return std::ranges::all_of(
        operands, [&](const TensorType& operand) { return operand.is_contiguous(format); });
  };
  const bool contiguous = all_in(MemoryFormat::Contiguous);
  if (sizes.size() < 2 || operands.empty()) return TensorType::contiguous(dtype, std::move(sizes));
  if (contiguous != all_in(MemoryFormat::ChannelsLast)) {
    return TensorType::dense(dtype, std::move(sizes),
                             contiguous ? MemoryFormat::Contiguous : MemoryFormat::ChannelsLast);
  }
  // The comparison is no strict order, so the result depends on this very insertion sort.
  DimOrder order(sizes.size());
  std::iota(order.rbegin(), order.rend(), size_t{0});
  for (size_t next = 1; next < order.size(); ++next) {
    size_t moving = next;
    for (size_t place = next; place-- > 0;) {
      const int comparison = compare_nesting(operands, order[place], order[moving]);
      if (comparison < 0) break;
      if (comparison > 0) std::swap(order[place], order[std::exchange(moving, place)]);
    }
  }
  std::ranges::reverse(order);
  return TensorType::dense(dtype, std::move(sizes), order);
}

}  // namespace

TensorType elementwise_type(DType dtype, std::span<const Value> operands, DType working) {
  Sizes sizes;
  bool contiguous = true;
  for (const Value& operand : operands) {
    if (!operand.is_tensor()) continue;
    const TensorType& type = operand.type();
    if (type.rank() == 0) continue;
    contiguous = contiguous && (sizes.empty() || sizes == type.sizes) && type.is_contiguous() &&
                 !type.is_contiguous(MemoryFormat::ChannelsLast);
    sizes = broadcast_sizes(sizes, type.sizes);
  }
  if (contiguous) return TensorType::contiguous(dtype, std::move(sizes));
  std::vector<TensorType> spread;
  for (const Value& operand : operands) {
    if (!operand.is_tensor() || operand.type().rank() == 0) continue;
    const TensorType& type = operand.type();
    spread.push_back(expanded(type.dtype == working ? type : type_like(type, working), sizes));
  }
  return nested_like(dtype, std::move(sizes), spread);
}

TensorType type_like(const TensorType& model, DType dtype) {
  const bool has_hints = std::ranges::none_of(model.strides, &SymInt::is_data_dependent);
  if (model.is_contiguous() || (has_hints && model.is_dense())) {
    return {.dtype = dtype, .sizes = model.sizes, .strides = model.strides};
  }
  return nested_like(dtype, model.sizes, {model});
}

MemoryFormat suggested_format(const TensorType& type) {
  const size_t rank = type.rank();
  if ((rank != 4 && rank != 5) || type.strides[1] == 0) return MemoryFormat::Contiguous;
  SymInt least = 0;
  for (size_t step = 0; step < rank; ++step) {
    const size_t dim = step == 0 ? 1 : step + 1 == rank ? 0 : rank - step;  // C, W, H, N
    const int64_t stride = estimate(type.strides[dim]);
    const bool ambiguous = dim == 0 && least == estimate(type.strides[1]);
    if (type.sizes[dim] == 0 || least > stride || ambiguous) return MemoryFormat::Contiguous;
    least = SymInt(stride) * estimate(type.sizes[dim]);
  }
  return rank == 4 ? MemoryFormat::ChannelsLast : MemoryFormat::ChannelsLast3d;
}

void require_rank(const TensorType& type, size_t low, size_t high, std::string_view what) {
  if (type.rank() >= low && type.rank() <= high) return;
  throw InvalidCall(fmt::format("{} is {}, but needs {} {} dimensions", what, type.str(),
                                low == high         ? "exactly"
                                : type.rank() < low ? "at least"
                                                    : "at most",
                                type.rank() < low ? low : high));
}

void require_size(const SymInt& size, const SymInt& wanted, std::string_view what) {
  if (!may_equal(size, wanted)) {
    throw InvalidCall(fmt::format("{} is {}, but must be {}", what, size.str(), wanted.str()));
  }
}

void require_broadcasts_to(const TensorType& type, const Sizes& sizes, std::string_view what) {
  if (!std::ranges::equal(broadcast_sizes(sizes, type.sizes), sizes, may_equal)) {
    throw InvalidCall(
        fmt::format("{} is {}, but must broadcast to {}", what, type.str(), sizes_text(sizes)));
  }
}

void require_at_least(const SymInt& size, int64_t least, std::string_view what) {
  if (size.hint().value_or(least) < least) {
    throw InvalidCall(fmt::format("{} is {}, but must be at least {}", what, size.str(), least));
  }
}

}  // namespace fxsmith::math
