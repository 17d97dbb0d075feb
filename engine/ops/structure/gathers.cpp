// Operators that read along one dimension at the positions that a tensor gives.
#include "engine/ops/structure/gathers.h"

#include <algorithm>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Shape shape_1d(const Tensor& tensor) { return tensor.rank() == 0 ? Shape{1} : tensor.shape(); }

Value infer_gather(const Arguments& args) {
  require_index_within(args.type("index"), args.type("self"), dim_of(args));
  return TensorType::contiguous(args.type("self").dtype, args.type("index").sizes);
}

void gather(const Arguments& args, Results results) {
  const Tensor& self = args.tensor("self");
  take_places(self, places_by_element(self, dim_of(args), args.tensor("index")), results[0]);
}

Value infer_index_select(const Arguments& args) {
  return TensorType::contiguous(args.type("self").dtype, selected_sizes(args));
}

void index_select(const Arguments& args, Results results) {
  const Tensor& self = args.tensor("self");
  take_places(self, places_by_slice(self, dim_of(args), args.tensor("index").elements<int64_t>()),
              results[0]);
}

NamedValues pick_gather(Picker& picker) {
  const Operand self = any_operand(picker, picker.unusual() ? 0 : 1, 5, 1);
  const size_t dim = any_dim(picker, self);
  Sizes sizes = self.type.sizes;
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (i == dim) {
      sizes[i] = picker.extent(1);
    } else if (picker.unusual()) {
      sizes[i] = picker.choices().between(1, least(sizes[i]));
    }
  }
  return {{"self", self.ref},
          {"dim", picker.spell_dim(dim, self.rank())},
          {"index", index_operand(picker, at_least_1d(self.type.sizes)[dim], sizes).ref}};
}

NamedValues pick_index_select(Picker& picker) {
  const Operand self = any_operand(picker, 1, 5, 1);
  const size_t dim = any_dim(picker, self);
  const Sizes sizes = picker.unusual() && picker.unusual() ? Sizes{} : Sizes{picker.extent(0)};
  return {{"self", self.ref},
          {"dim", picker.spell_dim(dim, self.rank())},
          {"index", index_operand(picker, self.type.sizes[dim], sizes, index_dtype(picker)).ref}};
}

}  // namespace

void require_index_within(const TensorType& index, const TensorType& tensor,
                          std::optional<size_t> free_dim) {
  if (known_empty(index)) return;
  require_index_dtype(index);
  const Sizes inner = at_least_1d(index.sizes);
  const Sizes outer = at_least_1d(tensor.sizes);
  require(inner.size() == outer.size(), "the index must have the rank of the tensor");
  for (size_t dim = 0; dim < inner.size(); ++dim) {
    require(dim == free_dim || !known_less(outer[dim], inner[dim]),
            "the index is larger than the tensor");
  }
}

Shape places_by_element(const Tensor& self, size_t dim, const Tensor& index) {
  const Shape shape = shape_1d(self);
  const int64_t step = place_steps(shape)[dim];
  const Shape positions = index.elements<int64_t>();
  Shape places = mapped_places(shape, shape_1d(index),
                               [&](size_t along, int64_t i) { return along == dim ? 0 : i; });
  for (size_t i = 0; i < places.size(); ++i) {
    places[i] += step * checked_index(positions[i], shape[dim]);
  }
  return places;
}

Sizes selected_sizes(const Arguments& args) {
  const TensorType& index = args.type("index");
  require_index_dtype(index);
  require(index.rank() <= 1, "the index must have at most one dimension");
  const size_t dim = dim_of(args);
  Sizes sizes = args.type("self").sizes;
  if (sizes.empty()) {
    require(may_equal(index.numel(), 1), "a 0-d tensor takes one index");
  } else {
    sizes[dim] = index.numel();
  }
  return sizes;
}

Shape places_by_slice(const Tensor& self, size_t dim, const Shape& positions) {
  const Shape from = shape_1d(self);
  Shape to = from;
  to[dim] = static_cast<int64_t>(positions.size());
  return mapped_places(from, to, [&](size_t along, int64_t i) {
    return along == dim ? checked_index(positions[static_cast<size_t>(i)], from[dim]) : i;
  });
}

void add_gathers(OperatorRegistry& registry) {
  registry.add(
      with_out({.name = "aten.gather.default",
                .schema = "self: Tensor, dim: int, index: Tensor, *, sparse_grad: bool = False",
                .traits = kCoreExact,
                .infer = infer_gather,
                .kernel = gather,
                .pick = pick_gather}));
  registry.add(with_out({.name = "aten.index_select.default",
                         .schema = "self: Tensor, dim: int, index: Tensor",
                         .traits = kCoreExact,
                         .infer = infer_index_select,
                         .kernel = index_select,
                         .pick = pick_index_select}));
}

}  // namespace fxsmith::structure
