// Views that reorder, add, drop or broadcast whole dimensions.
#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

DimOrder dims_in_order(size_t rank) {
  DimOrder dims(rank);
  std::iota(dims.begin(), dims.end(), size_t{0});
  return dims;
}

Value infer_alias(const Arguments& args) { return aliased(args.type("self")); }

Value infer_permute(const Arguments& args) {
  const TensorType& self = args.type("self");
  const Shape dims = args.integers("dims");
  require(dims.size() == self.rank(), "permute must name every dimension once");
  return permuted(self, distinct_dims(dims, self.rank()));
}

TensorType transposed(const TensorType& self, int64_t first, int64_t second) {
  DimOrder dims = dims_in_order(std::max<size_t>(self.rank(), 1));
  std::swap(dims[wrap_dim(first, self.rank())], dims[wrap_dim(second, self.rank())]);
  return permuted(self, dims);
}

Value infer_transpose(const Arguments& args) {
  const std::vector<Parameter>& parameters = args.schema().parameters;
  return transposed(args.type("self"), args.integer(parameters[1].name),
                    args.integer(parameters[2].name));
}

Value infer_t(const Arguments& args) {
  require(args.type("self").rank() <= 2, "t takes at most 2 dimensions");
  return transposed(args.type("self"), 0, -1);
}

Value infer_matrix_transpose(const Arguments& args) {
  const TensorType& self = args.type("self");
  return transposed(self, self.rank() == 0 ? 0 : -2, -1);
}

Value infer_reversed_dims(const Arguments& args) {
  DimOrder dims = dims_in_order(args.type("self").rank());
  std::ranges::reverse(dims);
  return permuted(args.type("self"), dims);
}

Value infer_movedim(const Arguments& args) {
  const TensorType& self = args.type("self");
  const DimOrder sources = distinct_dims(args.integers("source"), self.rank());
  const DimOrder targets = distinct_dims(args.integers("destination"), self.rank());
  require(sources.size() == targets.size(), "each source needs one destination");
  DimOrder dims;
  for (size_t dim = 0, staying = 0; dim < self.rank(); ++dim) {
    while (std::ranges::count(sources, staying) > 0) ++staying;
    const auto moved = static_cast<size_t>(std::ranges::find(targets, dim) - targets.begin());
    dims.push_back(moved < sources.size() ? sources[moved] : staying++);
  }
  return permuted(self, dims);
}

Value infer_unsqueeze(const Arguments& args) {
  const TensorType& self = args.type("self");
  return unsqueezed(self, wrap_dim(args.integer("dim"), self.rank() + 1));
}

Value infer_squeeze(const Arguments& args) {
  TensorType view = aliased(args.type("self"));
  const DimOrder dims = args.has("dim") ? distinct_dims(args.integers("dim"), view.rank())
                                        : dims_in_order(view.rank());
  for (size_t dim = view.rank(); dim-- > 0;) {
    if (std::ranges::count(dims, dim) > 0 && known_equal(view.sizes[dim], 1)) {
      view = without_dim(view, dim);
    }
  }
  return view;
}

Value infer_expand(const Arguments& args) {
  return expanded(args.type("self"),
                  args.has("other") ? args.type("other").sizes : args.sizes("size"));
}

NamedValues pick_permute(Picker& picker) {
  const Operand self = any_operand(picker, picker.unusual() ? 0 : 2);
  DimOrder order = dims_in_order(self.rank());
  if (self.rank() == 4 && picker.choices().chance(0.5)) {
    order = picker.choices().one_of<DimOrder>({{0, 2, 3, 1}, {0, 3, 1, 2}});
  } else if (self.rank() == 2 && !picker.unusual()) {
    order = {1, 0};
  } else {
    picker.choices().shuffle(order);
  }
  Shape dims;
  for (const size_t dim : order) dims.push_back(picker.spell_dim(dim, self.rank()));
  return {{"self", self.ref}, {"dims", dims}};
}

Pick pick_two_dims(const char* first, const char* second) {
  return [=](Picker& picker) -> NamedValues {
    const bool any_two = picker.unusual();
    const Operand self = any_operand(picker, any_two ? 0 : 2);
    const size_t one = any_dim(picker, self);
    const size_t other = any_two
                             ? any_dim(picker, self)
                             : (one + 1 + picker.choices().index(self.rank() - 1)) % self.rank();
    return {{"self", self.ref},
            {first, picker.spell_dim(one, self.rank())},
            {second, picker.spell_dim(other, self.rank())}};
  };
}

NamedValues pick_t(Picker& picker) { return {{"self", any_operand(picker, 0, 2).ref}}; }

NamedValues pick_unsqueeze(Picker& picker) {
  const Operand self = any_operand(picker, 0, 4);
  const size_t rank = self.rank() + 1;
  return {{"self", self.ref}, {"dim", picker.spell_dim(picker.choices().index(rank), rank)}};
}

// Mostly one that has a size of 1.
Operand operand_with_unit(Picker& picker) {
  Operand self = any_operand(picker);
  if (std::ranges::count(self.type.sizes, SymInt(1)) > 0 || self.rank() == 0 || picker.unusual()) {
    return self;
  }
  Sizes sizes = self.type.sizes;
  sizes[any_dim(picker, self)] = 1;
  return sized_operand(picker, self.dtype(), sizes);
}

Pick pick_squeeze(bool as_list) {
  return [as_list](Picker& picker) -> NamedValues {
    const Operand self = operand_with_unit(picker);
    Shape dims;
    for (size_t dim = 0; dim < self.rank(); ++dim) {
      if (self.type.sizes[dim] == 1 && (dims.empty() || picker.choices().chance(0.5))) {
        dims.push_back(picker.spell_dim(dim, self.rank()));
      }
    }
    if (dims.empty() || picker.unusual())
      dims = some_dims(picker, std::max<size_t>(self.rank(), 1));
    return {{"self", self.ref}, {"dim", as_list ? Value(dims) : Value(dims.back())}};
  };
}

Sizes grown_sizes(Picker& picker, const Operand& self) {
  const auto grown = [&]() -> SymInt {
    if (!picker.choices().chance(0.3)) return picker.extent(1);
    const Operand other = any_operand(picker, 1, 5, 1);
    return other.type.sizes.front();
  };
  Sizes sizes = self.type.sizes;
  for (SymInt& size : sizes) {
    if (size == 1 && !picker.unusual()) size = grown();
  }
  const bool adds = sizes == self.type.sizes ? !picker.unusual() : picker.unusual();
  return adds && sizes.size() < 5 ? joined({grown()}, sizes) : sizes;
}

NamedValues pick_expand(Picker& picker) {
  const Operand self =
      picker.choices().chance(0.5) ? operand_with_unit(picker) : any_operand(picker);
  Sizes sizes = grown_sizes(picker, self);
  for (size_t dim = 0; dim < self.rank(); ++dim) {
    SymInt& size = sizes[sizes.size() - self.rank() + dim];
    if (size == self.type.sizes[dim] && picker.choices().chance(0.3)) size = -1;
  }
  return {{"self", self.ref}, {"size", size_list(picker, sizes)}};
}

NamedValues pick_expand_as(Picker& picker) {
  const Operand other = any_operand(picker);
  const Operand self = picker.tensor({.broadcast_to = other.type.sizes, .dynamic = true});
  return {{"self", self.ref}, {"other", other.ref}};
}

// Such a call changes only what its argument's name stands for, and export reads the result after.
void add_with_in_place_view(OperatorRegistry& registry, OperatorRecord record) {
  OperatorRecord in_place{.name = record.in_place.empty() ? with_in_place(record).in_place
                                                          : std::exchange(record.in_place, ""),
                          .schema = record.schema,
                          .infer = record.infer};
  in_place.schema.insert(std::string_view("self: Tensor").size(), "!");
  registry.add(copyable_view(std::move(record)));
  registry.add(plain_view(std::move(in_place)));
}

void add_reorderings(OperatorRegistry& registry) {
  registry.add(copyable_view({.name = "aten.permute.default",
                              .schema = "self: Tensor, dims: int[]",
                              .traits = Trait::Core,
                              .infer = infer_permute,
                              .pick = pick_permute}));
  add_with_in_place_view(registry, {.name = "aten.transpose.int",
                                    .schema = "self: Tensor, dim0: int, dim1: int",
                                    .infer = infer_transpose,
                                    .pick = pick_two_dims("dim0", "dim1"),
                                    .in_place = "aten.transpose_.default"});
  add_with_in_place_view(
      registry,
      {.name = "aten.t.default", .schema = "self: Tensor", .infer = infer_t, .pick = pick_t});
  registry.add(plain_view({.name = "aten.swapaxes.default",
                           .schema = "self: Tensor, axis0: int, axis1: int",
                           .infer = infer_transpose}));
  registry.add(plain_view(
      {.name = "aten.mT.default", .schema = "self: Tensor", .infer = infer_matrix_transpose}));
  registry.add(plain_view(
      {.name = "aten.numpy_T.default", .schema = "self: Tensor", .infer = infer_reversed_dims}));
  registry.add(plain_view({.name = "aten.movedim.int",
                           .schema = "self: Tensor, source: int, destination: int",
                           .infer = infer_movedim,
                           .pick = pick_two_dims("source", "destination")}));
  registry.add(plain_view({.name = "aten.movedim.intlist",
                           .schema = "self: Tensor, source: int[], destination: int[]",
                           .infer = infer_movedim}));
}

}  // namespace

void add_axis_views(OperatorRegistry& registry) {
  add_reorderings(registry);
  registry.add(copyable_view({.name = "aten.alias.default",
                              .schema = "self: Tensor",
                              .traits = Trait::Core,
                              .infer = infer_alias,
                              .pick = pick_any_self}));
  add_with_in_place_view(registry, {.name = "aten.detach.default",
                                    .schema = "self: Tensor",
                                    .infer = infer_alias,
                                    .pick = pick_any_self});
  registry.add(plain_view(
      {.name = "aten.lift_fresh.default", .schema = "self: Tensor", .infer = infer_alias}));
  add_with_in_place_view(registry, {.name = "aten.unsqueeze.default",
                                    .schema = "self: Tensor, dim: int",
                                    .traits = Trait::Core,
                                    .infer = infer_unsqueeze,
                                    .pick = pick_unsqueeze});
  add_with_in_place_view(registry, {.name = "aten.squeeze.default",
                                    .schema = "self: Tensor",
                                    .infer = infer_squeeze,
                                    .pick = [](Picker& picker) {
                                      return NamedValues{{"self", operand_with_unit(picker).ref}};
                                    }});
  add_with_in_place_view(registry, {.name = "aten.squeeze.dim",
                                    .schema = "self: Tensor, dim: int",
                                    .traits = Trait::Core,
                                    .infer = infer_squeeze,
                                    .pick = pick_squeeze(false)});
  add_with_in_place_view(registry, {.name = "aten.squeeze.dims",
                                    .schema = "self: Tensor, dim: int[]",
                                    .traits = Trait::Core,
                                    .infer = infer_squeeze,
                                    .pick = pick_squeeze(true)});
  registry.add(copyable_view({.name = "aten.expand.default",
                              .schema = "self: Tensor, size: int[], *, implicit: bool = False",
                              .traits = Trait::Core,
                              .infer = infer_expand,
                              .pick = pick_expand}));
  registry.add(plain_view({.name = "aten.expand_as.default",
                           .schema = "self: Tensor, other: Tensor",
                           .infer = infer_expand,
                           .pick = pick_expand_as}));
  registry.add(plain_view({.name = "aten.broadcast_to.default",
                           .schema = "self: Tensor, size: int[]",
                           .infer = infer_expand}));
}

}  // namespace fxsmith::structure
