// Operators that find, read or write the elements that a mask or a triangle selects.
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Shape true_places(const Tensor& tensor) {
  const Shape flags = tensor.to(DType::Bool).elements<int64_t>();
  Shape places;
  for (size_t place = 0; place < flags.size(); ++place) {
    if (flags[place] != 0) places.push_back(static_cast<int64_t>(place));
  }
  return places;
}

SymInt unknown_count(const TensorType& among) {
  return known_empty(among) ? 0 : SymInt::data_dependent();
}

TensorType nonzero_type(const SymInt& count, size_t rank) {
  return TensorType::dense(DType::I64, {count, static_cast<int64_t>(rank)}, DimOrder{1, 0});
}

Value nonzero(const Arguments& args) {
  const TensorType& self = args.type("self");
  if (!args.is_running()) return nonzero_type(unknown_count(self), self.rank());
  const Shape& shape = args.tensor("self").shape();
  const Shape places = true_places(args.tensor("self"));
  const Shape steps = place_steps(shape);
  Shape indices;
  for (const int64_t place : places) {
    for (size_t dim = 0; dim < shape.size(); ++dim)
      indices.push_back(place / steps[dim] % shape[dim]);
  }
  const Tensor result = Tensor::zeros(nonzero_type(std::ssize(places), shape.size()));
  result.assign(indices);
  return result;
}

// torch.where(condition) and nonzero(as_tuple=True).
Value nonzero_by_dim(const Arguments& args) {
  const Value flags =
      args.call("aten.view.default", {args.at(0), at_least_1d(args.at(0).type().sizes)});
  return args.call("aten.unbind.int", {args.call("aten.nonzero.default", {flags}), 1});
}

TensorType masked_type(const Arguments& args) {
  require_dtype(args.type("mask"), DType::Bool, "the mask");
  const TensorType& self = args.type("self");
  return TensorType::contiguous(self.dtype, broadcast_sizes(self.sizes, args.type("mask").sizes));
}

Value masked_select(const Arguments& args) {
  const TensorType whole = masked_type(args);
  if (!args.is_running()) return TensorType::contiguous(whole.dtype, {unknown_count(whole)});
  const Shape places = true_places(args.tensor("mask").broadcast_to(whole.shape()));
  const Tensor result = Tensor::zeros(whole.dtype, {std::ssize(places)});
  take_places(args.tensor("self").broadcast_to(whole.shape()), places, result);
  return result;
}

Value infer_masked_scatter(const Arguments& args) {
  require_dtype(args.type("source"), args.type("self").dtype, "source");
  return masked_type(args);
}

void masked_scatter(const Arguments& args, Results results) {
  const Shape places = true_places(args.tensor("mask").broadcast_to(results[0].shape()));
  require(std::ssize(places) <= args.tensor("source").numel(), "source has too few elements");
  copy_self(args, results);
  put_places(args.tensor("source"), places, results[0]);
}

Value infer_triangle(const Arguments& args) {
  const TensorType& self = args.type("self");
  require(self.rank() >= 2, "a triangle needs at least 2 dimensions");
  return TensorType::contiguous(self.dtype, self.sizes);
}

Kernel keep_triangle(bool lower) {
  return [lower](const Arguments& args, Results results) {
    const Tensor& self = args.tensor("self");
    const int64_t diagonal = args.size("diagonal").value();
    const int64_t rows = self.size(-2);
    const int64_t columns = self.size(-1);
    Shape places = progression(self.numel());
    for (int64_t& place : places) {
      const int64_t above = (place % columns) - (place / columns % rows);
      if (lower ? above > diagonal : above < diagonal) place = kNowhere;
    }
    take_places(self, places, results[0]);
  };
}

NamedValues pick_masked_scatter(Picker& picker) {
  const Operand self = static_operand(picker, 1, 4, 1);
  const Operand mask = picker.tensor({.dtypes = kBool, .broadcast_to = self.type.sizes});
  const Sizes sizes = picker.unusual() ? Sizes{self.example.numel() + 1} : self.type.sizes;
  return {{"self", self.ref},
          {"mask", mask.ref},
          {"source", sized_operand(picker, self.dtype(), sizes).ref}};
}

NamedValues pick_triangle(Picker& picker) {
  NamedValues args{{"self", any_operand(picker, 2).ref}};
  if (picker.choices().chance(0.5)) args.push_back({"diagonal", picker.choices().between(-2, 2)});
  return args;
}

}  // namespace

void add_masks(OperatorRegistry& registry) {
  constexpr Trait kFinds = Trait::Exact | Trait::Discontinuous | Trait::LooseLayout;
  registry.add(with_out(composite({.name = "aten.nonzero.default",
                                   .schema = "self: Tensor",
                                   .traits = Trait::Core | kFinds,
                                   .infer = nonzero,
                                   .pick = [](Picker& picker) {
                                     return NamedValues{{"self", any_operand(picker, 1, 3, 1).ref}};
                                   }})));
  registry.add(composite({.name = "aten.nonzero_numpy.default",
                          .schema = "self: Tensor",
                          .traits = kFinds,
                          .infer = nonzero_by_dim}));
  registry.add(composite({.name = "aten.where.default",
                          .schema = "condition: Tensor",
                          .traits = kFinds,
                          .infer = nonzero_by_dim}));
  registry.add(with_out(composite({.name = "aten.masked_select.default",
                                   .schema = "self: Tensor, mask: Tensor",
                                   .traits = kCoreExact,
                                   .infer = masked_select})));
  registry.add(with_in_place(with_out({.name = "aten.masked_scatter.default",
                                       .schema = "self: Tensor, mask: Tensor, source: Tensor",
                                       .traits = kCoreExact,
                                       .infer = infer_masked_scatter,
                                       .kernel = masked_scatter,
                                       .pick = pick_masked_scatter})));
  for (const bool lower : {true, false}) {
    registry.add(with_in_place(with_out({.name = lower ? "aten.tril.default" : "aten.triu.default",
                                         .schema = "self: Tensor, diagonal: int = 0",
                                         .traits = Trait::Exact,
                                         .infer = infer_triangle,
                                         .kernel = keep_triangle(lower),
                                         .pick = pick_triangle})));
  }
}

}  // namespace fxsmith::structure
