// Operators that write along one dimension at the positions that a tensor gives.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/structure/gathers.h"
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Combine combine_named(const Arguments& args, Combine otherwise) {
  if (!args.has("reduce")) return otherwise;
  const std::string& name = args.text("reduce");
  if (name == "sum" || name == "add") return Combine::Sum;
  if (name == "prod" || name == "multiply") return Combine::Product;
  if (name == "mean") return Combine::Mean;
  if (name == "amax" || name == "max") return Combine::Max;
  if (name == "amin" || name == "min") return Combine::Min;
  throw InvalidCall(fmt::format("there is no reduction '{}'", name));
}

Value infer_scatter(const Arguments& args) {
  const TensorType& self = args.type("self");
  require_index_within(args.type("index"), self, dim_of(args));
  if (args.has("src")) {
    require_dtype(args.type("src"), self.dtype, "src");
    require_index_within(args.type("index"), args.type("src"), std::nullopt);
  }
  combine_named(args, Combine::Replace);
  return TensorType::contiguous(self.dtype, self.sizes);
}

Kernel scatter_by(Combine usual) {
  return [usual](const Arguments& args, Results results) {
    copy_self(args, results);
    const Tensor& index = args.tensor("index");
    if (index.numel() == 0) return;
    const Tensor values = Tensor::zeros(results[0].dtype(), index.shape());
    if (args.has("src")) {
      // Only the corner of `src` that the index covers is read.
      TensorType corner = args.type("src");
      corner.sizes = index.type().sizes;
      corner.strides.resize(corner.rank());
      values.copy_from(args.tensor("src").view(corner));
    } else {
      fill_with(values, args["value"]);
    }
    put_places(values, places_by_element(results[0], dim_of(args), index), results[0],
               combine_named(args, usual), !args.has("include_self") || args.flag("include_self"));
  };
}

Value infer_slices_written(const Arguments& args) {
  const TensorType& self = args.type("self");
  if (args.has("source")) {
    require_dtype(args.type("source"), self.dtype, "source");
    require_sizes(at_least_1d(args.type("source").sizes), at_least_1d(selected_sizes(args)),
                  "source");
    return TensorType::contiguous(self.dtype, self.sizes);
  }
  dim_of(args);
  require_dtype(args.type("index"), DType::I64, "the index");
  require(args.type("index").rank() <= 1, "the index must have at most one dimension");
  return type_like(self, self.dtype);
}

Kernel write_slices(Combine combine) {
  return [combine](const Arguments& args, Results results) {
    copy_self(args, results);
    Value source = args["source"];
    if (args.has("alpha") && args["alpha"] != Value(1)) {
      source = args.call("aten.mul.Tensor", {source, args["alpha"]});
    }
    const Shape positions = args.tensor("index").elements<int64_t>();
    put_places(source.as<Tensor>(), places_by_slice(results[0], dim_of(args), positions),
               results[0], combine);
  };
}

void index_fill(const Arguments& args, Results results) {
  copy_self(args, results);
  const size_t dim = dim_of(args);
  Shape positions = args.tensor("index").elements<int64_t>();
  for (int64_t& position : positions) {
    if (position < 0) position += at_least_1d(results[0].type().sizes)[dim].value();
  }
  const Shape places = places_by_slice(results[0], dim, positions);
  const Tensor values = Tensor::zeros(results[0].dtype(), {static_cast<int64_t>(places.size())});
  fill_with(values, args["value"]);
  put_places(values, places, results[0]);
}

// No position comes twice along `dim`, so the order of the writes does not matter.
Tensor index_without_repeats(Picker& picker, const Shape& shape, size_t dim, int64_t size) {
  const Shape order = distinct_indices(picker, size, size);
  const int64_t step = place_steps(shape)[dim];
  Shape positions = progression(element_count(shape));
  for (int64_t& place : positions) {
    const int64_t line = (place % step) + (place / step / shape[dim]);
    place = order[static_cast<size_t>(((place / step % shape[dim]) + line) % size)];
  }
  return Tensor::of(DType::I64, shape, positions);
}

enum class Written : uint8_t { Tensor, Number, Accumulated };

NamedValues pick_scatter(Picker& picker, Written written) {
  const bool accumulates = written == Written::Accumulated;
  const Operand self =
      accumulates ? small_operand(picker, kNumbers, 1, 4) : static_operand(picker, 1, 4, 1);
  const size_t dim = any_dim(picker, self);
  const int64_t size = self.shape()[dim];
  Shape shape = self.shape();
  for (size_t i = 0; i < shape.size(); ++i) {
    if (i == dim || picker.unusual()) shape[i] = picker.choices().between(1, shape[i]);
  }
  shape[dim] = std::min<int64_t>(shape[dim], 4);
  const Operand index = written == Written::Tensor && shape[dim] > 1
                            ? picker.constant(index_without_repeats(picker, shape, dim, size))
                            : index_operand(picker, size, to_sizes(shape));
  NamedValues args{
      {"self", self.ref}, {"dim", picker.spell_dim(dim, self.rank())}, {"index", index.ref}};
  if (written == Written::Number) {
    args.push_back({"value", fill_value(picker, self.dtype())});
  } else {
    if (picker.unusual()) ++shape[dim];
    const Domain domain = accumulates ? kSmallValues : Domain{};
    args.push_back({"src", sized_operand(picker, self.dtype(), to_sizes(shape), domain).ref});
  }
  return args;
}

Pick pick_scatter_of(Written written) {
  return [written](Picker& picker) { return pick_scatter(picker, written); };
}

NamedValues pick_scatter_reduce(Picker& picker) {
  NamedValues args = pick_scatter(picker, Written::Accumulated);
  args.push_back({"reduce", picker.choices().one_of({"sum", "amax", "amin", "mean", "prod"})});
  if (picker.unusual()) args.push_back({"include_self", false});
  return args;
}

Pick pick_slices(Written written) {
  return [written](Picker& picker) {
    const Operand self = small_operand(picker, kNumbers, 1, 4);
    const size_t dim = any_dim(picker, self);
    const int64_t size = self.shape()[dim];
    const int64_t count = picker.choices().between(1, std::min<int64_t>(size, 4));
    const Operand index = written == Written::Tensor && count > 1
                              ? picker.constant(Tensor::of(DType::I64, {count},
                                                           distinct_indices(picker, size, count)))
                              : index_operand(picker, size, {count});
    NamedValues args{
        {"self", self.ref}, {"dim", picker.spell_dim(dim, self.rank())}, {"index", index.ref}};
    Sizes sizes = self.type.sizes;
    sizes[dim] = count;
    if (written == Written::Number) {
      args.push_back({"value", fill_value(picker, self.dtype())});
    } else {
      args.push_back({"source", sized_operand(picker, self.dtype(), sizes, kSmallValues).ref});
    }
    if (written == Written::Accumulated && picker.unusual()) args.push_back({"alpha", 2});
    return args;
  };
}

}  // namespace

void add_scatters(OperatorRegistry& registry) {
  const auto add = [&](OperatorRecord record) {
    record.schema = "self: Tensor, dim: int, index: Tensor, " + record.schema;
    registry.add(with_in_place(with_out(std::move(record))));
  };
  add({.name = "aten.scatter.src",
       .schema = "src: Tensor",
       .traits = kCoreExact,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Replace),
       .pick = pick_scatter_of(Written::Tensor)});
  add({.name = "aten.scatter.value",
       .schema = "value: Scalar",
       .traits = kCoreExact,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Replace),
       .pick = pick_scatter_of(Written::Number)});
  add({.name = "aten.scatter.reduce",
       .schema = "src: Tensor, *, reduce: str",
       .traits = Trait::Core,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Sum)});
  add({.name = "aten.scatter.value_reduce",
       .schema = "value: Scalar, *, reduce: str",
       .traits = Trait::Core,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Sum)});
  add({.name = "aten.scatter_add.default",
       .schema = "src: Tensor",
       .traits = Trait::Core,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Sum),
       .pick = pick_scatter_of(Written::Accumulated)});
  add({.name = "aten.scatter_reduce.two",
       .schema = "src: Tensor, reduce: str, *, include_self: bool = True",
       .traits = Trait::Core,
       .infer = infer_scatter,
       .kernel = scatter_by(Combine::Sum),
       .pick = pick_scatter_reduce});
  add({.name = "aten.index_add.default",
       .schema = "source: Tensor, *, alpha: Scalar = 1",
       .infer = infer_slices_written,
       .kernel = write_slices(Combine::Sum),
       .pick = pick_slices(Written::Accumulated)});
  add({.name = "aten.index_copy.default",
       .schema = "source: Tensor",
       .traits = Trait::Exact,
       .infer = infer_slices_written,
       .kernel = write_slices(Combine::Replace),
       .pick = pick_slices(Written::Tensor)});
  add({.name = "aten.index_fill.int_Scalar",
       .schema = "value: Scalar",
       .traits = Trait::Exact,
       .infer = infer_slices_written,
       .kernel = index_fill,
       .pick = pick_slices(Written::Number)});
  add({.name = "aten.index_fill.int_Tensor",
       .schema = "value: Tensor",
       .traits = Trait::Exact,
       .infer = infer_slices_written,
       .kernel = index_fill});
}

}  // namespace fxsmith::structure
