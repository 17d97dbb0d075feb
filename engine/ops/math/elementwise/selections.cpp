// Operators whose every result is an element of one operand or another.
#include "engine/ops/math/elementwise/elementwise.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

Formula maximum() {
  return on_reals([](auto x) { return larger(x.a, x.b); });
}
Formula minimum() {
  return on_reals([](auto x) { return smaller(x.a, x.b); });
}

void add_extremes(OperatorRegistry& registry) {
  const auto extreme = [](const Formula& formula, Trait traits) {
    return Elementwise{.formula = formula, .traits = traits | Trait::Exact, .operands = 2};
  };
  add_binary(registry, "maximum", extreme(maximum(), Trait::Core), Forms::Out);
  add_binary(registry, "minimum", extreme(minimum(), Trait::Core), Forms::Out);
  add_binary(
      registry, "fmax",
      extreme(on_reals([](auto x) { return is_nan(x.b) || x.a > x.b ? x.a : x.b; }), Trait::Core),
      Forms::Out);
  add_binary(
      registry, "fmin",
      extreme(on_reals([](auto x) { return is_nan(x.b) || x.a < x.b ? x.a : x.b; }), Trait::Core),
      Forms::Out);
  for (const std::string side : {"min", "max"}) {
    const bool is_min = side == "min";
    add_elementwise(registry, {side + ".other", "self: Tensor, other: Tensor", side + ".out"},
                    extreme(is_min ? minimum() : maximum(), Trait::None));
    const std::string name = "clamp_" + side;
    const Elementwise clamp = extreme(is_min ? maximum() : minimum(), Trait::None);
    add_unary(registry, name, clamp, side + ": Scalar");
    add_elementwise(registry,
                    {name + ".Tensor", "self: Tensor, " + side + ": Tensor", name + ".Tensor_out",
                     name + "_.Tensor"},
                    clamp);
  }
}

Formula choose_clamp(const Arguments& args) {
  require(args.has("min") || args.has("max"), "one of min and max must be given");
  if (!args.has("max")) return maximum();
  if (!args.has("min")) return on_reals([](auto x) { return smaller(x.a, x.c); });
  return on_reals([](auto x) { return smaller(larger(x.a, x.b), x.c); });
}

void pick_clamp_by_numbers(Picked& call) {
  const DType dtype = call.tensor("self", {.dtypes = kNumbers, .dynamic = true}).dtype();
  Value low = call.picker().scalar(call.picker().unusual() ? DType::F32 : dtype, kSmall);
  Value high = call.picker().scalar(dtype, kSmall);
  if (low.real() > high.real() && !call.picker().unusual()) std::swap(low, high);
  if (call.picker().unusual()) (call.choices().chance(0.5) ? low : high) = Value();
  call.set("min", low);
  call.set("max", high);
}

void add_clamps(OperatorRegistry& registry) {
  for (const std::string name : {"clamp", "clip"}) {
    Elementwise op{.choose = choose_clamp,
                   .traits = name == "clamp" ? Trait::Core | Trait::Exact : Trait::Exact,
                   .operands = 3};
    add_elementwise(registry,
                    {name + ".Tensor", "self: Tensor, min: Tensor? = None, max: Tensor? = None",
                     name + ".Tensor_out", name + "_.Tensor"},
                    op);
    op.pick = pick_clamp_by_numbers;
    add_unary(registry, name, op, "min: Scalar? = None, max: Scalar? = None");
  }
}

void select_elements(const Value& condition, const Value& chosen, const Value& other,
                     const Tensor& result) {
  const std::array operands{condition, chosen, other};
  apply_formula(on_all([](auto x) { return x.a != decltype(x.a){} ? x.b : x.c; }), operands,
                operands.size(), result.dtype(), result);
}

Value infer_where(const Arguments& args) {
  const TensorType& condition = args.type("condition");
  require(condition.dtype == DType::Bool || condition.dtype == DType::U8,
          "the condition must be bool");
  const DType dtype = result_dtype(std::span(args.values()).subspan(1));
  // The condition is never converted.
  TensorType unconverted = condition;
  unconverted.dtype = dtype;
  return elementwise_type(dtype, std::array{Value(unconverted), args["self"], args["other"]},
                          dtype);
}

void pick_where(Picked& call, bool self_is_tensor, bool other_is_tensor) {
  Picker& picker = call.picker();
  Want want{.dynamic = true};
  DType dtype = DType::F32;
  const auto pick_branch = [&](const char* name) {
    const Operand branch = call.tensor(name, want);
    dtype = branch.dtype();
    if (!want.broadcast_to) want.broadcast_to = branch.type.sizes;
    if (!picker.unusual()) want.dtypes = {dtype};
  };
  if (self_is_tensor) pick_branch("self");
  if (other_is_tensor) pick_branch("other");
  if (!self_is_tensor) call.set("self", picker.scalar(dtype, kSmall));
  if (!other_is_tensor) call.set("other", picker.scalar(dtype, kSmall));
  want.dtypes = kBool;
  want.may_grow = want.broadcast_to && picker.unusual();
  call.tensor("condition", want);
}

void add_where(OperatorRegistry& registry, const std::string& overload, bool self_is_tensor,
               bool other_is_tensor) {
  const auto type = [](bool is_tensor) { return std::string(is_tensor ? "Tensor" : "Scalar"); };
  const bool core = self_is_tensor && other_is_tensor;
  registry.add(
      {.name = "aten.where." + overload,
       .schema =
           "condition: Tensor, self: " + type(self_is_tensor) + ", other: " + type(other_is_tensor),
       .traits = core ? Trait::Core | Trait::Exact : Trait::Exact,
       .infer = infer_where,
       .kernel =
           [](const Arguments& args, Results results) {
             select_elements(args["condition"], args["self"], args["other"], results[0]);
           },
       .pick = picking([=](Picked& call) { pick_where(call, self_is_tensor, other_is_tensor); }),
       .out = core ? "aten.where.self_out" : ""});
}

Value infer_masked_fill(const Arguments& args) {
  require(args.type("mask").dtype == DType::Bool, "the mask must be bool");
  if (args["value"].is_tensor()) require_rank(args.type("value"), 0, 0, "value");
  const TensorType& self = args.type("self");
  return TensorType::contiguous(self.dtype, broadcast_sizes(self.sizes, args.type("mask").sizes));
}

void add_masked_fill(OperatorRegistry& registry, const std::string& value) {
  registry.add({.name = "aten.masked_fill." + value,
                .schema = "self: Tensor, mask: Tensor, value: " + value,
                .traits = Trait::Exact,
                .infer = infer_masked_fill,
                .kernel =
                    [](const Arguments& args, Results results) {
                      select_elements(args["mask"], args["value"], args["self"], results[0]);
                    },
                .pick = picking([by_tensor = value == "Tensor"](Picked& call) {
                  const Operand self = call.tensor("self", {.dynamic = true});
                  call.tensor("mask",
                              {.dtypes = kBool, .broadcast_to = self.type.sizes, .dynamic = true});
                  if (by_tensor) {
                    call.tensor("value", {.dtypes = {self.dtype()}, .sizes = Sizes{}});
                  } else {
                    call.set("value", call.picker().scalar(self.dtype(), kSmall));
                  }
                }),
                .out = "aten.masked_fill." + value + "_out",
                .in_place = "aten.masked_fill_." + value});
}

double largest_finite(DType dtype) {
  const int top_exponent = dtype == DType::F16 ? 15 : dtype == DType::F64 ? 1023 : 127;
  return std::ldexp(2 - epsilon(dtype), top_exponent);
}

void replace_non_finite(const Arguments& args, Results results) {
  const DType dtype = results[0].dtype();
  const double largest = largest_finite(real_dtype(dtype));
  const auto given = [&](const char* name, double otherwise) {
    return args.has(name) ? args[name] : Value(otherwise);
  };
  if (is_discrete(dtype)) return results[0].copy_from(args.tensor("self"));
  const std::array values{args["self"], given("nan", 0), given("posinf", largest),
                          given("neginf", -largest)};
  apply_formula({[](Reals x) {
                  return is_nan(x.a) ? x.b : !std::isinf(x.a) ? x.a : x.a > 0 ? x.c : x.d;
                }},
                values, values.size(), dtype, results[0]);
}

}  // namespace

void add_selections(OperatorRegistry& registry) {
  add_extremes(registry);
  add_clamps(registry);
  add_where(registry, "self", true, true);
  add_where(registry, "ScalarOther", true, false);
  add_where(registry, "ScalarSelf", false, true);
  add_where(registry, "Scalar", false, false);
  add_masked_fill(registry, "Scalar");
  add_masked_fill(registry, "Tensor");
  registry.add(
      {.name = "aten.nan_to_num.default",
       .schema = "self: Tensor, nan: float? = None, posinf: float? = None, neginf: float? = None",
       .traits = Trait::Exact,
       .infer = [](const Arguments& args) -> Value {
         return type_like(args.type("self"), args.type("self").dtype);
       },
       .kernel = replace_non_finite,
       .pick = picking([](Picked& call) {
         call.tensor("self", {.dtypes = kFloats, .dynamic = true});
         call.sometimes("nan", {1.0});
       }),
       .out = "aten.nan_to_num.out",
       .in_place = "aten.nan_to_num_.default"});
}

}  // namespace fxsmith::math
