// Operators that rework each lane of one dimension: running totals, differences and softmax.
#include <algorithm>
#include <numeric>

#include "engine/ops/math/reductions/reduction.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

constexpr int64_t kHighestDifference = 1024;  // Each order is a round of calls.

TensorType lanewise_type(const Arguments& args, DType dtype) {
  const TensorType& self = args.type("self");
  wrap_dim(args.integer("dim"), self.rank());
  return TensorType::contiguous(dtype, self.sizes);
}

template <bool kMultiplies>
void accumulate_lanes(const Arguments& args, Results results) {
  with_element_type(results[0].dtype(), [&]<class T>(T) {
    Lanes<T> lanes(converted(args.tensor("self"), results[0].dtype()), named_dims(args));
    lanes.for_each([](std::span<T> lane, size_t) {
      std::partial_sum(lane.begin(), lane.end(), lane.begin(), kMultiplies ? times<T> : plus<T>);
    });
    lanes.store(results[0]);
  });
}

void add_running_total(OperatorRegistry& registry, const std::string& name, Kernel kernel,
                       const Domain& domain) {
  registry.add({.name = name + ".default",
                .schema = "self: Tensor, dim: int, *, dtype: dtype? = None",
                .traits = Trait::Core,
                .infer = [](const Arguments& args) -> Value {
                  const DType dtype = stated_dtype(args);
                  return lanewise_type(args, args.has("dtype") ? dtype : accumulated_dtype(dtype));
                },
                .kernel = std::move(kernel),
                .pick = picking([domain](Picked& call) {
                  call.dim("dim", call.tensor("self", {.domain = domain, .dynamic = true}).rank());
                  call.sometimes("dtype", {DType::F32, DType::F64});
                }),
                .out = name + ".out",
                .in_place = name + "_.default"});
}

// Of equal values the last is taken, and a NaN stays.
template <bool kGreatest>
void track_extreme(const Arguments& args, Results results) {
  const Dims dims = named_dims(args);
  with_real_type(results[0].dtype(), [&]<class T>(T) {
    Lanes<T> lanes(args.tensor("self"), dims);
    std::vector<int64_t> indices;
    lanes.for_each([&](std::span<T> lane, size_t) {
      size_t best = 0;
      for (size_t i = 0; i < lane.size(); ++i) {
        if (is_nan(lane[i]) || (kGreatest ? lane[i] >= lane[best] : lane[i] <= lane[best]))
          best = i;
        lane[i] = lane[best];
        indices.push_back(static_cast<int64_t>(best));
      }
    });
    lanes.store(results[0]);
    moved_last(results[1], dims).assign(indices);
  });
}

void add_running_extreme(OperatorRegistry& registry, const std::string& name, Kernel kernel) {
  registry.add({.name = name + ".default",
                .schema = "self: Tensor, dim: int",
                .traits = Trait::Core | Trait::Exact | Trait::Discontinuous,
                .infer =
                    [](const Arguments& args) {
                      return Value::tuple({lanewise_type(args, args.type("self").dtype),
                                           lanewise_type(args, DType::I64)});
                    },
                .kernel = std::move(kernel),
                .out = name + ".out(values, indices)"});
}

Value differences(const Arguments& args) {
  const int64_t dim = args.integer("dim");
  const int64_t order = args.integer("n");
  require_rank(args.type("self"), 1, SIZE_MAX, "self");
  require_at_least(order, 0, "n");
  if (order == 0) return args.call("aten.clone.default", {args["self"]});
  std::vector<Value> parts;
  for (const char* name : {"prepend", "self", "append"}) {
    if (args.has(name)) parts.push_back(args[name]);
  }
  Value result =
      parts.size() == 1 ? parts[0] : args.call("aten.cat.default", {Value::list(parts), dim});
  const char* subtract =
      result.type().dtype == DType::Bool ? "aten.logical_xor.default" : "aten.sub.Tensor";
  if (order > kHighestDifference) throw Unsupported("the order of the difference is too high");
  for (int64_t step = 0; step < order && result.type().size(dim) != 0; ++step) {
    const SymInt size = result.type().size(dim);
    result = args.call(subtract, {args.call("aten.slice.Tensor", {result, dim, 1, size}),
                                  args.call("aten.slice.Tensor", {result, dim, 0, size - 1})});
  }
  return result;
}

bool widens_halves(const Arguments& args) {
  return args.has("half_to_float") && args.flag("half_to_float");
}

Value infer_softmax(const Arguments& args) {
  DType dtype = stated_dtype(args);
  if (widens_halves(args)) {
    require(dtype == DType::F16, "half_to_float is for float16 only");
    dtype = DType::F32;
  }
  if (args.type("self").numel() != 0) require_floating(dtype);
  return lanewise_type(args, dtype);
}

void plain_softmax(std::span<double> lane) { softmax_in_place(lane); }

// A lane that is masked out altogether gives zeros, not NaN.
void safe_softmax(std::span<double> lane) {
  if (softmax_in_place(lane) == -kInfinity) std::ranges::fill(lane, 0.0);
}

void log_softmax(std::span<double> lane) {
  const double peak = std::accumulate(lane.begin(), lane.end(), -kInfinity, larger<double>);
  double total = 0;
  for (double& value : lane) total += std::exp(value -= peak);
  for (double& value : lane) value -= std::log(total);
}

void add_softmax(OperatorRegistry& registry, const std::string& name, const std::string& out,
                 void (*function)(std::span<double>)) {
  const bool core = out.ends_with(".out");
  registry.add(
      {.name = name,
       .schema = core ? "self: Tensor, dim: int, half_to_float: bool"
                      : "self: Tensor, dim: int, dtype: dtype? = None",
       .traits = core ? Trait::Core : Trait::None,
       .infer = infer_softmax,
       .kernel =
           [function](const Arguments& args, Results results) {
             if (widens_halves(args)) throw Unsupported("half_to_float does not run on a CPU");
             Lanes<double> lanes(converted(args.tensor("self"), results[0].dtype()),
                                 named_dims(args));
             lanes.for_each([&](std::span<double> lane, size_t) { function(lane); });
             lanes.store(results[0]);
           },
       .pick = picking([core](Picked& call) {
         call.dim(
             "dim",
             call.tensor("self", {.dtypes = kFloats, .domain = kSmall, .dynamic = true}).rank());
         if (core) return call.set("half_to_float", false);
         call.sometimes("dtype", {DType::F32, DType::F64});
       }),
       .out = out});
}

}  // namespace

void add_scans(OperatorRegistry& registry) {
  add_running_total(registry, "aten.cumsum", accumulate_lanes<false>, {});
  add_running_total(registry, "aten.cumprod", accumulate_lanes<true>, {.low = -2, .high = 2});
  add_running_extreme(registry, "aten.cummax", track_extreme<true>);
  add_running_extreme(registry, "aten.cummin", track_extreme<false>);
  add_composite(registry,
                {.name = "aten.diff.default",
                 .schema = "self: Tensor, n: int = 1, dim: int = -1, prepend: Tensor? = None, "
                           "append: Tensor? = None",
                 .out = "aten.diff.out"},
                differences);
  add_softmax(registry, "aten._softmax.default", "aten._softmax.out", plain_softmax);
  add_softmax(registry, "aten._log_softmax.default", "aten._log_softmax.out", log_softmax);
  add_softmax(registry, "aten.softmax.int", "aten.softmax.int_out", plain_softmax);
  add_softmax(registry, "aten.log_softmax.int", "aten.log_softmax.int_out", log_softmax);
  add_softmax(registry, "aten._safe_softmax.default", "", safe_softmax);
}

}  // namespace fxsmith::math
