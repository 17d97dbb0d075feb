// Reductions of floats: means, variances and norms.
#include "engine/ops/math/reductions/reduction.h"
#include "engine/ops/math/vector_norm.h"

namespace fxsmith::math {
namespace {

template <class Reduce>
void reduce_inexact(const Arguments& args, const Dims& dims, const Tensor& result, Reduce reduce) {
  const Tensor self = converted(args.tensor("self"), at_least_float(stated_dtype(args)));
  if (is_complex(self.dtype())) {
    Lanes<Complex>(self, dims).reduce_into(result, reduce);
  } else {
    Lanes<double>(self, dims).reduce_into(result, reduce);
  }
}

std::vector<DType> inexact_result(DType dtype, const Arguments& /*args*/) {
  require_inexact(dtype);
  return {dtype};
}

std::vector<DType> real_result(DType dtype, const Arguments& /*args*/) {
  require_inexact(dtype);
  return {real_dtype(dtype)};
}

void average_lanes(const Arguments& args, const Dims& dims, Results results) {
  reduce_inexact(args, dims, results.back(), [](auto lane) { return Moments(lane).mean; });
}

// Gives the means too, if there is a second result.
template <bool kTakesRoot>
void spread_of_lanes(const Arguments& args, const Dims& dims, Results results) {
  const char* given = args.has("unbiased") ? "unbiased" : "correction";
  const double correction = args.has(given) ? args.real(given) : 1;
  reduce_inexact(args, dims, results[0], [&](auto lane) {
    const double freedom = std::max(0.0, static_cast<double>(lane.size()) - correction);
    const double variance = Moments(lane).squared_deviations / freedom;
    return kTakesRoot ? std::sqrt(variance) : variance;
  });
  if (results.size() > 1) average_lanes(args, dims, results);
}

void add_spread(OperatorRegistry& registry, const std::string& name, Reduction op) {
  const bool with_mean = name.ends_with("mean");
  op.dtypes = !with_mean ? real_result : +[](DType dtype, const Arguments& args) {
    return std::vector{real_result(dtype, args).front(), dtype};
  };
  op.want = {.dtypes = kFloats, .min_rank = 1, .min_size = 2, .domain = kSmall};
  op.pick_settings = [](Picked& call) { call.sometimes("unbiased", {false}); };
  add_reduction(registry, name + ".default", "unbiased: bool = True", "", op);
  add_reduction(registry, name + ".dim",
                "dim: int[1]?, unbiased: bool = True, keepdim: bool = False",
                with_mean ? "" : name + ".out", op);
  op.pick_settings = [](Picked& call) { call.usually("correction", 1, {0, {}, 0.5}); };
  add_reduction(registry, name + ".correction",
                "dim: int[1]? = None, *, correction: Scalar? = None, keepdim: bool = False",
                name + (with_mean ? ".correction_out(out0, out1)" : ".correction_out"), op,
                name.starts_with("var") ? Trait::Core : Trait::None);
}

void norm_of_lanes(const Arguments& args, const Dims& dims, Results results) {
  const char* given = args.has("ord") ? "ord" : "p";
  const double order = args.has(given) ? args.real(given) : 2;
  reduce_inexact(args, dims, results[0], [&](auto lane) { return vector_norm(lane, order); });
}

void add_vector_norms(OperatorRegistry& registry) {
  Reduction op{.dtypes = real_result,
               .kernel = norm_of_lanes,
               .want = {.dtypes = kFloats, .min_size = 1},
               .pick_settings = [](Picked& call) { call.sometimes("ord", {1, kInfinity, 3.0}); }};
  add_reduction(
      registry, "linalg_vector_norm.default",
      "ord: Scalar = 2, dim: int[1]? = None, keepdim: bool = False, *, dtype: dtype? = None",
      "linalg_vector_norm.out", op);
  op.want.dtypes = {};
  add_reduction(registry, "norm.Scalar", "p: Scalar = 2", "norm.Scalar_out", op);
  add_reduction(registry, "norm.ScalarOpt_dim", "p: Scalar?, dim: int[1], keepdim: bool = False",
                "norm.out", op);
}

}  // namespace

void add_statistics(OperatorRegistry& registry) {
  const Reduction mean{.dtypes = inexact_result,
                       .kernel = average_lanes,
                       .traits = Trait::Core | Trait::RelativeError,
                       .want = {.dtypes = kFloats, .min_size = 1}};
  add_reduction(registry, "mean.default", "*, dtype: dtype? = None", "mean.dtype_out", mean);
  add_reduction(registry, "mean.dim",
                "dim: int[1]?, keepdim: bool = False, *, dtype: dtype? = None", "mean.out", mean);
  for (const char* name : {"var", "var_mean"})
    add_spread(registry, name, {.kernel = spread_of_lanes<false>});
  for (const char* name : {"std", "std_mean"})
    add_spread(registry, name, {.kernel = spread_of_lanes<true>});
  add_vector_norms(registry);
  add_reduction(
      registry, "logsumexp.default", "dim: int[1], keepdim: bool = False", "logsumexp.out",
      {.dtypes = [](DType dtype, const Arguments&) { return std::vector{at_least_float(dtype)}; },
       .kernel =
           [](const Arguments& args, const Dims& dims, Results results) {
             if (is_complex(results[0].dtype())) throw Unsupported("no kernel for complex numbers");
             Lanes<double>(args.tensor("self"), dims).reduce_into(results[0], softmax_in_place);
           },
       .want = {.dtypes = kFloats, .min_size = 1}});
}

}  // namespace fxsmith::math
