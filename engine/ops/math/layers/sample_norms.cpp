// Normalization within each sample: by layer, by root mean square and by group.
#include <numeric>

#include "engine/ops/math/layers/normalizing.h"
#include "engine/ops/math/layers/spatial.h"

namespace fxsmith::math {
namespace {

Dims normalized_dims(const Arguments& args) {
  const TensorType& input = args.type("input");
  require_floating(input.dtype);
  const Sizes sizes = args.sizes("normalized_shape");
  require(!sizes.empty(), "normalized_shape is empty");
  require_rank(input, sizes.size(), SIZE_MAX, "input");
  require(std::ranges::equal(std::span(input.sizes).last(sizes.size()), sizes, may_equal),
          "the input does not end in normalized_shape");
  for (const char* name : {"weight", "bias"}) {
    require(!args.has(name) || std::ranges::equal(args.type(name).sizes, sizes, may_equal),
            "weight and bias must have normalized_shape");
  }
  return dims_from(input.rank() - sizes.size(), input.rank());
}

Value infer_layer_norm(const Arguments& args) {
  const TensorType& input = args.type("input");
  const TensorType statistic = reduced_type(input.dtype, input.sizes, normalized_dims(args), true);
  return Value::tuple({TensorType::contiguous(input.dtype, input.sizes), statistic, statistic});
}

void layer_norm(const Arguments& args, Results results) {
  Lanes<double> lanes(args.tensor("input"), normalized_dims(args));
  if (results.back().numel() == 0) return;
  const Statistics statistics = Statistics::of(lanes);
  normalize(args, lanes, statistics, args.real("eps"), [](size_t, size_t i) { return i; });
  lanes.store(results[0]);
  store_statistics(statistics, args.real("eps"), results);
}

void rms_norm(const Arguments& args, Results results) {
  Lanes<double> lanes(args.tensor("input"), normalized_dims(args));
  if (results[0].numel() == 0) return;
  Statistics statistics = Statistics::of(lanes);
  for (size_t lane = 0; lane < lanes.count(); ++lane) {
    statistics.variances[lane] += std::pow(std::exchange(statistics.means[lane], 0), 2);
  }
  const double eps =
      args.has("eps") ? args.real("eps") : epsilon(working_dtype(results[0].dtype()));
  normalize(args, lanes, statistics, eps, [](size_t, size_t i) { return i; });
  lanes.store(results[0]);
}

// The call of most models: export leaves out eps and any absent weights at the end. So small an
// eps needs values that differ.
Operand pick_customary_input(Picked& call, size_t min_rank) {
  return call.tensor("input", {.dtypes = kWideFloats,
                               .min_rank = min_rank,
                               .max_rank = 3,
                               .min_size = 2,
                               .domain = {.low = -4, .high = 4, .distinct = true},
                               .contiguous = true});
}

void pick_customary_affine(Picked& call, DType dtype, int64_t size) {
  const size_t count = 2 - call.choices().index(3);
  if (count > 0) call.weight("weight", dtype, {size});
  if (count > 1) call.weight("bias", dtype, {size});
}

void pick_layer_norm(Picked& call, bool has_bias) {
  const Operand input =
      call.tensor("input", {.dtypes = kWideFloats, .min_rank = 1, .min_size = 1, .domain = kSmall});
  const Shape shape =
      last_sizes(input.example, input.rank() > 1 && call.picker().unusual() ? 2 : 1);
  call.set("normalized_shape", shape);
  call.optional_weight("weight", input.dtype(), to_sizes(shape));
  if (has_bias) call.optional_weight("bias", input.dtype(), to_sizes(shape));
  pick_eps(call);
}

// The one gradient here: it shows what becomes of results that a call leaves out.
Value layer_norm_gradients(const Arguments& args) {
  const size_t rank = args.type("input").rank();
  const size_t outer = rank - normalized_dims(args).size();
  Shape dims(rank);
  std::iota(dims.begin(), dims.end(), 0);
  const auto split = dims.begin() + static_cast<std::ptrdiff_t>(outer);
  const auto mul = [&](const Value& a, const Value& b) {
    return args.call("aten.mul.Tensor", {a, b});
  };
  const auto sub = [&](const Value& a, const Value& b) {
    return args.call("aten.sub.Tensor", {a, b});
  };
  const auto mean = [&](const Value& a) {
    return args.call("aten.mean.dim", {a, Shape(split, dims.end()), true});
  };
  const auto total = [&](const Value& a) {
    return outer == 0 ? a : args.call("aten.sum.dim_IntList", {a, Shape(dims.begin(), split)});
  };
  const Value normed = mul(sub(args["input"], args["mean"]), args["rstd"]);
  const Value scaled =
      args.has("weight") ? mul(args["grad_out"], args["weight"]) : args["grad_out"];
  std::vector<Value> gradients{
      mul(sub(sub(scaled, mean(scaled)), mul(normed, mean(mul(scaled, normed)))), args["rstd"]),
      args.has("weight") ? total(mul(args["grad_out"], normed)) : Value(),
      args.has("bias") ? total(args["grad_out"]) : Value()};
  const std::vector<Value>& wanted = args["output_mask"].items();
  require(wanted.size() == gradients.size(), "output_mask must have three flags");
  for (size_t i = 0; i < gradients.size(); ++i) {
    gradients[i] = wanted[i].real() == 0 || gradients[i].is_none()
                       ? Value()
                       : args.call("aten._to_copy.default", {gradients[i]},
                                   {{"dtype", args.type("input").dtype}});
  }
  return Value::tuple(std::move(gradients));
}

void add_layer_norms(OperatorRegistry& registry) {
  add_composite(
      registry,
      {.name = "aten.native_layer_norm_backward.default",
       .schema = "grad_out: Tensor, input: Tensor, normalized_shape: int[], mean: Tensor, "
                 "rstd: Tensor, weight: Tensor?, bias: Tensor?, output_mask: bool[]",
       .traits = Trait::Core | Trait::LooseLayout,
       .out = "aten.native_layer_norm_backward.out(out0, out1, out2)"},
      layer_norm_gradients);
  const std::string head = "input: Tensor, normalized_shape: int[], ";
  registry.add({.name = "aten.native_layer_norm.default",
                .schema = head + "weight: Tensor?, bias: Tensor?, eps: float",
                .traits = Trait::Core,
                .infer = infer_layer_norm,
                .kernel = layer_norm,
                .pick = picking([](Picked& call) { pick_layer_norm(call, true); }),
                .out = "aten.native_layer_norm.out(out0, out1, out2)"});
  registry.add({.name = "aten.layer_norm.default",
                .schema = head + "weight: Tensor? = None, bias: Tensor? = None, eps: float = "
                                 "1e-05, cudnn_enable: bool = True",
                .infer = [](const Arguments& args) { return infer_layer_norm(args).items()[0]; },
                .kernel = layer_norm,
                .pick = picking([](Picked& call) {
                  if (call.choices().chance(0.5)) {
                    pick_layer_norm(call, true);
                    return;
                  }
                  const Operand input = pick_customary_input(call, 1);
                  call.set("normalized_shape", last_sizes(input.example, 1));
                  pick_customary_affine(call, input.dtype(), input.shape().back());
                })});
  registry.add({.name = "aten.rms_norm.default",
                .schema = head + "weight: Tensor? = None, eps: float? = None",
                .infer = [](const Arguments& args) -> Value {
                  if (is_complex(args.type("input").dtype)) throw Unsupported("it is complex");
                  normalized_dims(args);
                  const TensorType& input = args.type("input");
                  return TensorType::dense(input.dtype, input.sizes, suggested_format(input));
                },
                .kernel = rms_norm,
                .pick = picking([](Picked& call) { pick_layer_norm(call, false); })});
}

SymInt group_count(const Arguments& args) {
  return args.size(args.has("group") ? "group" : "num_groups");
}

Value infer_group_norm(const Arguments& args) {
  const TensorType& input = args.type("input");
  require_floating(input.dtype);
  require_rank(input, 2, SIZE_MAX, "input");
  require_per_channel(args, input.sizes[1]);
  require_at_least(group_count(args), 1, "the number of groups");
  require_size(floor_mod(input.sizes[1], group_count(args)), 0,
               "the remainder of dividing the channels into groups");
  if (args.has("N")) {
    require_size(args.size("N"), input.sizes[0], "N");
    require_size(args.size("N") * args.size("C") * args.size("HxW"), input.numel(), "N * C * HxW");
  }
  const TensorType statistic =
      TensorType::contiguous(input.dtype, {input.sizes[0], group_count(args)});
  return Value::tuple({TensorType::contiguous(input.dtype, input.sizes), statistic, statistic});
}

void normalize_groups(const Arguments& args, Results results) {
  const Tensor& input = args.tensor("input");
  if (input.numel() == 0) return;
  const int64_t count = input.size(0) * group_count(args).value();
  const Tensor grouped =
      input.to(DType::F64).view(TensorType::contiguous(DType::F64, {count, input.numel() / count}));
  Lanes<double> lanes(grouped, {1});
  const Statistics statistics = Statistics::of(lanes);
  const auto channels = static_cast<size_t>(input.size(1));
  const auto area = static_cast<size_t>(input.numel() / input.size(0)) / channels;
  normalize(args, lanes, statistics, args.real("eps"),
            [&](size_t lane, size_t i) { return ((lane * lanes.length()) + i) / area % channels; });
  lanes.store(grouped);
  results[0].assign(grouped.elements<double>());
  store_statistics(statistics, args.real("eps"), results);
}

void pick_group_norm(Picked& call, bool native) {
  if (!native && call.choices().chance(0.5)) {
    const Operand input = pick_customary_input(call, 3);
    call.set("num_groups", call.choices().one_of<int64_t>({1, input.shape()[1]}));
    pick_customary_affine(call, input.dtype(), input.shape()[1]);
    return;
  }
  const Operand input = call.tensor(
      "input",
      {.dtypes = kWideFloats, .min_rank = 3, .min_size = 2, .domain = kSmall, .contiguous = true});
  const int64_t channels = input.shape()[1];
  call.set(native ? "group" : "num_groups",
           call.choices().one_of<int64_t>({1, channels, channels % 2 == 0 ? 2 : 1}));
  pick_affine(call, input.dtype(), {channels});
  pick_eps(call);
  if (!native) return;
  call.set("N", input.shape()[0]);
  call.set("C", channels);
  call.set("HxW", input.example.numel() / input.shape()[0] / channels);
}

// The CPU kernel keeps channels-last, and fake tensors do not.
void add_group_norms(OperatorRegistry& registry) {
  registry.add({.name = "aten.native_group_norm.default",
                .schema = "input: Tensor, weight: Tensor?, bias: Tensor?, N: int, C: int, HxW: "
                          "int, group: int, eps: float",
                .traits = Trait::Core | Trait::LooseLayout,
                .infer = infer_group_norm,
                .kernel = normalize_groups,
                .pick = picking([](Picked& call) { pick_group_norm(call, true); }),
                .out = "aten.native_group_norm.out(out0, out1, out2)"});
  registry.add({.name = "aten.group_norm.default",
                .schema = "input: Tensor, num_groups: int, weight: Tensor? = None, bias: Tensor? = "
                          "None, eps: float = 1e-05, cudnn_enabled: bool = True",
                .traits = Trait::LooseLayout,
                .infer = [](const Arguments& args) { return infer_group_norm(args).items()[0]; },
                .kernel = normalize_groups,
                .pick = picking([](Picked& call) { pick_group_norm(call, false); })});
}

}  // namespace

void add_sample_norms(OperatorRegistry& registry) {
  add_layer_norms(registry);
  add_group_norms(registry);
}

}  // namespace fxsmith::math
