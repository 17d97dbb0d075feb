// The mathematical functions of one argument.
#include <numbers>

#include "engine/ops/math/elementwise/elementwise.h"

namespace fxsmith::math {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

constexpr Domain kInsideUnit{.low = -0.9, .high = 0.9};
constexpr Domain kExponent{.low = -16, .high = 6};

Formula of_floats(double (*real)(Reals)) { return {.real = real, .promotion = Promotion::ToFloat}; }

// Newton's method on erfc, which keeps its precision in the tails.
double inverse_erf(Reals x) {
  const double tail = 1 - std::abs(x.a);
  if (!(tail > 0)) return tail == 0 ? x.a * kInfinity : kNaN;
  double root = std::sqrt(-std::log(tail * (2 - tail)));
  for (int step = 0; step < 12; ++step) {
    const double error = tail < 0.5 ? tail - std::erfc(root) : std::erf(root) - std::abs(x.a);
    root -= error * std::exp(root * root) * std::sqrt(pi) / 2;
  }
  return std::copysign(root, x.a);
}

void add_transcendental(OperatorRegistry& registry) {
  const auto add = [&](const char* name, const Formula& formula, const Domain& domain,
                       Trait traits = Trait::Core) {
    const bool holds_integers = domain.high >= 1;
    add_unary(registry, name,
              {.formula = formula,
               .traits = traits,
               .dtypes = holds_integers ? kNumbers : kFloats,
               .domains = {domain}});
  };
  constexpr Trait kPower = Trait::Core | Trait::RelativeError;
  add("sqrt", analytic([](auto x) { return std::sqrt(x.a); }), kPositive, kPower);
  add("rsqrt", analytic([](auto x) { return 1.0 / std::sqrt(x.a); }), kPositive, kPower);
  add("reciprocal", analytic([](auto x) { return 1.0 / x.a; }), kDivisor, kPower);
  add("exp", analytic([](auto x) { return std::exp(x.a); }), kExponent, kPower);
  add("log", analytic([](auto x) { return std::log(x.a); }), kPositive);
  add("log2",
      {.real = [](Reals x) { return std::log2(x.a); },
       .complex = [](Complexes x) { return std::log(x.a) / ln2; },
       .promotion = Promotion::ToFloat},
      kPositive);
  add("log10", analytic([](auto x) { return std::log10(x.a); }), kPositive);
  add("exp2",
      {.real = [](Reals x) { return std::exp2(x.a); },
       .complex = [](Complexes x) { return std::exp(x.a * ln2); },
       .promotion = Promotion::ToFloat},
      kExponent);
  add("expm1",
      {.real = [](Reals x) { return std::expm1(x.a); },
       .complex = [](Complexes x) { return std::exp(x.a) - 1.0; },
       .promotion = Promotion::ToFloat},
      kExponent);
  add("log1p",
      {.real = [](Reals x) { return std::log1p(x.a); },
       .complex = [](Complexes x) { return std::log(x.a + 1.0); },
       .promotion = Promotion::ToFloat},
      {.low = -0.9, .high = 100});
  add("sin", analytic([](auto x) { return std::sin(x.a); }), kSmall);
  add("cos", analytic([](auto x) { return std::cos(x.a); }), kSmall);
  add("tan", analytic([](auto x) { return std::tan(x.a); }), {.low = -1.3, .high = 1.3});
  add("asin", analytic([](auto x) { return std::asin(x.a); }), kInsideUnit);
  add("acos", analytic([](auto x) { return std::acos(x.a); }), kInsideUnit);
  add("atan", analytic([](auto x) { return std::atan(x.a); }), {});
  add("sinh", analytic([](auto x) { return std::sinh(x.a); }), {.low = -6, .high = 6});
  add("cosh", analytic([](auto x) { return std::cosh(x.a); }), {.low = -6, .high = 6});
  add("tanh", analytic([](auto x) { return std::tanh(x.a); }), {});
  add("asinh", analytic([](auto x) { return std::asinh(x.a); }), {});
  add("acosh", analytic([](auto x) { return std::acosh(x.a); }), {.low = 1.1, .high = 100});
  add("atanh", analytic([](auto x) { return std::atanh(x.a); }), kInsideUnit);
  add("sigmoid", analytic([](auto x) { return 1.0 / (1.0 + std::exp(-x.a)); }), {});
  add("erf", of_floats([](Reals x) { return std::erf(x.a); }), {});
  add("erfc", of_floats([](Reals x) { return std::erfc(x.a); }), {.low = -16, .high = 2});
  add("erfinv", of_floats(inverse_erf), kInsideUnit);
  add("lgamma", of_floats([](Reals x) { return std::lgamma(x.a); }), {.low = 0.05, .high = 16});
  add("sinc",
      analytic([](auto x) { return x.a == 0.0 ? x.a + 1.0 : std::sin(pi * x.a) / (pi * x.a); }),
      kSmall, Trait::None);
  add("deg2rad", of_floats([](Reals x) { return x.a * pi / 180; }), {}, Trait::None);
  add("rad2deg", of_floats([](Reals x) { return x.a * 180 / pi; }), {}, Trait::None);
}

int64_t unchanged(Integers x) { return x.a; }

void add_roundings(OperatorRegistry& registry) {
  const auto add = [&](const char* name, double (*real)(Reals)) {
    add_unary(registry, name, {.formula = {real, unchanged}, .traits = Trait::Core | kExactJump});
  };
  add("floor", [](Reals x) { return std::floor(x.a); });
  add("ceil", [](Reals x) { return std::ceil(x.a); });
  add("trunc", [](Reals x) { return std::trunc(x.a); });
  add("round", [](Reals x) { return std::nearbyint(x.a); });
  add_unary(registry, "frac",
            {.formula = {[](Reals x) { return x.a - std::trunc(x.a); }},
             .traits = Trait::Discontinuous,
             .dtypes = kFloats});
  add_elementwise(
      registry,
      {"round.decimals", "self: Tensor, *, decimals: int", "round.decimals_out", "round_.decimals"},
      {.formula = {[](Reals x) {
         const double scale = std::pow(10.0, std::abs(x.b));
         return x.b < 0 ? std::nearbyint(x.a / scale) * scale : std::nearbyint(x.a * scale) / scale;
       }},
       .traits = Trait::Core | Trait::Discontinuous,
       .dtypes = {}});
}

void add_signs(OperatorRegistry& registry) {
  const Formula magnitude{
      .real = [](Reals x) { return std::abs(x.a); },
      .integer = [](Integers x) { return x.a < 0 ? times<int64_t>(x.a, -1) : x.a; },
      .complex = [](Complexes x) { return Complex(std::abs(x.a)); },
      .promotion = Promotion::ToReal};
  add_unary(registry, "abs", {.formula = magnitude, .traits = Trait::Core | Trait::Exact});
  add_unary(registry, "neg",
            {.formula = wrapping([](auto x) { return -x.a; }).without_bool(),
             .traits = Trait::Core | Trait::Exact});
  Formula sign = on_reals([](auto x) { return x.a > 0 ? 1 : x.a < 0 ? -1 : 0; });
  add_unary(registry, "sign", {.formula = sign, .traits = Trait::Core | kExactJump});
  sign.complex = [](Complexes x) { return x.a == 0.0 ? x.a : x.a / std::abs(x.a); };
  add_unary(registry, "sgn", {.formula = sign, .traits = Trait::Discontinuous});
}

void add_predicates(OperatorRegistry& registry) {
  const auto add = [&](const char* name, const Formula& formula, Trait traits, Forms forms) {
    add_unary(registry, name,
              {.formula = formula.promoting(Promotion::ToBool),
               .traits = traits | Trait::Exact,
               .dtypes = kReals},
              "", forms);
  };
  add("isnan", on_all([](auto x) { return is_nan(x.a); }), Trait::Core, Forms::Out);
  add("isinf",
      on_all([](auto x) { return std::isinf(std::real(x.a)) || std::isinf(std::imag(x.a)); }),
      Trait::Core, Forms::Out);
  add("isfinite",
      on_all([](auto x) { return std::isfinite(std::real(x.a)) && std::isfinite(std::imag(x.a)); }),
      Trait::None, Forms::None);
  add("isposinf", on_reals([](auto x) { return std::isinf(x.a) && x.a > 0; }), Trait::None,
      Forms::Out);
  add("isneginf", on_reals([](auto x) { return std::isinf(x.a) && x.a < 0; }), Trait::None,
      Forms::Out);
  // No pick: it tells the zeros apart, which few rewrites care to keep.
  add_unary(
      registry, "signbit",
      {.formula = on_reals([](auto x) { return std::signbit(x.a); }).promoting(Promotion::ToBool),
       .traits = Trait::Core | kExactJump,
       .dtypes = {}},
      "", Forms::Out);
}

void add_complex_parts(OperatorRegistry& registry) {
  add_unary(registry, "angle",
            {.choose =
                 [](const Arguments& args) {
                   return Formula{
                       .real = [](Reals x) { return is_nan(x.a) ? x.a
                                                    : x.a < 0   ? pi
                                                                : 0; },
                       .complex = [](Complexes x) { return Complex(std::arg(x.a)); },
                       .promotion = is_complex(args.type("self").dtype) ? Promotion::ToReal
                                                                        : Promotion::ToFloat};
                 },
             .traits = Trait::Core | Trait::Discontinuous,
             .dtypes = {}},
            "", Forms::Out);
  Formula conjugate = on_reals([](auto x) { return x.a; });
  conjugate.complex = [](Complexes x) { return std::conj(x.a); };
  add_unary(registry, "conj_physical",
            {.formula = conjugate, .traits = Trait::Exact, .dtypes = {}});
  add_unary(registry, "_conj_physical",
            {.formula = conjugate, .traits = Trait::Core | Trait::Exact, .dtypes = {}}, "",
            Forms::Out);

  // PyTorch only marks a view as conjugated. Here it is conjugated at once, and so always resolved.
  const auto add_lazy = [&](const std::string& name, Trait traits, const Infer& body) {
    add_composite(
        registry,
        {.name = name, .schema = "self: Tensor", .traits = traits | Trait::Exact | Trait::MayAlias},
        body);
  };
  const Infer conjugated = [](const Arguments& args) {
    if (!is_complex(args.type("self").dtype)) return args["self"];
    return args.call("aten._conj_physical.default", {args["self"]});
  };
  add_lazy("aten.conj.default", Trait::None, conjugated);
  add_lazy("aten._conj.default", Trait::Core, conjugated);
  for (const char* name : {"aten.resolve_conj.default", "aten.resolve_neg.default"}) {
    add_lazy(name, Trait::None, [](const Arguments& args) { return args["self"]; });
  }

  const auto add_constructor = [&](const std::string& name, const char* schema,
                                   Complex (*complex)(Complexes)) {
    add_elementwise(registry, {name + ".default", schema, name + ".out"},
                    {.formula = {.complex = complex, .promotion = Promotion::ToComplex},
                     .traits = Trait::Core,
                     .operands = 2,
                     .dtypes = {}});
  };
  add_constructor("complex", "real: Tensor, imag: Tensor",
                  [](Complexes x) { return Complex(x.a.real(), x.b.real()); });
  add_constructor("polar", "abs: Tensor, angle: Tensor", [](Complexes x) {
    return x.a.real() * Complex(std::cos(x.b.real()), std::sin(x.b.real()));
  });
}

}  // namespace

void add_functions(OperatorRegistry& registry) {
  add_transcendental(registry);
  add_roundings(registry);
  add_signs(registry);
  add_predicates(registry);
  add_complex_parts(registry);
  add_composite(
      registry,
      {.name = "aten.square.default",
       .schema = "self: Tensor",
       .pick = picking(
           [](Picked& call) { call.tensor("self", {.dtypes = kNumbers, .dynamic = true}); }),
       .out = "aten.square.out",
       .in_place = "aten.square_.default"},
      [](const Arguments& args) { return args.call("aten.pow.Tensor_Scalar", {args["self"], 2}); });
}

}  // namespace fxsmith::math
