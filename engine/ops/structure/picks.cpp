#include "engine/ops/structure/picks.h"

#include <algorithm>
#include <limits>

#include "engine/ops/structure/places.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {

Operand any_operand(Picker& picker, size_t min_rank, size_t max_rank, int64_t min_size) {
  return picker.tensor(
      {.min_rank = min_rank, .max_rank = max_rank, .min_size = min_size, .dynamic = true});
}

Operand static_operand(Picker& picker, size_t min_rank, size_t max_rank, int64_t min_size) {
  return picker.tensor({.min_rank = min_rank, .max_rank = max_rank, .min_size = min_size});
}

Operand sized_operand(Picker& picker, DType dtype, Sizes sizes, const Domain& domain) {
  const bool dynamic = !std::ranges::all_of(sizes, &SymInt::is_static);
  return picker.tensor(
      {.dtypes = {dtype}, .sizes = std::move(sizes), .domain = domain, .dynamic = dynamic});
}

Operand small_operand(Picker& picker, DTypeSet dtypes, size_t min_rank, size_t max_rank) {
  return picker.tensor({.dtypes = dtypes,
                        .min_rank = min_rank,
                        .max_rank = max_rank,
                        .min_size = 1,
                        .domain = kSmallValues});
}

int64_t least(const SymInt& size) {
  return size.is_static() ? size.value() : std::min<int64_t>(size.hint().value_or(0), 2);
}

size_t any_dim(Picker& picker, const Operand& operand) {
  return picker.choices().index(std::max<size_t>(operand.rank(), 1));
}

Shape some_dims(Picker& picker, size_t rank) {
  const auto count = static_cast<int64_t>(rank);
  Shape dims = distinct_indices(picker, count, picker.choices().between(1, count));
  for (int64_t& dim : dims) dim = picker.spell_dim(static_cast<size_t>(dim), rank);
  return dims;
}

Sizes any_sizes(Picker& picker) {
  if (picker.choices().chance(0.5)) return any_operand(picker).type.sizes;
  return to_sizes(picker.shape(picker.choices().index(4), 0));
}

Value size_list(Picker& picker, const Sizes& sizes) {
  std::vector<Value> items;
  items.reserve(sizes.size());
  for (const SymInt& size : sizes) items.push_back(picker.size_argument(size));
  return Value::list(std::move(items));
}

Operand index_operand(Picker& picker, const SymInt& size, Sizes sizes, DType dtype) {
  return sized_operand(picker, dtype, std::move(sizes),
                       {.low = 0, .high = static_cast<double>(least(size) - 1)});
}

DType index_dtype(Picker& picker) { return picker.unusual() ? DType::I32 : DType::I64; }

Shape distinct_indices(Picker& picker, int64_t size, int64_t count) {
  Shape indices = progression(size);
  picker.choices().shuffle(indices);
  indices.resize(static_cast<size_t>(count));
  return indices;
}

Value fill_value(Picker& picker, DType dtype) {
  return picker.scalar(dtype, {.low = dtype == DType::U8 ? 0.0 : -100.0, .high = 100});
}

Sizes pick_slice(Picker& picker, const Operand& self, NamedValues& args) {
  constexpr int64_t kOpenEnd = std::numeric_limits<int64_t>::max();
  const size_t dim = any_dim(picker, self);
  Sizes sizes = self.type.sizes;
  const SymInt size = sizes[dim];
  args.push_back({"dim", picker.spell_dim(dim, self.rank())});
  if (picker.unusual() || (!size.is_static() && picker.choices().chance(0.5))) {
    args.push_back({"start", picker.choices().one_of<Value>({0, Value()})});
    args.push_back({"end", picker.choices().chance(0.3) ? picker.size_argument(size) : kOpenEnd});
    return sizes;
  }
  const int64_t known = least(size);
  const int64_t shortest = picker.unusual() ? 0 : std::min<int64_t>(known, 1);
  const int64_t start = picker.choices().between(0, known - shortest);
  const int64_t end = known - picker.choices().between(0, known - start - shortest);
  const int64_t step = picker.unusual() ? picker.choices().between(2, 3) : 1;
  const auto spelt = [&](int64_t bound) -> Value {
    if (!size.is_static() || !picker.unusual()) return bound;
    if (bound < known) return bound - known;
    return known + picker.choices().between(1, 3);
  };
  args.push_back({"start", start == 0 && picker.unusual() ? Value() : spelt(start)});
  const bool open = size == end && picker.choices().chance(0.6);
  args.push_back({"end", !open ? spelt(end) : picker.unusual() ? Value() : Value(kOpenEnd)});
  if (step != 1) args.push_back({"step", step});
  sizes[dim] = (end - start + step - 1) / step;
  return sizes;
}

Sizes pick_select(Picker& picker, const Operand& self, NamedValues& args) {
  const size_t dim = any_dim(picker, self);
  const int64_t index = picker.choices().between(0, least(self.type.sizes[dim]) - 1);
  args.push_back({"dim", picker.spell_dim(dim, self.rank())});
  args.push_back({"index", picker.unusual() ? -1 - index : index});
  return without_dim(self.type, dim).sizes;
}

Sizes pick_diagonal(Picker& picker, const Operand& self, NamedValues& args) {
  const Shape dims = distinct_indices(picker, static_cast<int64_t>(self.rank()), 2);
  const auto rows = static_cast<size_t>(dims[0]);
  const auto columns = static_cast<size_t>(dims[1]);
  const int64_t height = self.shape()[rows];
  const int64_t width = self.shape()[columns];
  const int64_t offset = picker.unusual() ? picker.choices().between(-height, width) : 0;
  args.push_back({"offset", offset});
  args.push_back({"dim1", picker.spell_dim(rows, self.rank())});
  args.push_back({"dim2", picker.spell_dim(columns, self.rank())});
  Sizes sizes =
      without_dim(without_dim(self.type, std::max(rows, columns)), std::min(rows, columns)).sizes;
  sizes.emplace_back(offset < 0 ? std::min(height + offset, width)
                                : std::min(height, width - offset));
  return sizes;
}

NamedValues pick_any_self(Picker& picker) { return {{"self", any_operand(picker).ref}}; }

MemoryFormat explicit_format(Picker& picker, size_t rank) {
  return rank == 4 && picker.choices().chance(0.6) ? MemoryFormat::ChannelsLast
                                                   : MemoryFormat::Contiguous;
}

void pick_memory_format(Picker& picker, size_t rank, NamedValues& args) {
  if (picker.unusual()) {
    args.push_back({"memory_format", picker.choices().chance(0.2) ? MemoryFormat::Preserve
                                                                  : explicit_format(picker, rank)});
  }
}

}  // namespace fxsmith::structure
