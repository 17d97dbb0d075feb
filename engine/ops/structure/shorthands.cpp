// Operators that models use before decomposition, and that stand for a few calls of others.
#include <algorithm>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Value with_rank_at_least(const Arguments& args, Value tensor, size_t rank) {
  while (tensor.type().rank() < rank) tensor = args.call("aten.unsqueeze.default", {tensor, 0});
  return tensor;
}

// `hstack` joins along columns, or end to end if there are none; `vstack` joins along rows.
Infer join_with_rank(size_t rank) {
  return [rank](const Arguments& args) {
    std::vector<Value> parts = args["tensors"].items();
    for (Value& part : parts) part = with_rank_at_least(args, part, rank);
    const bool columns = rank == 1 && !parts.empty() && parts.front().type().rank() > 1;
    return args.call("aten.cat.default", {Value::list(std::move(parts)), columns ? 1 : 0});
  };
}

Value ravel(const Arguments& args) {
  return args.call("aten.view.default",
                   {args.call("aten.contiguous.default", {args["self"]}), Shape{-1}});
}

Value split_at_indices(const Arguments& args) {
  std::vector<Value> ends = args["indices"].items();
  ends.emplace_back();
  Value start = 0;
  std::vector<Value> parts;
  for (const Value& end : ends) {
    parts.push_back(args.call("aten.slice.Tensor", {args["self"], args["dim"], start, end}));
    start = end;
  }
  return Value::list(std::move(parts));
}

Value take_along_dim(const Arguments& args) {
  std::vector<Value> operands{args["self"], args["indices"]};
  const int64_t dim = args.has("dim") ? args.integer("dim") : 0;
  std::vector<Sizes> sizes;
  for (Value& operand : operands) {
    if (!args.has("dim")) operand = args.call("aten.flatten.using_ints", {operand});
    require(operand.type().rank() > 0, "a 0-d tensor has no dimension to take along");
    sizes.push_back(operand.type().sizes);
    sizes.back()[wrap_dim(dim, operand.type().rank())] = 1;
  }
  require(sizes[0].size() == sizes[1].size(), "the indices must have the rank of the tensor");
  Sizes common = broadcast_sizes(sizes[0], sizes[1]);
  common[wrap_dim(dim, common.size())] = -1;
  for (Value& operand : operands) operand = args.call("aten.expand.default", {operand, common});
  const SymInt size = operands[0].type().size(dim);
  return args.call("aten.gather.default",
                   {operands[0], dim, args.call("aten.remainder.Scalar", {operands[1], size})});
}

Value diag_embed(const Arguments& args) {
  const TensorType& self = args.type("self");
  const SymInt side = self.size(-1) + std::abs(args.integer("offset"));
  std::vector<size_t> dims =
      distinct_dims({args.integer("dim1"), args.integer("dim2")}, self.rank() + 1);
  std::ranges::sort(dims);
  Sizes sizes = sizes_between(self.sizes, 0, self.rank() - 1);
  for (const size_t dim : dims)
    sizes.insert(sizes.begin() + static_cast<std::ptrdiff_t>(dim), side);
  return args.call("aten.diagonal_scatter.default",
                   {args.call("aten.new_zeros.default", {args["self"], sizes}), args["self"],
                    args["offset"], args["dim1"], args["dim2"]});
}

Value diag(const Arguments& args) {
  const size_t rank = args.type("self").rank();
  require(rank == 1 || rank == 2, "diag takes a vector or a matrix");
  return args.call(rank == 1 ? "aten.diag_embed.default" : "aten.diagonal_copy.default",
                   {args["self"], args["diagonal"]});
}

Value weight_norm(const Arguments& args) {
  const size_t rank = args.type("v").rank();
  Shape others = progression(static_cast<int64_t>(rank));
  // -1 stands for the norm of the whole tensor.
  if (args.integer("dim") != -1) std::erase(others, static_cast<int64_t>(dim_of(args)));
  Value norm = args.call("aten.mul.Tensor", {args["v"], args["v"]});
  if (!others.empty()) norm = args.call("aten.sum.dim_IntList", {norm, others, true});
  norm = args.call("aten.sqrt.default", {norm});
  return args.call("aten.mul.Tensor", {args["v"], args.call("aten.div.Tensor", {args["g"], norm})});
}

}  // namespace

void add_shorthands(OperatorRegistry& registry) {
  constexpr Trait kViews = Trait::Exact | Trait::MayAlias;
  constexpr Trait kCopies = Trait::Exact | Trait::LooseLayout;
  const auto add = [&](const char* name, const char* schema, Trait traits, Infer calls) {
    registry.add(
        composite({.name = name, .schema = schema, .traits = traits, .infer = std::move(calls)}));
  };
  add("aten.hstack.default", "tensors: Tensor[]", Trait::Exact, join_with_rank(1));
  add("aten.vstack.default", "tensors: Tensor[]", Trait::Exact, join_with_rank(2));
  add("aten.atleast_1d.default", "self: Tensor", kViews,
      [](const Arguments& args) { return with_rank_at_least(args, args["self"], 1); });
  add("aten.atleast_2d.default", "self: Tensor", kViews,
      [](const Arguments& args) { return with_rank_at_least(args, args["self"], 2); });
  add("aten.ravel.default", "self: Tensor", kViews, ravel);
  add("aten.tensor_split.indices", "self: Tensor, indices: int[], dim: int = 0", kViews,
      split_at_indices);
  add("aten.take_along_dim.default", "self: Tensor, indices: Tensor, dim: int? = None", kCopies,
      take_along_dim);
  add("aten.diag_embed.default", "self: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1",
      kCopies, diag_embed);
  add("aten.diag.default", "self: Tensor, diagonal: int = 0", kCopies, diag);
  add("aten._weight_norm.default", "v: Tensor, g: Tensor, dim: int = 0", Trait::LooseLayout,
      weight_norm);
}

}  // namespace fxsmith::structure
