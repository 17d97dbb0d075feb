// Copies that reverse, rotate, repeat or interleave a tensor's elements.
#include <algorithm>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Value infer_flip(const Arguments& args) {
  distinct_dims(args.integers("dims"), args.type("self").rank());
  return type_like_self(args);
}

void flip(const Arguments& args, Results results) {
  const Shape& shape = results[0].shape();
  const std::vector<size_t> dims = distinct_dims(args.integers("dims"), shape.size());
  const auto mirrored = [&](size_t dim, int64_t i) {
    return std::ranges::count(dims, dim) > 0 ? shape[dim] - 1 - i : i;
  };
  take_places(args.tensor("self"), mapped_places(shape, shape, mirrored), results[0]);
}

Value infer_roll(const Arguments& args) {
  const TensorType& self = args.type("self");
  const Shape dims = args.integers("dims");
  require(args.sizes("shifts").size() == std::max<size_t>(dims.size(), 1),
          "there must be one shift for each dimension");
  for (const int64_t dim : dims) wrap_dim(dim, self.rank());
  return TensorType::contiguous(self.dtype, self.sizes);
}

// With no dimension named, the elements roll as one list.
void roll(const Arguments& args, Results results) {
  const Tensor& self = args.tensor("self");
  const Shape given = args.integers("shifts");
  const Shape dims = args.integers("dims");
  const Shape shape = dims.empty() || self.rank() == 0 ? Shape{self.numel()} : self.shape();
  Shape shifts(shape.size());
  for (size_t i = 0; i < given.size(); ++i) {
    shifts[dims.empty() ? 0 : wrap_dim(dims[i], shape.size())] += given[i];
  }
  const auto shifted = [&](size_t dim, int64_t i) {
    return floor_mod(i - shifts[dim], shape[dim]).value();
  };
  take_places(self, mapped_places(shape, shape, shifted), results[0]);
}

Sizes with_leading_ones(const Sizes& sizes, size_t rank) {
  return joined(Sizes(rank - std::min(rank, sizes.size()), 1), sizes);
}

Value infer_repeat(const Arguments& args) {
  const TensorType& self = args.type("self");
  const Sizes repeats =
      args.has("dims") ? with_leading_ones(args.sizes("dims"), self.rank()) : args.sizes("repeats");
  require(repeats.size() >= self.rank(), "there must be a repeat for each dimension");
  Sizes sizes = with_leading_ones(self.sizes, repeats.size());
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    require(!known_less(repeats[dim], 0), "a repeat is negative");
    sizes[dim] *= repeats[dim];
  }
  return TensorType::contiguous(self.dtype, sizes);
}

void repeat(const Arguments& args, Results results) {
  const Shape from = to_shape(with_leading_ones(args.type("self").sizes, results[0].rank()));
  const auto wrapped = [&](size_t dim, int64_t i) { return i % from[dim]; };
  take_places(args.tensor("self"), mapped_places(from, results[0].shape(), wrapped), results[0]);
}

// Each position, as often as `repeats` says.
Value repeated_positions(const Arguments& args) {
  const TensorType& repeats = args.type("repeats");
  require_index_dtype(repeats);
  require(repeats.rank() == 1, "the repeats must have one dimension");
  SymInt total = args.has("output_size") ? args.size("output_size") : SymInt::data_dependent();
  if (!args.is_running()) return TensorType::contiguous(repeats.dtype, {total});
  const Shape counts = args.tensor("repeats").elements<int64_t>();
  SymInt sum = 0;
  for (const int64_t count : counts) {
    require(count >= 0, "a repeat is negative");
    sum += count;
  }
  require(may_equal(total, sum), "output_size is not the sum of the repeats");
  const Tensor result = Tensor::zeros(repeats.dtype, {sum.value()});
  Shape positions;
  for (size_t i = 0; i < counts.size(); ++i) {
    positions.insert(positions.end(), static_cast<size_t>(counts[i]), static_cast<int64_t>(i));
  }
  result.assign(positions);
  return result;
}

Value repeat_interleave(const Arguments& args) {
  const Value self =
      args.has("dim") ? args["self"] : args.call("aten.flatten.using_ints", {args["self"]});
  const int64_t dim = args.has("dim") ? args.integer("dim") : 0;
  const SymInt size = self.type().size(dim);
  Value repeats = args["repeats"];
  Value total = args["output_size"];
  if (repeats.is_tensor()) {
    repeats = args.call("aten.expand.default", {repeats, Sizes{size}});
  } else {
    require(!known_less(repeats.size(), 0), "a repeat is negative");
    total = size * repeats.size();
    repeats = args.call("aten.full.default", {Sizes{size}, repeats}, {{"dtype", DType::I64}});
  }
  const Value positions =
      args.call("aten.repeat_interleave.Tensor", {repeats}, {{"output_size", total}});
  return args.call("aten.index_select.default", {self, dim, positions});
}

// Views the last dimensions as `parts`, reorders those, and copies them out as `merged`.
Value interleaved(const Arguments& args, size_t kept, const Sizes& parts, const Shape& order,
                  const Sizes& merged) {
  const TensorType& self = args.type("self");
  const Sizes outer = sizes_between(self.sizes, 0, kept);
  Shape dims = progression(static_cast<int64_t>(kept));
  for (const int64_t dim : order) dims.push_back(static_cast<int64_t>(kept) + dim);
  Value moved = args.call("aten.reshape.default", {args["self"], joined(outer, parts)});
  moved = args.call("aten.permute.default", {moved, dims});
  moved = args.call("aten.reshape.default", {moved, joined(outer, merged)});
  return args.call("aten.clone.default", {moved}, {{"memory_format", suggested_format(self)}});
}

Value pixel_shuffle(const Arguments& args) {
  const TensorType& self = args.type("self");
  const int64_t factor = args.integer("upscale_factor");
  require(factor > 0, "the factor must be positive");
  const SymInt channels = floor_div(self.size(-3), factor * factor);
  return interleaved(args, self.rank() - 3,
                     {channels, factor, factor, self.size(-2), self.size(-1)}, {0, 3, 1, 4, 2},
                     {channels, self.size(-2) * factor, self.size(-1) * factor});
}

Value pixel_unshuffle(const Arguments& args) {
  const TensorType& self = args.type("self");
  const int64_t factor = args.integer("downscale_factor");
  require(factor > 0, "the factor must be positive");
  const SymInt& channels = self.size(-3);
  const SymInt height = floor_div(self.size(-2), factor);
  const SymInt width = floor_div(self.size(-1), factor);
  return interleaved(args, self.rank() - 3, {channels, height, factor, width, factor},
                     {0, 2, 4, 1, 3}, {channels * factor * factor, height, width});
}

Value channel_shuffle(const Arguments& args) {
  const TensorType& self = args.type("self");
  const int64_t groups = args.integer("groups");
  require(self.rank() > 2 && groups > 0, "there must be 3 dimensions or more, and a group");
  const SymInt rest = product_of(sizes_between(self.sizes, 2, self.rank()));
  return interleaved(args, 1, {groups, floor_div(self.sizes[1], groups), rest}, {1, 0, 2},
                     sizes_between(self.sizes, 1, self.rank()));
}

NamedValues pick_flip(Picker& picker) {
  const Operand self = any_operand(picker, 1);
  return {{"self", self.ref}, {"dims", some_dims(picker, self.rank())}};
}

NamedValues pick_roll(Picker& picker) {
  const Operand self = static_operand(picker, 1, 5, 1);
  const Shape dims = picker.unusual() ? Shape{} : some_dims(picker, self.rank());
  Shape shifts(std::max<size_t>(dims.size(), 1));
  for (int64_t& shift : shifts) shift = picker.choices().between(-3, 3);
  return {{"self", self.ref}, {"shifts", shifts}, {"dims", dims}};
}

NamedValues pick_repeat(Picker& picker) {
  const Operand self = any_operand(picker);
  const bool adds = self.rank() == 0 || (self.rank() < 5 && picker.unusual());
  Shape repeats(self.rank() + (adds ? 1 : 0), 1);
  for (int64_t edits = picker.unusual() ? picker.choices().between(0, 2) : 1; edits > 0; --edits) {
    repeats[picker.choices().index(repeats.size())] = picker.choices().between(2, 3);
  }
  return {{"self", self.ref}, {"repeats", repeats}};
}

NamedValues pick_repeat_interleave(Picker& picker) {
  const Operand self = any_operand(picker, 1, 4, 1);
  NamedValues args{{"self", self.ref}, {"repeats", picker.choices().one_of({2, 3, 1})}};
  if (!picker.unusual())
    args.push_back({"dim", picker.spell_dim(any_dim(picker, self), self.rank())});
  return args;
}

Pick pick_pixels(bool upscales) {
  return [upscales](Picker& picker) -> NamedValues {
    const int64_t factor = picker.unusual() ? picker.choices().one_of({1, 3}) : 2;
    Shape shape(picker.unusual() ? 3 : 4);
    for (int64_t& size : shape) size = picker.choices().between(1, 2);
    shape[shape.size() - (upscales ? 3 : 2)] *= factor;
    shape[shape.size() - (upscales ? 3 : 1)] *= factor;
    return {{"self", picker.tensor({.sizes = to_sizes(shape)}).ref},
            {upscales ? "upscale_factor" : "downscale_factor", factor}};
  };
}

void add_interleavings(OperatorRegistry& registry) {
  const std::string rest = ", dim: int? = None, *, output_size: int? = None";
  constexpr Trait kShuffle = Trait::Exact | Trait::LooseLayout;
  registry.add(with_out(composite({.name = "aten.repeat_interleave.Tensor",
                                   .schema = "repeats: Tensor, *, output_size: int? = None",
                                   .traits = kCoreExact,
                                   .infer = repeated_positions})));
  registry.add(composite({.name = "aten.repeat_interleave.self_int",
                          .schema = "self: Tensor, repeats: int" + rest,
                          .traits = Trait::Exact,
                          .infer = repeat_interleave,
                          .pick = pick_repeat_interleave}));
  registry.add(composite({.name = "aten.repeat_interleave.self_Tensor",
                          .schema = "self: Tensor, repeats: Tensor" + rest,
                          .traits = Trait::Exact,
                          .infer = repeat_interleave}));
  registry.add(with_out(composite({.name = "aten.pixel_shuffle.default",
                                   .schema = "self: Tensor, upscale_factor: int",
                                   .traits = kShuffle,
                                   .infer = pixel_shuffle,
                                   .pick = pick_pixels(true)})));
  registry.add(with_out(composite({.name = "aten.pixel_unshuffle.default",
                                   .schema = "self: Tensor, downscale_factor: int",
                                   .traits = kShuffle,
                                   .infer = pixel_unshuffle,
                                   .pick = pick_pixels(false)})));
  registry.add(with_out(composite({.name = "aten.channel_shuffle.default",
                                   .schema = "self: Tensor, groups: int",
                                   .traits = kShuffle,
                                   .infer = channel_shuffle})));
}

}  // namespace

void add_rearrangements(OperatorRegistry& registry) {
  registry.add(with_out({.name = "aten.flip.default",
                         .schema = "self: Tensor, dims: int[]",
                         .traits = kCoreExact,
                         .infer = infer_flip,
                         .kernel = flip,
                         .pick = pick_flip}));
  registry.add(with_out({.name = "aten.roll.default",
                         .schema = "self: Tensor, shifts: int[1], dims: int[1] = []",
                         .traits = Trait::Exact | Trait::LooseLayout,
                         .infer = infer_roll,
                         .kernel = roll,
                         .pick = pick_roll}));
  registry.add(with_out({.name = "aten.repeat.default",
                         .schema = "self: Tensor, repeats: int[]",
                         .traits = kCoreExact,
                         .infer = infer_repeat,
                         .kernel = repeat,
                         .pick = pick_repeat}));
  registry.add({.name = "aten.tile.default",
                .schema = "self: Tensor, dims: int[]",
                .traits = Trait::Exact,
                .infer = infer_repeat,
                .kernel = repeat});
  add_interleavings(registry);
}

}  // namespace fxsmith::structure
