#include <numbers>

#include "engine/ops/math/elementwise/elementwise.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

double soft_plus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }
double hard_sigmoid(double x) { return smaller(larger(x + 3, 0.0), 6.0) / 6; }

Formula choose_gelu(const Arguments& args) {
  if (args.text("approximate") == "none") {
    return {[](Reals x) { return x.a * (1 + std::erf(x.a / std::numbers::sqrt2)) / 2; }};
  }
  require(args.text("approximate") == "tanh", "approximate must be 'none' or 'tanh'");
  return {[](Reals x) {
    const double inner = std::sqrt(2 / std::numbers::pi) * (x.a + (0.044715 * x.a * x.a * x.a));
    return x.a * (1 + std::tanh(inner)) / 2;
  }};
}

Formula choose_logit(const Arguments& args) {
  const auto plain = [](Reals x) { return std::log(x.a / (1 - x.a)); };
  const auto clamped = [](Reals x) {
    const double chance = x.a < x.b ? x.b : x.a > 1 - x.b ? 1 - x.b : x.a;
    return std::log(chance / (1 - chance));
  };
  const bool clamps = args.has("eps") && args.real("eps") >= 0;
  return {.real = clamps ? +clamped : +plain, .promotion = Promotion::ToFloat};
}

void pick_bounds(Picked& call, DType dtype) {
  // Mostly ReLU6, which backends fuse.
  const bool relu6 = !call.picker().unusual();
  const int64_t low = relu6 || dtype == DType::U8 ? 0 : call.choices().between(-2, 1);
  const int64_t high = relu6 ? 6 : low + call.choices().between(1, 3);
  const auto spelt = [&](int64_t bound) {
    return is_floating(dtype) ? Value(static_cast<double>(bound)) : Value(bound);
  };
  call.set("min_val", spelt(low));
  call.set("max_val", spelt(high));
}

void add_piecewise_linear(OperatorRegistry& registry) {
  add_unary(registry, "relu",
            {.formula = on_reals([](auto x) { return x.a < 0 ? 0 : x.a; }).without_bool(),
             .traits = Trait::Core | Trait::Exact});
  add_unary(registry, "relu6",
            {.formula = on_reals([](auto x) {
                          return x.a < 0 ? 0 : x.a > 6 ? 6 : x.a;
                        }).without_bool(),
             .traits = Trait::Exact},
            "", Forms::InPlace);
  add_unary(
      registry, "hardtanh",
      {.formula = on_reals([](auto x) { return smaller(larger(x.a, x.b), x.c); }).without_bool(),
       .traits = Trait::Core | Trait::Exact,
       .pick_settings = pick_bounds},
      "min_val: Scalar = -1, max_val: Scalar = 1");
  add_unary(registry, "leaky_relu",
            {.formula = {[](Reals x) { return x.a > 0 ? x.a : x.a * x.b; }},
             .traits = Trait::Core,
             .dtypes = kFloats,
             .pick_settings = [](Picked& call,
                                 DType) { call.sometimes("negative_slope", {0.2, 0.0, 1, -0.5}); }},
            "negative_slope: Scalar = 0.01");
  add_unary(registry, "threshold",
            {.formula = on_reals([](auto x) { return x.a <= x.b ? x.c : x.a; }).without_bool(),
             .traits = kExactJump,
             .pick_settings =
                 [](Picked& call, DType dtype) {
                   call.set("threshold", call.choices().between(0, 1));
                   call.set("value", call.picker().scalar(dtype, kSmall));
                 }},
            "threshold: Scalar, value: Scalar");
  const auto add_shrink = [&](const char* name, double (*real)(Reals), Trait traits) {
    add_unary(registry, name,
              {.formula = {real},
               .traits = traits,
               .dtypes = kFloats,
               .pick_settings = [](Picked& call, DType) { call.sometimes("lambd", {0.25, 1}); }},
              "lambd: Scalar = 0.5", Forms::Out);
  };
  add_shrink("hardshrink", [](Reals x) { return std::abs(x.a) <= x.b ? 0 : x.a; }, kExactJump);
  add_shrink(
      "softshrink",
      [](Reals x) { return std::abs(x.a) <= x.b ? 0 : x.a - std::copysign(x.b, x.a); },
      Trait::None);
}

void add_smooth(OperatorRegistry& registry) {
  const auto add = [&](const char* name, double (*real)(Reals), Forms forms = Forms::Both) {
    add_unary(registry, name, {.formula = {real}, .dtypes = kFloats}, "", forms);
  };
  add_unary(registry, "silu",
            {.formula = analytic([](auto x) {
                          return x.a / (1.0 + std::exp(-x.a));
                        }).promoting(Promotion::Common),
             .dtypes = kFloats});
  add("mish", [](Reals x) { return x.a * std::tanh(soft_plus(x.a)); });
  add("hardsigmoid", [](Reals x) { return hard_sigmoid(x.a); });
  add("hardswish", [](Reals x) { return x.a * hard_sigmoid(x.a); });
  add("log_sigmoid", [](Reals x) { return -soft_plus(-x.a); }, Forms::Out);
  add(
      "selu",
      [](Reals x) {
        return 1.0507009873554805 * (x.a > 0 ? x.a : 1.6732632423543772 * std::expm1(x.a));
      },
      Forms::InPlace);
  add_unary(registry, "gelu",
            {.choose = choose_gelu,
             .traits = Trait::Core,
             .dtypes = kFloats,
             .pick_settings = [](Picked& call, DType) { call.sometimes("approximate", {"tanh"}); }},
            "*, approximate: str = 'none'");
  add_unary(
      registry, "elu",
      {.formula = {[](Reals x) { return x.c * (x.a > 0 ? x.a : x.b * std::expm1(x.a * x.d)); }},
       .traits = Trait::Core,
       .dtypes = kFloats,
       .pick_settings =
           [](Picked& call, DType) {
             for (const char* name : {"alpha", "scale", "input_scale"})
               call.sometimes(name, {0.5, 2});
           }},
      "alpha: Scalar = 1, scale: Scalar = 1, input_scale: Scalar = 1");
  add_unary(registry, "celu",
            {.formula = {[](Reals x) { return x.a > 0 ? x.a : x.b * std::expm1(x.a / x.b); }},
             .dtypes = kFloats,
             .pick_settings = [](Picked& call, DType) { call.sometimes("alpha", {0.5, 2}); }},
            "alpha: Scalar = 1.0");
  add_unary(
      registry, "softplus",
      {.formula = {[](Reals x) { return x.a * x.b > x.c ? x.a : soft_plus(x.a * x.b) / x.b; }},
       .dtypes = kFloats,
       .pick_settings = [](Picked& call, DType) { call.sometimes("beta", {0.5, 2}); }},
      "beta: Scalar = 1, threshold: Scalar = 20", Forms::Out);
  add_unary(registry, "logit",
            {.choose = choose_logit,
             .dtypes = kFloats,
             .domains = {Domain{.low = 0.05, .high = 0.95}},
             .pick_settings = [](Picked& call, DType) { call.sometimes("eps", {0.25}); }},
            "eps: float? = None");
}

Value prelu(const Arguments& args) {
  const TensorType& self = args.type("self");
  const TensorType& weight = args.type("weight");
  require_same_dtype(self, weight);
  require_rank(weight, 0, 1, "weight");
  if (weight.numel() != 1) {
    require_size(weight.numel(), self.rank() > 1 ? self.sizes[1] : 1, "the number of weights");
  }
  Sizes per_channel(self.rank(), 1);
  if (self.rank() > 1) per_channel[1] = weight.numel();
  const Value slopes = args.call("aten.reshape.default", {args["weight"], per_channel});
  return args.call("aten._prelu_kernel.default", {args["self"], slopes});
}

Value gated_linear_unit(const Arguments& args) {
  const SymInt& size = args.type("self").size(args.integer("dim"));
  require_floating(args.type("self").dtype);
  require_size(floor_mod(size, 2), 0, "the remainder of halving the dimension");
  const SymInt half = floor_div(size, 2);
  const Value values = args.call("aten.slice.Tensor", {args["self"], args["dim"], 0, half});
  const Value gates = args.call("aten.slice.Tensor", {args["self"], args["dim"], half, size});
  return args.call("aten.mul.Tensor", {values, args.call("aten.sigmoid.default", {gates})});
}

void pick_gated_linear_unit(Picked& call) {
  Shape shape = call.picker().shape(1 + call.choices().index(4), 1);
  shape[call.dim("dim", shape.size())] *= 2;
  call.tensor("self", {.dtypes = kFloats, .sizes = to_sizes(shape)});
}

}  // namespace

void add_activations(OperatorRegistry& registry) {
  add_piecewise_linear(registry);
  add_smooth(registry);
  add_elementwise(registry, {"_prelu_kernel.default", "self: Tensor, weight: Tensor"},
                  {.formula = {[](Reals x) { return x.a > 0 ? x.a : x.a * x.b; }},
                   .operands = 2,
                   .dtypes = {}});
  add_composite(registry,
                {.name = "aten.prelu.default",
                 .schema = "self: Tensor, weight: Tensor",
                 .pick = picking([](Picked& call) {
                   const Operand self =
                       call.tensor("self", {.dtypes = kFloats, .min_rank = 2, .min_size = 1});
                   call.weight("weight", self.dtype(),
                               {call.choices().chance(0.5) ? self.shape()[1] : 1});
                 })},
                prelu);
  add_composite(registry,
                {.name = "aten.glu.default",
                 .schema = "self: Tensor, dim: int = -1",
                 .pick = picking(pick_gated_linear_unit),
                 .out = "aten.glu.out"},
                gated_linear_unit);
}

}  // namespace fxsmith::math
