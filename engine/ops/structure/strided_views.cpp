// Views that make strides of their own, or read the storage as another dtype.
#include <algorithm>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

Value infer_unfold(const Arguments& args) {
  const TensorType& self = args.type("self");
  const size_t dim = dim_of(args, "dimension");
  const SymInt size = args.size("size");
  const SymInt step = args.size("step");
  require(!known_less(step, 1), "the step must be positive");
  require(!known_less(size, 0) && !known_less(at_least_1d(self.sizes)[dim], size),
          "the window does not fit the dimension");
  TensorType view = aliased(self);
  if (self.rank() > 0) {
    view.sizes[dim] = floor_div(self.sizes[dim] - size, step) + 1;
    view.strides[dim] *= step;
  }
  view.sizes.push_back(size);
  view.strides.push_back(self.rank() > 0 ? self.strides[dim] : 1);
  return view;
}

// The same storage in units of `dtype`. The last dimension is the caller's to set.
TensorType in_units_of(const TensorType& self, DType dtype, size_t outer_rank) {
  const auto from = static_cast<int64_t>(element_size(self.dtype));
  const auto to = static_cast<int64_t>(element_size(dtype));
  const auto rescale = [&](SymInt& count) {
    require(may_equal(floor_mod(count * from, to), 0), "the strides do not suit the wider dtype");
    count = floor_div(count * from, to);
  };
  TensorType view = aliased(self);
  view.dtype = dtype;
  rescale(view.offset);
  for (size_t dim = 0; dim < outer_rank; ++dim) {
    if (!known_equal(self.sizes[dim], 1) || from > to) rescale(view.strides[dim]);
  }
  return view;
}

constexpr std::array<std::pair<DType, DType>, 3> kPartDTypes{
    {{DType::C32, DType::F16}, {DType::C64, DType::F32}, {DType::C128, DType::F64}}};

TensorType as_real_pairs(const TensorType& self) {
  const auto* found = std::ranges::find(kPartDTypes, self.dtype, &std::pair<DType, DType>::first);
  require(found != kPartDTypes.end(), "the tensor must be complex");
  TensorType view = in_units_of(self, found->second, self.rank());
  view.sizes.emplace_back(2);
  view.strides.emplace_back(1);
  return view;
}

Value infer_view_as_complex(const Arguments& args) {
  const TensorType& self = args.type("self");
  const auto* found = std::ranges::find(kPartDTypes, self.dtype, &std::pair<DType, DType>::second);
  require(found != kPartDTypes.end(), "the tensor must be half, float or double");
  require(may_equal(self.size(-1), 2) && may_equal(self.strides.back(), 1),
          "the last dimension must have size 2 and stride 1");
  return without_dim(in_units_of(self, found->first, self.rank() - 1), self.rank() - 1);
}

Infer infer_complex_part(int64_t part) {
  return [part](const Arguments& args) {
    const TensorType& self = args.type("self");
    if (part == 0 && !is_complex(self.dtype)) return aliased(self);
    return without_dim(narrowed(as_real_pairs(self), self.rank(), part, 1), self.rank());
  };
}

Value infer_view_dtype(const Arguments& args) {
  const TensorType& self = args.type("self");
  const DType dtype = args["dtype"].as<DType>();
  const auto from = static_cast<int64_t>(element_size(self.dtype));
  const auto to = static_cast<int64_t>(element_size(dtype));
  if (from == to) return in_units_of(self, dtype, self.rank());
  const SymInt bytes = self.size(-1) * from;
  require(may_equal(self.strides.back(), 1) && may_equal(floor_mod(bytes, to), 0),
          "the last dimension must be dense, and hold whole elements of the new dtype");
  TensorType view = in_units_of(self, dtype, self.rank() - 1);
  view.sizes.back() = floor_div(bytes, to);
  return view;
}

NamedValues pick_diagonal_view(Picker& picker) {
  const Operand self = static_operand(picker, 2);
  NamedValues args{{"self", self.ref}};
  pick_diagonal(picker, self, args);
  return args;
}

// It stays within the elements of a contiguous operand, so that only their order matters.
NamedValues pick_as_strided(Picker& picker) {
  const Operand self = picker.tensor({.min_rank = 1, .min_size = 1, .contiguous = true});
  int64_t room = self.example.numel() - 1;
  Shape sizes(static_cast<size_t>(picker.choices().between(1, 3)));
  Shape strides(sizes.size());
  for (size_t dim = sizes.size(); dim-- > 0;) {
    sizes[dim] = std::min(picker.extent(1), room + 1);
    const int64_t widest = std::max<int64_t>(room / std::max<int64_t>(sizes[dim] - 1, 1), 1);
    strides[dim] = picker.choices().between(1, std::min<int64_t>(widest, 6));
    room -= strides[dim] * (sizes[dim] - 1);
  }
  NamedValues args{{"self", self.ref}, {"size", sizes}, {"stride", strides}};
  if (self.type.offset == 0 && picker.unusual()) {
    args.push_back({"storage_offset", picker.choices().between(0, room)});
  }
  return args;
}

NamedValues pick_unfold(Picker& picker) {
  const Operand self = static_operand(picker, 1, 4, 1);
  const size_t dim = any_dim(picker, self);
  return {{"self", self.ref},
          {"dimension", picker.spell_dim(dim, self.rank())},
          {"size", picker.choices().between(1, std::min<int64_t>(self.shape()[dim], 3))},
          {"step", picker.choices().between(1, 3)}};
}

}  // namespace

void add_strided_views(OperatorRegistry& registry) {
  registry.add(copyable_view(
      {.name = "aten.diagonal.default",
       .schema = "self: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1",
       .traits = Trait::Core,
       .infer = [](const Arguments& args) { return diagonal_of(args.type("self"), args); },
       .pick = pick_diagonal_view}));
  registry.add(copyable_view(
      {.name = "aten.as_strided.default",
       .schema = "self: Tensor, size: int[], stride: int[], storage_offset: int? = None",
       .traits = Trait::Core | Trait::ReadsLayout,
       .infer = [](const Arguments& args) { return as_strided_of(args.type("self"), args); },
       .pick = pick_as_strided}));
  registry.add(copyable_view({.name = "aten.unfold.default",
                              .schema = "self: Tensor, dimension: int, size: int, step: int",
                              .traits = Trait::Core,
                              .infer = infer_unfold,
                              .pick = pick_unfold}));
  registry.add(copyable_view(
      {.name = "aten.view_as_real.default",
       .schema = "self: Tensor",
       .traits = Trait::Core,
       .infer = [](const Arguments& args) { return as_real_pairs(args.type("self")); }}));
  registry.add(copyable_view({.name = "aten.view_as_complex.default",
                              .schema = "self: Tensor",
                              .traits = Trait::Core,
                              .infer = infer_view_as_complex}));
  registry.add(plain_view(
      {.name = "aten.real.default", .schema = "self: Tensor", .infer = infer_complex_part(0)}));
  registry.add(plain_view(
      {.name = "aten.imag.default", .schema = "self: Tensor", .infer = infer_complex_part(1)}));
  registry.add(copyable_view({.name = "aten.view.dtype",
                              .schema = "self: Tensor, dtype: dtype",
                              .traits = Trait::Core | Trait::Discontinuous,
                              .infer = infer_view_dtype}));
}

}  // namespace fxsmith::structure
