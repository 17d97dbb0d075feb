#include "engine/ops/structure/layouts.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/ir/limits.h"

namespace fxsmith::structure {
namespace {

void require_strided(const Arguments& args) {
  if (args.optional<Layout>("layout").value_or(Layout::Strided) != Layout::Strided) {
    throw Unsupported("the result is not a strided tensor");
  }
}

}  // namespace

bool known_equal(const SymInt& left, const SymInt& right) {
  return left == right || (left.hint() && left.hint() == right.hint());
}

bool known_less(const SymInt& left, const SymInt& right) {
  const std::optional<int64_t> low = left.hint();
  const std::optional<int64_t> high = right.hint();
  return low && high && *low < *high;
}

bool known_empty(const TensorType& type) {
  return std::ranges::any_of(type.sizes, [](const SymInt& size) { return known_equal(size, 0); });
}

void require_sizes(const Sizes& found, const Sizes& wanted, std::string_view what) {
  if (!std::ranges::equal(found, wanted, may_equal)) {
    throw InvalidCall(fmt::format("{} must have the sizes {}, and has {}", what, sizes_text(wanted),
                                  sizes_text(found)));
  }
}

void require_dtype(const TensorType& found, DType wanted, std::string_view what) {
  if (found.dtype != wanted) {
    throw InvalidCall(
        fmt::format("{} must be {}, and is {}", what, dtype_name(wanted), dtype_name(found.dtype)));
  }
}

void require_expandable(const Sizes& from, const Sizes& to, std::string_view what) {
  const auto fits = [](const SymInt& size, const SymInt& wanted) {
    return may_equal(size, 1) || may_equal(size, wanted);
  };
  if (from.size() > to.size() || !std::equal(from.rbegin(), from.rend(), to.rbegin(), fits)) {
    throw InvalidCall(fmt::format("{} has the sizes {}, which do not expand to {}", what,
                                  sizes_text(from), sizes_text(to)));
  }
}

void require_index_dtype(const TensorType& index) {
  if (index.dtype != DType::I32) require_dtype(index, DType::I64, "an index");
}

size_t dim_of(const Arguments& args, std::string_view name) {
  return wrap_dim(args.integer(name), args.at(0).type().rank());
}

std::vector<size_t> distinct_dims(const Shape& dims, size_t rank) {
  std::vector<size_t> positions;
  for (const int64_t dim : dims) {
    const size_t position = wrap_dim(dim, rank);
    require(std::ranges::count(positions, position) == 0, "a dimension is named twice");
    positions.push_back(position);
  }
  return positions;
}

Sizes at_least_1d(const Sizes& sizes) { return sizes.empty() ? Sizes{1} : sizes; }

Sizes sizes_between(const Sizes& sizes, size_t first, size_t end) {
  return {sizes.begin() + static_cast<std::ptrdiff_t>(first),
          sizes.begin() + static_cast<std::ptrdiff_t>(end)};
}

Sizes joined(Sizes front, const Sizes& back) {
  front.insert(front.end(), back.begin(), back.end());
  if (front.size() > limits::kRank) throw Unsupported("a tensor has too many dimensions");
  return front;
}

SymInt product_of(const Sizes& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), SymInt(1), std::multiplies<>());
}

TensorType typical(const TensorType& type) {
  if (type.is_static()) return type;
  const auto hinted = [](const SymInt& size) { return size.hint().has_value(); };
  const bool all_hinted =
      std::ranges::all_of(type.sizes, hinted) && std::ranges::all_of(type.strides, hinted);
  // Large, and with many divisors, so that sizes derived from it are neither 0 nor 1.
  static constexpr int64_t kTypicalSize = 840;
  TensorType layout = type;
  layout.offset = 0;
  if (!all_hinted) layout = layout.substitute([](const std::string&) { return kTypicalSize; });
  return layout.at_example();
}

TensorType type_like_self(const Arguments& args) {
  require_strided(args);
  const TensorType& self = args.at(0).type();
  const DType dtype = args.optional<DType>("dtype").value_or(self.dtype);
  const auto format = args.optional<MemoryFormat>("memory_format").value_or(MemoryFormat::Preserve);
  return format == MemoryFormat::Preserve ? type_like(self, dtype)
                                          : TensorType::dense(dtype, self.sizes, format);
}

TensorType new_type(const Arguments& args, DType default_dtype, Sizes sizes) {
  require_strided(args);
  return TensorType::dense(
      args.optional<DType>("dtype").value_or(default_dtype), joined(std::move(sizes), {}),
      args.optional<MemoryFormat>("memory_format").value_or(MemoryFormat::Contiguous));
}

}  // namespace fxsmith::structure
