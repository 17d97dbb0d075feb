// Views of one part of a dimension, or of each of its parts.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

const SymInt& size_along_dim(const Arguments& args) {
  return args.type("self").size(args.integer("dim"));
}

Value infer_narrow(const Arguments& args) {
  const SymInt& size = size_along_dim(args);
  const SymInt length = args.size("length");
  SymInt start = args.size("start");
  if (known_less(start, 0)) start += size;
  require(!known_less(start, 0) && !known_less(length, 0) && !known_less(size, start + length),
          "the narrowed part lies outside the dimension");
  return narrowed(args.type("self"), dim_of(args), start, length);
}

Value parts_of_lengths(const Arguments& args, const Sizes& lengths) {
  const size_t dim = dim_of(args);
  std::vector<Value> parts;
  SymInt start = 0;
  for (const SymInt& length : lengths) {
    parts.emplace_back(narrowed(args.type("self"), dim, start, length));
    start += length;
  }
  return Value::list(std::move(parts));
}

Sizes equal_lengths(const SymInt& count, const SymInt& length) {
  constexpr int64_t kMostParts = 100'000;
  if (count > kMostParts) throw Unsupported("there are too many parts");
  Sizes lengths(static_cast<size_t>(std::max<int64_t>(count.value(), 0)), length);
  return lengths;
}

Value infer_split_with_sizes(const Arguments& args) {
  const Sizes lengths = args.sizes(args.schema().parameters[1].name);
  SymInt total = 0;
  for (const SymInt& length : lengths) {
    require(!known_less(length, 0), "a split size is negative");
    total += length;
  }
  if (!may_equal(total, size_along_dim(args))) {
    throw InvalidCall(fmt::format("the split sizes {} do not add up to {}", sizes_text(lengths),
                                  size_along_dim(args).str()));
  }
  return parts_of_lengths(args, lengths);
}

// The last part takes what is left.
Value parts_of_length(const Arguments& args, const SymInt& length) {
  const SymInt& size = size_along_dim(args);
  if (known_equal(size, 0) && length >= 0) return parts_of_lengths(args, {size});
  require(length > 0, "the split size must be positive");
  const int64_t full = floor_div(size.value() - 1, length.value()).value();
  Sizes lengths = equal_lengths(full, length);
  lengths.push_back(size - (length * full));
  return parts_of_lengths(args, lengths);
}

Value infer_split(const Arguments& args) { return parts_of_length(args, args.size("split_size")); }

Value infer_chunk(const Arguments& args) {
  const SymInt& size = size_along_dim(args);
  const int64_t chunks = args.integer("chunks");
  require(chunks > 0, "there must be at least one chunk");
  if (known_equal(size, 0)) return parts_of_lengths(args, equal_lengths(chunks, 0));
  return parts_of_length(args, floor_div(size + (chunks - 1), chunks));
}

Value infer_sections(const Arguments& args) {
  const SymInt& size = size_along_dim(args);
  const int64_t sections = args.integer("sections");
  require(sections > 0, "there must be at least one section");
  Sizes lengths = equal_lengths(sections, floor_div(size, sections));
  std::fill_n(lengths.begin(), floor_mod(size, sections).value(), lengths.front() + 1);
  return parts_of_lengths(args, lengths);
}

Value infer_unbind(const Arguments& args) {
  Value parts = parts_of_lengths(args, equal_lengths(size_along_dim(args), 1));
  const size_t dim = dim_of(args);
  for_each_leaf(parts, [&](Value& part) { part = without_dim(part.type(), dim); });
  return parts;
}

Pick pick_part(Sizes (*pick_parameters)(Picker&, const Operand&, NamedValues&), int64_t min_size) {
  return [=](Picker& picker) {
    const Operand self = any_operand(picker, 1, 5, min_size);
    NamedValues args{{"self", self.ref}};
    pick_parameters(picker, self, args);
    return args;
  };
}

NamedValues pick_narrow(Picker& picker) {
  const Operand self = any_operand(picker, 1, 5, 1);
  const size_t dim = any_dim(picker, self);
  const int64_t size = least(self.type.sizes[dim]);
  const int64_t start = picker.choices().between(0, size - 1);
  return {{"self", self.ref},
          {"dim", picker.spell_dim(dim, self.rank())},
          {"start", picker.unusual() ? start - size : start},
          {"length", picker.choices().between(1, size - start)}};
}

// A static dimension to divide, and its size.
int64_t pick_divided(Picker& picker, NamedValues& args) {
  Operand self = any_operand(picker, 1, 5, 1);
  size_t dim = any_dim(picker, self);
  if (!self.type.sizes[dim].is_static()) dim = self.rank() - 1;
  if (!self.type.sizes[dim].is_static()) {
    self = static_operand(picker, 1, 5, 1);
    dim = any_dim(picker, self);
  }
  args = {{"self", self.ref}};
  if (dim != 0 || picker.unusual()) args.push_back({"dim", picker.spell_dim(dim, self.rank())});
  return self.shape()[dim];
}

NamedValues pick_split_with_sizes(Picker& picker) {
  NamedValues args;
  int64_t left = pick_divided(picker, args);
  Shape lengths;
  for (int64_t cuts = picker.unusual() ? picker.choices().between(0, 3) : 1; cuts > 0; --cuts) {
    if (left < 2 && !picker.unusual()) break;
    lengths.push_back(left < 2 ? 0 : picker.choices().between(1, left - 1));
    left -= lengths.back();
  }
  lengths.push_back(left);
  args.push_back({"split_sizes", lengths});
  return args;
}

NamedValues pick_split(Picker& picker) {
  NamedValues args;
  const int64_t size = pick_divided(picker, args);
  args.push_back({"split_size", picker.choices().between((size + 3) / 4, size + 1)});
  return args;
}

NamedValues pick_chunk(Picker& picker) {
  NamedValues args;
  pick_divided(picker, args);
  args.push_back({"chunks", picker.choices().one_of({2, 3, 1, 4})});
  return args;
}

NamedValues pick_unbind(Picker& picker) {
  const Operand self = static_operand(picker, 1, 5, 1);
  const auto shortest = std::ranges::min_element(self.shape()) - self.shape().begin();
  return {{"self", self.ref},
          {"dim", picker.spell_dim(static_cast<size_t>(shortest), self.rank())}};
}

}  // namespace

void add_slices(OperatorRegistry& registry) {
  registry.add(copyable_view(
      {.name = "aten.slice.Tensor",
       .schema = "self: Tensor, dim: int = 0, start: int? = None, end: int? = None, step: int = 1",
       .traits = Trait::Core,
       .infer = [](const Arguments& args) { return slice_of(args.type("self"), args); },
       .pick = pick_part(pick_slice, 0)}));
  registry.add(copyable_view(
      {.name = "aten.select.int",
       .schema = "self: Tensor, dim: int, index: int",
       .traits = Trait::Core,
       .infer = [](const Arguments& args) { return select_of(args.type("self"), args); },
       .pick = pick_part(pick_select, 1)}));
  registry.add(copyable_view({.name = "aten.narrow.default",
                              .schema = "self: Tensor, dim: int, start: int, length: int",
                              .infer = infer_narrow,
                              .pick = pick_narrow}));
  registry.add(copyable_view({.name = "aten.split_with_sizes.default",
                              .schema = "self: Tensor, split_sizes: int[], dim: int = 0",
                              .traits = Trait::Core,
                              .infer = infer_split_with_sizes,
                              .pick = pick_split_with_sizes,
                              .out = "aten.split_with_sizes_copy.out(out[])"}));
  registry.add(plain_view({.name = "aten.split.sizes",
                           .schema = "self: Tensor, split_size: int[], dim: int = 0",
                           .infer = infer_split_with_sizes}));
  registry.add(copyable_view({.name = "aten.split.Tensor",
                              .schema = "self: Tensor, split_size: int, dim: int = 0",
                              .infer = infer_split,
                              .pick = pick_split,
                              .out = "aten.split_copy.Tensor_out(out[])"}));
  registry.add(plain_view({.name = "aten.chunk.default",
                           .schema = "self: Tensor, chunks: int, dim: int = 0",
                           .infer = infer_chunk,
                           .pick = pick_chunk}));
  registry.add(plain_view({.name = "aten.unsafe_chunk.default",
                           .schema = "self: Tensor, chunks: int, dim: int = 0",
                           .infer = infer_chunk}));
  registry.add(plain_view({.name = "aten.tensor_split.sections",
                           .schema = "self: Tensor, sections: int, dim: int = 0",
                           .infer = infer_sections}));
  registry.add(copyable_view({.name = "aten.unbind.int",
                              .schema = "self: Tensor, dim: int = 0",
                              .infer = infer_unbind,
                              .pick = pick_unbind,
                              .out = "aten.unbind_copy.int_out(out[])"}));
}

}  // namespace fxsmith::structure
