// Python's arithmetic on sizes and on the numbers read out of tensors. ExecuTorch gives the same
// functions operators of its own.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

bool is_float(const Value& number) {
  const auto* expression = number.get_if<SymExpr>();
  return number.is<double>() || (expression != nullptr && expression->kind == SymExpr::Kind::Float);
}

bool is_truth(const Value& number) {
  return number.is<bool>() || (number.is<SymExpr>() && !is_float(number));
}

bool is_known(const Value& number) { return !number.is<SymInt>() && !number.is<SymExpr>(); }
bool is_size(const Value& number) { return !number.is<SymExpr>() && !is_float(number); }

// A result that is not known. Of its expression only the symbols are kept.
SymExpr unknown(SymExpr::Kind kind, const Arguments& args) {
  std::set<std::string> symbols;
  for (const Value& operand : args.values()) collect_symbols(operand, symbols);
  return {kind, "", {symbols.begin(), symbols.end()}};
}

using OnSizes = SymInt (*)(const SymInt&, const SymInt&);
using OnReals = double (*)(double, double);

// Integers give an integer, unless there is no `on_sizes`.
Infer arithmetic(OnSizes on_sizes, OnReals on_reals) {
  return [=](const Arguments& args) -> Value {
    const Value& a = args.values().front();
    const Value& b = args.values().back();
    if (on_sizes != nullptr && !is_float(a) && !is_float(b)) {
      return is_size(a) && is_size(b) ? on_sizes(a.size(), b.size()) : SymInt::data_dependent();
    }
    require(on_reals != nullptr, "the operands must be integers");
    if (is_known(a) && is_known(b)) return on_reals(a.real(), b.real());
    return unknown(SymExpr::Kind::Float, args);
  };
}

Infer comparison(bool (*holds)(std::partial_ordering)) {
  return [holds](const Arguments& args) -> Value {
    const Value& a = args.at(0);
    const Value& b = args.at(1);
    if (!is_known(a) || !is_known(b)) return unknown(SymExpr::Kind::Bool, args);
    if (is_float(a) || is_float(b)) return holds(a.real() <=> b.real());
    return holds(a.integer() <=> b.integer());
  };
}

Infer rounding(double (*round)(double)) {
  return [round](const Arguments& args) -> Value {
    const Value& a = args.at(0);
    if (is_size(a)) return a.size();
    if (!is_known(a)) return SymInt::data_dependent();
    const double rounded = round(a.real());
    require(std::isfinite(rounded), "infinity and NaN have no integer");
    if (std::abs(rounded) >= 0x1p63) throw Unsupported("a number overflows 64 bits");
    return static_cast<int64_t>(rounded);
  };
}

Infer bitwise(int64_t (*combine)(int64_t, int64_t)) {
  return [combine](const Arguments& args) -> Value {
    const Value& a = args.at(0);
    const Value& b = args.at(1);
    const bool truths = is_truth(a) && is_truth(b);
    if (!is_known(a) || !is_known(b)) {
      return truths ? Value(unknown(SymExpr::Kind::Bool, args)) : Value(SymInt::data_dependent());
    }
    const int64_t bits = combine(a.integer(), b.integer());
    return truths ? Value(bits != 0) : Value(bits);
  };
}

double divisor(double number) {
  require(number != 0, "a number is divided by zero");
  return number;
}

double real_remainder(double a, double b) {
  const double rest = std::fmod(a, divisor(b));
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

SymInt whole_power(const SymInt& base, const SymInt& exponent) {
  if (!exponent.is_static()) return SymInt::data_dependent();
  require(exponent >= 0, "a shift must not be negative");
  if (exponent > 64) throw Unsupported("an exponent is too large");
  SymInt power = 1;
  for (int64_t i = 0; i < exponent.value(); ++i) power *= base;
  return power;
}

Value power(const Arguments& args) {
  const bool fractional = is_known(args.at(1)) && args.at(1).real() < 0;
  return arithmetic(fractional ? nullptr : whole_power,
                    [](double a, double b) { return std::pow(a, b); })(args);
}

Value negation(const Arguments& args) {
  if (is_known(args.at(0))) return args.at(0).real() == 0;
  return unknown(SymExpr::Kind::Bool, args);
}

Value choose(const Arguments& args) {
  if (is_known(args["b"])) return args[args.flag("b") ? "t" : "f"];
  if (is_float(args["t"])) return unknown(SymExpr::Kind::Float, args);
  if (is_truth(args["t"])) return unknown(SymExpr::Kind::Bool, args);
  return SymInt::data_dependent();
}

struct Function {
  std::string_view name;
  std::string_view primitive;  // ExecuTorch's name for it, if it has one.
  Infer compute;
};

void add_functions(OperatorRegistry& registry, const std::string& schema,
                   const std::vector<Function>& functions) {
  for (const Function& function : functions) {
    const auto checked = [compute = function.compute](const Arguments& args) {
      // Python would take tensors too, and an unlifted graph may hold such a call.
      if (!std::ranges::all_of(args.values(), &Value::is_number)) {
        throw Unsupported("an operand is not a Python number");
      }
      return compute(args);
    };
    const auto add = [&](std::string name, Trait dialect) {
      registry.add(composite({.name = std::move(name),
                              .schema = schema,
                              .traits = dialect | Trait::Symbolic | Trait::Exact,
                              .infer = checked}));
    };
    add(std::string(function.name), Trait::Core);
    if (!function.primitive.empty()) {
      add(fmt::format("executorch_prim.{}.Scalar", function.primitive), Trait::LoweredOnly);
    }
  }
}

std::vector<Function> unary_functions() {
  const auto truncate = rounding([](double a) { return std::trunc(a); });
  return {
      {"operator.neg", "neg",
       arithmetic([](const SymInt& a, const SymInt&) { return -a; },
                  [](double a, double) { return -a; })},
      {"operator.pos", "",
       arithmetic([](const SymInt& a, const SymInt&) { return a; },
                  [](double a, double) { return a; })},
      {"operator.abs", "",
       arithmetic([](const SymInt& a, const SymInt&) { return sym_max(a, -a); },
                  [](double a, double) { return std::abs(a); })},
      {"torch.sym_float", "sym_float", arithmetic(nullptr, [](double a, double) { return a; })},
      {"torch.sym_sqrt", "", arithmetic(nullptr, [](double a, double) { return std::sqrt(a); })},
      {"torch._sym_sqrt", "", arithmetic(nullptr, [](double a, double) { return std::sqrt(a); })},
      {"torch.sym_not", "sym_not", negation},
      {"torch.sym_int", "sym_int", truncate},
      {"math.trunc", "trunc", truncate},
      {"math.floor", "", rounding([](double a) { return std::floor(a); })},
      {"math.ceil", "ceil", rounding([](double a) { return std::ceil(a); })},
      {"builtins.round", "round", rounding([](double a) { return std::nearbyint(a); })},
  };
}

std::vector<Function> binary_functions() {
  using Size = const SymInt&;
  using Order = std::partial_ordering;
  return {
      {"operator.add", "add",
       arithmetic([](Size a, Size b) { return a + b; }, [](double a, double b) { return a + b; })},
      {"operator.sub", "sub",
       arithmetic([](Size a, Size b) { return a - b; }, [](double a, double b) { return a - b; })},
      {"operator.mul", "mul",
       arithmetic([](Size a, Size b) { return a * b; }, [](double a, double b) { return a * b; })},
      {"operator.truediv", "truediv",
       arithmetic(nullptr, [](double a, double b) { return a / divisor(b); })},
      {"operator.floordiv", "floordiv",
       arithmetic(floor_div,
                  [](double a, double b) { return std::round((a - real_remainder(a, b)) / b); })},
      {"operator.mod", "mod", arithmetic(floor_mod, real_remainder)},
      {"operator.pow", "", power},
      {"operator.lshift", "",
       arithmetic([](Size a, Size b) { return a * whole_power(2, b); }, nullptr)},
      {"operator.rshift", "",
       arithmetic([](Size a, Size b) { return floor_div(a, whole_power(2, b)); }, nullptr)},
      {"torch.sym_max", "sym_max",
       arithmetic(sym_max, [](double a, double b) { return std::max(a, b); })},
      {"torch.sym_min", "sym_min",
       arithmetic(sym_min, [](double a, double b) { return std::min(a, b); })},
      {"operator.and_", "", bitwise([](int64_t a, int64_t b) { return a & b; })},
      {"operator.or_", "", bitwise([](int64_t a, int64_t b) { return a | b; })},
      {"operator.eq", "eq", comparison([](Order order) { return std::is_eq(order); })},
      {"operator.ne", "", comparison([](Order order) { return std::is_neq(order); })},
      {"operator.lt", "lt", comparison([](Order order) { return std::is_lt(order); })},
      {"operator.le", "le", comparison([](Order order) { return std::is_lteq(order); })},
      {"operator.gt", "gt", comparison([](Order order) { return std::is_gt(order); })},
      {"operator.ge", "ge", comparison([](Order order) { return std::is_gteq(order); })},
  };
}

}  // namespace

void add_size_arithmetic(OperatorRegistry& registry) {
  add_functions(registry, "a: any", unary_functions());
  add_functions(registry, "a: any, b: any", binary_functions());
  add_functions(registry, "b: any, t: any, f: any", {{"torch.sym_ite", "sym_ite", choose}});
}

}  // namespace fxsmith::structure
