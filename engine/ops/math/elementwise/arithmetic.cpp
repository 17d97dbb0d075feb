// Sums, products, quotients and powers of two or three operands.
#include "engine/ops/math/elementwise/elementwise.h"
#include "engine/ops/math/promotion.h"

namespace fxsmith::math {
namespace {

constexpr const char* kOperands = "self: Operand, other: Operand";
constexpr const char* kWithScalar = "self: Tensor, other: Scalar";

bool is_bool_operand(const Value& operand) {
  return operand.is_tensor() ? operand.type().dtype == DType::Bool : operand.is<bool>();
}

void require_fitting_alpha(const Arguments& args) {
  const Category operands = category(result_dtype(std::span(args.values()).first(2)));
  const Category alpha = category(result_dtype(std::span(&args["alpha"], 1)));
  require(alpha <= std::max(operands, Category::Integer),
          "alpha is of a higher category than the operands");
}

Formula choose_sum(const Arguments& args) {
  require_fitting_alpha(args);
  Formula sum = wrapping([](auto x) { return x.a + (x.c * x.b); });
  // A complex product by 1 would turn infinities into NaN.
  if (args["alpha"] == Value(1)) sum.complex = [](Complexes x) { return x.a + x.b; };
  return sum;
}

void require_subtractable(const Arguments& args) {
  require(!is_bool_operand(args["self"]) && !is_bool_operand(args["other"]),
          "bool cannot be subtracted");
  require_fitting_alpha(args);
}

void pick_alpha(Picked& call, DType dtype) {
  if (dtype != DType::Bool && call.picker().unusual()) {
    call.set("alpha", call.picker().scalar(is_floating(dtype) ? dtype : DType::U8, kSmall));
  }
}

void add_sums(OperatorRegistry& registry) {
  Elementwise op{.choose = choose_sum,
                 .traits = Trait::Core | Trait::RelativeError,
                 .operands = 2,
                 .pick_settings = pick_alpha};
  const std::string tensors = std::string(kOperands) + ", *, alpha: Scalar = 1";
  const std::string scalar = std::string(kWithScalar) + ", alpha: Scalar = 1";
  add_elementwise(registry, {"add.Tensor", tensors, "add.out", "add_.Tensor"}, op);
  add_elementwise(registry, {"add.Scalar", scalar, "add.Scalar_out", "add_.Scalar"}, op);
  op.choose = [](const Arguments& args) {
    require_subtractable(args);
    return wrapping([](auto x) { return x.a - (x.c * x.b); });
  };
  add_elementwise(registry, {"sub.Tensor", tensors, "sub.out", "sub_.Tensor"}, op);
  add_elementwise(registry, {"sub.Scalar", scalar, "sub.Scalar_out", "sub_.Scalar"}, op);
  op.choose = [](const Arguments& args) {
    require_subtractable(args);
    return wrapping([](auto x) { return x.b - (x.c * x.a); });
  };
  op.traits = Trait::RelativeError;
  add_elementwise(registry, {"rsub.Scalar", scalar, "rsub.Scalar_out"}, op);
  // The operands change places, and so does their say in the result's strides.
  add_composite(registry,
                {.name = "aten.rsub.Tensor",
                 .schema = "self: Tensor, other: Tensor, *, alpha: Scalar = 1",
                 .traits = Trait::RelativeError,
                 .out = "aten.rsub.Tensor_out"},
                [](const Arguments& args) {
                  return args.call("aten.sub.Tensor", {args["other"], args["self"]},
                                   {{"alpha", args["alpha"]}});
                });
}

int64_t truncated_quotient(Integers x) {
  require(x.b != 0, "integer division by zero");
  return x.b == -1 ? times<int64_t>(x.a, -1) : x.a / x.b;
}

int64_t truncated_remainder(Integers x) {
  require(x.b != 0, "integer division by zero");
  return x.b == -1 ? 0 : x.a % x.b;
}

// Whether flooring a quotient with this truncated remainder takes it one further down.
template <class T>
bool rounds_down(T remainder, T divisor) {
  return remainder != 0 && (remainder < 0) != (divisor < 0);
}

// Through the remainder, as Python does it, so that the two always agree.
double floored_quotient(Reals x) {
  if (x.b == 0) return x.a / x.b;
  const double remainder = std::fmod(x.a, x.b);
  const double quotient = ((x.a - remainder) / x.b) - (rounds_down(remainder, x.b) ? 1 : 0);
  return quotient == 0 ? std::copysign(0.0, x.a / x.b) : std::round(quotient);
}

Formula true_division() {
  return analytic([](auto x) { return x.a / x.b; });
}

Formula floor_division() {
  return {floored_quotient, [](Integers x) {
            return truncated_quotient(x) - (rounds_down(truncated_remainder(x), x.b) ? 1 : 0);
          }};
}

Formula choose_division(const Arguments& args) {
  if (!args.has("rounding_mode")) return true_division();
  if (args.text("rounding_mode") == "floor") return floor_division();
  require(args.text("rounding_mode") == "trunc", "rounding_mode must be None, 'trunc' or 'floor'");
  // The quotient is rounded to the working precision before it is truncated.
  if (result_dtype(std::span(args.values()).first(2)) == DType::F64) {
    return {[](Reals x) { return std::trunc(x.a / x.b); }};
  }
  return {[](Reals x) { return std::trunc(round_to(DType::F32, x.a / x.b)); }, truncated_quotient};
}

void add_quotients(OperatorRegistry& registry) {
  Elementwise op{.formula = true_division(),
                 .traits = Trait::Core | Trait::RelativeError,
                 .operands = 2,
                 .precise_number = true,
                 .domains = {kAnywhere, kDivisor}};
  add_elementwise(registry, {"div.Tensor", kOperands, "div.out", "div_.Tensor"}, op);
  add_elementwise(registry, {"div.Scalar", kWithScalar, "div.Scalar_out", "div_.Scalar"}, op);

  // A 16-bit quotient is rounded before or after it is made whole, as the kernel happens to do.
  op.dtypes = kIntegers | kWideFloats;
  op.formula = floor_division();
  op.traits = Trait::Discontinuous | kStepwise;
  add_elementwise(registry,
                  {"floor_divide.default", kOperands, "floor_divide.out", "floor_divide_.Tensor"},
                  op);
  add_elementwise(
      registry,
      {"floor_divide.Scalar", kWithScalar, "floor_divide.Scalar_out", "floor_divide_.Scalar"}, op);
  op.choose = choose_division;
  op.traits = Trait::Core | Trait::Discontinuous | kStepwise;
  op.pick_settings = [](Picked& call, DType) {
    call.usually("rounding_mode", "floor", {"trunc", {}});
  };
  const std::string mode = ", *, rounding_mode: str?";
  add_elementwise(registry,
                  {"div.Tensor_mode", kOperands + mode, "div.out_mode", "div_.Tensor_mode"}, op);
  add_elementwise(
      registry, {"div.Scalar_mode", kWithScalar + mode, "div.Scalar_mode_out", "div_.Scalar_mode"},
      op);
}

void add_remainders(OperatorRegistry& registry) {
  Elementwise op{.formula = {[](Reals x) { return std::fmod(x.a, x.b); }, truncated_remainder},
                 .traits = Trait::Core | Trait::Discontinuous,
                 .operands = 2,
                 .domains = {kAnywhere, kDivisor}};
  add_tensor_and_scalar(registry, "fmod", op);
  op.formula = {[](Reals x) {
                  const double remainder = std::fmod(x.a, x.b);
                  return rounds_down(remainder, x.b) ? remainder + x.b : remainder;
                },
                [](Integers x) {
                  const int64_t remainder = truncated_remainder(x);
                  return rounds_down(remainder, x.b) ? remainder + x.b : remainder;
                }};
  add_tensor_and_scalar(registry, "remainder", op);
  op.dtypes = {};
  add_elementwise(
      registry,
      {"remainder.Scalar_Tensor", "self: Scalar, other: Tensor", "remainder.Scalar_Tensor_out"},
      op);
}

int64_t integer_power(Integers x) {
  if (x.b < 0 && x.a != 1 && x.a != -1) return 0;
  int64_t power = 1;
  int64_t square = x.a;
  for (auto bits = static_cast<uint64_t>(x.b); bits != 0; bits >>= 1U) {
    if ((bits & 1U) != 0) power = times(power, square);
    square = times(square, square);
  }
  return power;
}

Formula power() {
  return {[](Reals x) { return std::pow(x.a, x.b); }, integer_power, integer_power,
          [](Complexes x) { return x.b == 0.0 ? 1.0 : std::pow(x.a, x.b); }};
}

Formula choose_power_by_number(const Arguments& args) {
  const Value& exponent = args["exponent"];
  require(
      !is_discrete(args.type("self").dtype) || !exponent.is<int64_t>() || exponent.integer() >= 0,
      "integers cannot be raised to a negative integer power");
  // Square roots differ from powers at -0 and at minus infinity.
  Formula formula = power();
  if (exponent == Value(0.5)) formula.real = [](Reals x) { return std::sqrt(x.a); };
  if (exponent == Value(-0.5)) formula.real = [](Reals x) { return 1 / std::sqrt(x.a); };
  return formula;
}

void pick_power_by_number(Picked& call) {
  if (call.picker().unusual()) {
    call.tensor("self", {.dtypes = kNumbers, .domain = {.low = 0.1, .high = 16}, .dynamic = true});
    call.set("exponent", call.choices().one_of({0.5, -0.5, -1.0, -2.0, 1.5}));
  } else {
    call.tensor("self", {.dtypes = kNumbers, .dynamic = true});
    call.set("exponent", call.choices().one_of<Value>({2, 2.0, 3, 3.0, 1, 0}));
  }
}

void add_powers(OperatorRegistry& registry) {
  Elementwise op{.formula = power(),
                 .traits = Trait::Core | Trait::RelativeError,
                 .operands = 2,
                 .domains = {Domain{.low = 0.1, .high = 8}, Domain{.low = -3, .high = 3}}};
  add_elementwise(registry,
                  {"pow.Tensor_Tensor", "self: Tensor, exponent: Tensor", "pow.Tensor_Tensor_out",
                   "pow_.Tensor"},
                  op);
  add_elementwise(registry, {"pow.Scalar", "self: Scalar, exponent: Tensor", "pow.Scalar_out"}, op);
  op.choose = choose_power_by_number;
  op.pick = pick_power_by_number;
  add_elementwise(registry,
                  {"pow.Tensor_Scalar", "self: Tensor, exponent: Scalar", "pow.Tensor_Scalar_out",
                   "pow_.Scalar"},
                  op);
}

void add_float_functions(OperatorRegistry& registry) {
  const auto of_floats = [](double (*real)(Reals), Trait traits, const Domain& second) {
    return Elementwise{.formula = {.real = real, .promotion = Promotion::ToFloat},
                       .traits = traits,
                       .operands = 2,
                       .dtypes = kFloats,
                       .domains = {kAnywhere, second}};
  };
  add_binary(registry, "atan2",
             of_floats([](Reals x) { return std::atan2(x.a, x.b); }, Trait::Core, kPositive));
  add_binary(registry, "hypot",
             of_floats([](Reals x) { return std::hypot(x.a, x.b); }, Trait::Core, kAnywhere));
  add_binary(registry, "logaddexp",
             of_floats(
                 [](Reals x) {
                   if (std::isinf(x.a) && x.a == x.b) return x.a;
                   return larger(x.a, x.b) + std::log1p(std::exp(-std::abs(x.a - x.b)));
                 },
                 kStepwise, kAnywhere),
             Forms::Out);
  const Elementwise copy_sign = of_floats([](Reals x) { return std::copysign(x.a, x.b); },
                                          Trait::Core | kExactJump | kStepwise, kDivisor);
  add_elementwise(
      registry,
      {"copysign.Tensor", "self: Tensor, other: Tensor", "copysign.out", "copysign_.Tensor"},
      copy_sign);
  add_elementwise(registry,
                  {"copysign.Scalar", kWithScalar, "copysign.Scalar_out", "copysign_.Scalar"},
                  copy_sign);
  add_elementwise(
      registry, {"xlogy.Tensor", "self: Tensor, other: Tensor", "xlogy.OutTensor", "xlogy_.Tensor"},
      of_floats([](Reals x) { return x.a == 0 && !is_nan(x.b) ? 0 : x.a * std::log(x.b); },
                kStepwise, kPositive));
}

void add_ternary(OperatorRegistry& registry) {
  Elementwise op{
      .formula = wrapping([](auto x) { return x.a + (x.d * x.b * x.c); }).without_bool(),
      .operands = 3,
      .dtypes = kFloats,
      .pick_settings = [](Picked& call, DType) { call.sometimes("value", {0.5, -1, 2}); }};
  const char* schema = "self: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: Scalar = 1";
  add_elementwise(registry, {"addcmul.default", schema, "addcmul.out", "addcmul_.default"}, op);
  op.formula =
      analytic([](auto x) { return x.a + (x.d * x.b / x.c); }).promoting(Promotion::Common);
  op.domains[2] = kDivisor;
  add_elementwise(registry, {"addcdiv.default", schema, "addcdiv.out", "addcdiv_.default"}, op);

  op.formula =
      analytic([](auto x) {
        return std::abs(x.c) < 0.5 ? x.a + (x.c * (x.b - x.a)) : x.b - ((x.b - x.a) * (1.0 - x.c));
      }).promoting(Promotion::Common);
  op.domains[2] = kAnywhere;
  op.mixes_dtypes = false;
  op.pick_settings = nullptr;
  for (const std::string weight : {"Tensor", "Scalar"}) {
    add_elementwise(registry,
                    {"lerp." + weight, "self: Tensor, end: Tensor, weight: " + weight,
                     "lerp." + weight + "_out", "lerp_." + weight},
                    op);
  }
}

}  // namespace

void add_arithmetic(OperatorRegistry& registry) {
  add_sums(registry);
  const Elementwise product{.formula = wrapping([](auto x) { return x.a * x.b; }),
                            .traits = Trait::Core | Trait::RelativeError,
                            .operands = 2,
                            .precise_number = true,
                            .dtypes = kReals};
  add_elementwise(registry, {"mul.Tensor", kOperands, "mul.out", "mul_.Tensor"}, product);
  add_elementwise(registry, {"mul.Scalar", kWithScalar, "mul.Scalar_out", "mul_.Scalar"}, product);
  add_quotients(registry);
  add_remainders(registry);
  add_powers(registry);
  add_float_functions(registry);
  add_ternary(registry);
}

}  // namespace fxsmith::math
