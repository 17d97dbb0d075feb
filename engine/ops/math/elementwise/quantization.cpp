// The quantized_decomposed operators. PyTorch defines them through ordinary arithmetic, and the
// kernels take the same steps, because where a step rounds decides which integer comes out.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/math/families.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

constexpr DTypeSet kQuantizable{DType::F32, DType::F16, DType::BF16};

bool is_per_channel(const Arguments& args) { return args.has("axis"); }

void require_fitting_parameters(const Arguments& args) {
  for (const char* name : {"scale", "zero_point", "scales", "zero_points"}) {
    if (!args.has(name) || !args[name].is_tensor()) continue;
    const SymInt count = args.type(name).numel();
    const SymInt wanted = is_per_channel(args) ? args.type("input").size(args.integer("axis")) : 1;
    if (count != 1) require_size(count, wanted, fmt::format("the length of {}", name));
  }
}

// A number, or for each channel a tensor that broadcasts along the axis.
Value quantization_parameter(const Arguments& args, const std::string& name) {
  if (!is_per_channel(args)) return args.real(name);
  if (!args.has(name + "s")) return 0;
  const Tensor& given = args.tensor(name + "s");
  Shape shape(args.type("input").rank(), 1);
  shape.at(wrap_dim(args.integer("axis"), shape.size())) = given.numel();
  return given.to(given.dtype()).view(TensorType::contiguous(given.dtype(), to_sizes(shape)));
}

Value infer_quantize(const Arguments& args) {
  const TensorType& input = args.type("input");
  if (!kQuantizable.contains(input.dtype)) {
    throw InvalidCall(fmt::format("{} cannot be quantized", dtype_name(input.dtype)));
  }
  require_fitting_parameters(args);
  return type_like(input, args["dtype"].as<DType>());
}

void quantize(const Arguments& args, Results results) {
  const DType dtype = results[0].dtype();
  const double low = args.real("quant_min");
  const double high = args.real("quant_max");
  require(round_to(dtype, low) == low && round_to(dtype, high) == high,
          "quant_min and quant_max must fit the dtype");
  const Value scale = quantization_parameter(args, "scale");
  require(scale.is_tensor() || scale.real() != 0, "the scale is zero");
  const Value inverse =
      scale.is_tensor() ? args.call("aten.reciprocal.default", {scale}) : 1 / scale.real();
  Value value = args.call("aten.mul.Tensor", {args.tensor("input").to(DType::F32), inverse});
  value = args.call("aten.round.default", {value});
  value = args.call("aten.add.Tensor", {value, quantization_parameter(args, "zero_point")});
  results[0].copy_from(args.call("aten.clamp.default", {value, low, high}).as<Tensor>());
}

Value infer_dequantize(const Arguments& args) {
  require_fitting_parameters(args);
  return type_like(args.type("input"), args.optional<DType>("out_dtype").value_or(DType::F32));
}

void dequantize(const Arguments& args, Results results) {
  const Tensor& input = args.tensor("input");
  require(input.dtype() == args["dtype"].as<DType>(), "the input is not of the stated dtype");
  const Value steps =
      args.call("aten.sub.Tensor", {is_per_channel(args) ? input : input.to(results[0].dtype()),
                                    quantization_parameter(args, "zero_point")});
  results[0].copy_from(
      args.call("aten.mul.Tensor", {steps, quantization_parameter(args, "scale")}).as<Tensor>());
}

// The scale and zero point with which the steps span the input's values, and zero.
void choose_parameters(const Arguments& args, Results results) {
  const Tensor& input = args.tensor("input");
  require(input.numel() > 0, "the input is empty");
  double low = 0;
  double high = 0;
  for (const double value : input.elements<double>()) {
    low = smaller(low, value);
    high = larger(high, value);
  }
  const double least = args.real("quant_min");
  const double most = args.real("quant_max");
  require(least < most, "quant_min must be less than quant_max");
  const double step = round_to(input.dtype(), round_to(input.dtype(), high - low) / (most - least));
  const double scale = larger(step, round_to(DType::F32, args.real("eps")));
  const double zero_point = least - std::nearbyint(round_to(DType::F32, low / scale));
  results[0].assign<double>({scale});
  results[1].assign<double>({std::clamp(zero_point, least, most)});
}

void pick_quantization(Picked& call, bool quantizes, bool per_channel) {
  Choices& choices = call.choices();
  const Operand input = call.tensor(
      "input", {.dtypes = quantizes ? DTypeSet{DType::F32} : DTypeSet{DType::I8, DType::U8},
                .min_rank = per_channel ? 1U : 0U,
                .min_size = per_channel ? 1 : 0,
                .dynamic = !per_channel});
  const DType dtype = quantizes ? choices.one_of({DType::I8, DType::U8}) : input.dtype();
  const int64_t low = dtype == DType::I8 ? -128 : 0;
  const auto scale = [&] { return choices.one_of({0.125, 0.05, 0.02, 1.0}); };
  const auto zero_point = [&] { return low + choices.one_of({128, 125, 1, 133}); };
  if (per_channel) {
    const size_t axis = choices.index(input.rank());
    const int64_t channels = input.shape()[axis];
    std::vector<double> scales;
    std::vector<int64_t> zero_points;
    for (int64_t channel = 0; channel < channels; ++channel) {
      scales.push_back(scale());
      zero_points.push_back(zero_point());
    }
    call.set("scales", call.picker().constant(Tensor::of(DType::F32, {channels}, scales)).ref);
    call.set("zero_points",
             call.picker().constant(Tensor::of(DType::I64, {channels}, zero_points)).ref);
    call.set("axis", axis);
  } else {
    call.set("scale", scale());
    call.set("zero_point", zero_point());
  }
  call.set("quant_min", low + (call.picker().unusual() ? 1 : 0));
  call.set("quant_max", low + 255);
  call.set("dtype", dtype);
  if (!quantizes) call.sometimes("out_dtype", {DType::F32, DType::F16});
}

void add_quantization_pair(OperatorRegistry& registry, const std::string& overload,
                           const std::string& parameters, const std::string& out) {
  const bool per_channel = overload.starts_with("channel");
  for (const bool quantizes : {true, false}) {
    const std::string name =
        fmt::format("quantized_decomposed.{}quantize_per_", quantizes ? "" : "de");
    OperatorRecord record{
        .name = name + overload,
        .schema = fmt::format(fmt::runtime("input: Tensor, " + parameters), quantizes ? "" : "?") +
                  (quantizes ? ", dtype: dtype" : ", dtype: dtype, *, out_dtype: dtype? = None"),
        .traits = Trait::Core | (quantizes ? Trait::Discontinuous : Trait::RelativeError),
        .infer = quantizes ? infer_quantize : infer_dequantize,
        .kernel = quantizes ? quantize : dequantize,
        .out = out.empty() ? "" : name + out};
    if (overload.ends_with("default")) {
      record.pick = picking([=](Picked& call) { pick_quantization(call, quantizes, per_channel); });
    }
    registry.add(std::move(record));
  }
}

}  // namespace

void add_quantization(OperatorRegistry& registry) {
  const std::string bounds = ", quant_min: int, quant_max: int";
  const std::string tensors = "scale: Tensor, zero_point: Tensor";
  add_quantization_pair(registry, "tensor.default", "scale: float, zero_point: int" + bounds,
                        "tensor.out");
  add_quantization_pair(registry, "tensor.tensor", tensors + bounds, "tensor.Tensor_out");
  add_quantization_pair(registry, "tensor.tensor2",
                        tensors + ", quant_min: Tensor, quant_max: Tensor", "");
  registry.add(
      {.name = "quantized_decomposed.choose_qparams.tensor",
       .schema = "input: Tensor" + bounds + ", eps: float, dtype: dtype",
       .traits = Trait::Core | Trait::Discontinuous,
       .infer =
           [](const Arguments&) {
             return Value::tuple({TensorType::contiguous(DType::F64, {1}),
                                  TensorType::contiguous(DType::I64, {1})});
           },
       .kernel = choose_parameters,
       .out = "quantized_decomposed.choose_qparams.Tensor_out(scale_out, zero_point_out)"});
  // Only dequantizing can do without zero points.
  add_quantization_pair(registry, "channel.default",
                        "scales: Tensor, zero_points: Tensor{}, axis: int" + bounds, "channel.out");
}

}  // namespace fxsmith::math
