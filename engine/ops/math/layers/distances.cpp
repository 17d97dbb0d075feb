// Distances and similarities between vectors.
#include "engine/ops/math/families.h"
#include "engine/ops/math/lanes.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"
#include "engine/ops/math/vector_norm.h"

namespace fxsmith::math {
namespace {

double distance_between(std::span<double> from, std::span<double> to, double order) {
  std::vector<double> difference(from.size());
  std::ranges::transform(from, to, difference.begin(), std::minus<>());
  return vector_norm(std::span(difference), order);
}

void require_rows(const Arguments& args, const char* name, size_t max_rank) {
  require_floating(args.type(name).dtype);
  require_rank(args.type(name), 2, max_rank, name);
  require(args.real("p") >= 0, "p must not be negative");
}

Value infer_cross_distances(const Arguments& args) {
  require_rows(args, "x1", SIZE_MAX);
  require_rows(args, "x2", SIZE_MAX);
  const TensorType& from = args.type("x1");
  const TensorType& to = args.type("x2");
  require_size(to.size(-1), from.size(-1), "the last size of x2");
  Sizes sizes = broadcast_sizes({from.sizes.begin(), from.sizes.end() - 2},
                                {to.sizes.begin(), to.sizes.end() - 2});
  sizes.insert(sizes.end(), {from.size(-2), to.size(-2)});
  return TensorType::contiguous(from.dtype, sizes);
}

void cross_distances(const Arguments& args, Results results) {
  const Tensor& result = results[0];
  if (result.numel() == 0) return;
  const auto rows_of = [&](const Tensor& points) {
    Shape shape(result.shape().begin(), result.shape().end() - 2);
    shape.insert(shape.end(), {points.size(-2), points.size(-1)});
    return Lanes<double>(points.broadcast_to(shape), {shape.size() - 1});
  };
  Lanes<double> from = rows_of(args.tensor("x1"));
  Lanes<double> to = rows_of(args.tensor("x2"));
  const auto height = static_cast<size_t>(result.size(-2));
  const auto width = static_cast<size_t>(result.size(-1));
  const double order = args.real("p");
  std::vector<double> distances;
  for (size_t row = 0; row < from.count(); ++row) {
    for (size_t column = 0; column < width; ++column) {
      distances.push_back(distance_between(from[row], to[(row / height * width) + column], order));
    }
  }
  result.assign(distances);
}

void pick_cross_distances(Picked& call) {
  const Operand from = call.tensor(
      "x1", {.dtypes = kWideFloats, .min_rank = 2, .max_rank = 4, .min_size = 1, .domain = kSmall});
  Sizes sizes = from.type.sizes;
  sizes[sizes.size() - 2] = call.picker().extent(1);
  call.tensor("x2", {.dtypes = {from.dtype()}, .sizes = sizes, .domain = kSmall});
  call.usually("p", 2.0, {1.0, 3.0, kInfinity});
  call.set("compute_mode", 2);  // Never through a matrix product, which loses small distances.
}

Value infer_pair_distances(const Arguments& args) {
  require_rows(args, "self", 2);
  const SymInt& rows = args.type("self").sizes[0];
  return TensorType::contiguous(args.type("self").dtype, {floor_div(rows * (rows - 1), 2)});
}

void pair_distances(const Arguments& args, Results results) {
  Lanes<double> rows(args.tensor("self"), {1});
  const double order = args.real("p");
  std::vector<double> distances;
  for (size_t first = 0; first < rows.count(); ++first) {
    for (size_t second = first + 1; second < rows.count(); ++second) {
      distances.push_back(distance_between(rows[first], rows[second], order));
    }
  }
  results[0].assign(distances);
}

void pick_pair_distances(Picked& call) {
  call.tensor("self", {.dtypes = kWideFloats,
                       .min_rank = 2,
                       .max_rank = 2,
                       .min_size = 2,
                       .domain = kSmall,
                       .contiguous = true});
  call.sometimes("p", {1.0, 3.0, kInfinity});
}

Value cosine_similarity(const Arguments& args) {
  const Sizes sizes = broadcast_sizes(args.type("x1").sizes, args.type("x2").sizes);
  const Value dims = Shape{args.integer("dim")};
  const DType dtype = result_dtype(std::span(args.values()).first(2));
  const auto direction = [&](const char* name) {
    const Value vectors =
        args.call("aten.expand.default", {args.call("aten.to.dtype", {args[name], dtype}), sizes});
    const Value length = args.call("aten.linalg_vector_norm.default", {vectors, 2, dims, true});
    return args.call("aten.div.Tensor",
                     {vectors, args.call("aten.clamp_min.default", {length, args["eps"]})});
  };
  return args.call("aten.sum.dim_IntList",
                   {args.call("aten.mul.Tensor", {direction("x1"), direction("x2")}), dims});
}

void pick_cosine_similarity(Picked& call) {
  // Near the zero vector a direction is badly conditioned.
  const Domain domain{.low = -16, .high = 16, .nonzero = true};
  const Operand first = call.tensor(
      "x1", {.dtypes = kWideFloats, .min_rank = 1, .max_rank = 4, .min_size = 1, .domain = domain});
  Want second{.dtypes = {first.dtype()}, .domain = domain};
  (call.picker().unusual() ? second.broadcast_to : second.sizes) = first.type.sizes;
  call.tensor("x2", second);
  call.dim("dim", first.rank());
  call.sometimes("eps", {1e-6, 0.5});
}

// `measure` is the operator that turns a difference into a loss.
void add_loss(OperatorRegistry& registry, const std::string& name, const char* measure) {
  add_composite(
      registry, {.name = name, .schema = "self: Tensor, target: Tensor, reduction: int = 1"},
      [measure](const Arguments& args) {
        Value losses =
            args.call(measure, {args.call("aten.sub.Tensor", {args["self"], args["target"]})});
        if (args.integer("reduction") == 0) return losses;
        return args.call(args.integer("reduction") == 1 ? "aten.mean.default" : "aten.sum.default",
                         {losses});
      });
}

}  // namespace

void add_distances(OperatorRegistry& registry) {
  registry.add({.name = "aten._cdist_forward.default",
                .schema = "x1: Tensor, x2: Tensor, p: float, compute_mode: int?",
                .traits = Trait::Core,
                .infer = infer_cross_distances,
                .kernel = cross_distances,
                .pick = picking(pick_cross_distances),
                .out = "aten._cdist_forward.out"});
  registry.add({.name = "aten.cdist.default",
                .schema = "x1: Tensor, x2: Tensor, p: float = 2.0, compute_mode: int? = None",
                .infer = infer_cross_distances,
                .kernel = cross_distances});
  for (const bool core : {true, false}) {
    registry.add({.name = core ? "aten._pdist_forward.default" : "aten.pdist.default",
                  .schema = "self: Tensor, p: float = 2.0",
                  .traits = core ? Trait::Core : Trait::None,
                  .infer =
                      [core](const Arguments& args) {
                        require(!core || args.type("self").is_contiguous(),
                                "self must be contiguous");
                        return infer_pair_distances(args);
                      },
                  .kernel = pair_distances,
                  .pick = picking(pick_pair_distances),
                  .out = core ? "aten._pdist_forward.out" : ""});
  }
  add_composite(registry,
                {.name = "aten.cosine_similarity.default",
                 .schema = "x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-08",
                 .pick = picking(pick_cosine_similarity)},
                cosine_similarity);
  add_loss(registry, "aten.mse_loss.default", "aten.square.default");
  add_loss(registry, "aten.l1_loss.default", "aten.abs.default");
}

}  // namespace fxsmith::math
