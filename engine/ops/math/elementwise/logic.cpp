// Comparisons, and operators on truth values and on bits.
#include "engine/ops/math/elementwise/elementwise.h"

namespace fxsmith::math {
namespace {

void add_comparisons(OperatorRegistry& registry) {
  const auto add = [&](const char* name, const Formula& formula) {
    add_tensor_and_scalar(registry, name,
                          {.formula = formula.promoting(Promotion::ToBool),
                           .traits = Trait::Core | kExactJump,
                           .dtypes = kReals});
  };
  add("eq", on_all([](auto x) { return x.a == x.b; }));
  add("ne", on_all([](auto x) { return x.a != x.b; }));
  add("lt", on_reals([](auto x) { return x.a < x.b; }));
  add("le", on_reals([](auto x) { return x.a <= x.b; }));
  add("gt", on_reals([](auto x) { return x.a > x.b; }));
  add("ge", on_reals([](auto x) { return x.a >= x.b; }));
}

template <class T>
bool truth(T value) {
  return value != T{};
}

void add_connectives(OperatorRegistry& registry) {
  const auto connective = [](const Formula& formula, Trait layout = kStepwise) {
    return Elementwise{.formula = formula.promoting(Promotion::ToBool),
                       .traits = Trait::Core | kExactJump | layout,
                       .dtypes = kReals};
  };
  add_unary(registry, "logical_not",
            connective(on_all([](auto x) { return !truth(x.a); }), Trait::None));
  add_binary(registry, "logical_and",
             connective(on_all([](auto x) { return truth(x.a) && truth(x.b); })));
  add_binary(registry, "logical_or",
             connective(on_all([](auto x) { return truth(x.a) || truth(x.b); })));
  add_binary(registry, "logical_xor",
             connective(on_all([](auto x) { return truth(x.a) != truth(x.b); })));
}

// Python's operator, as export records it: `__and__` and `__iand__`.
void add_python_spelling(OperatorRegistry& registry, const std::string& name, const Elementwise& op,
                         bool core) {
  for (const std::string other : {"Tensor", "Scalar"}) {
    const std::string overload = name + "__." + other;
    add_elementwise(registry,
                    {"__" + overload, "self: Tensor, other: " + other,
                     core ? "__" + overload + "_out" : "", "__i" + overload, core},
                    op);
  }
}

void add_bitwise(OperatorRegistry& registry) {
  const auto add = [&](const std::string& name, int64_t (*function)(Integers)) {
    const Elementwise op{.formula = {.integer = function, .boolean = function},
                         .traits = Trait::Core | Trait::Exact,
                         .operands = 2,
                         .dtypes = kIntegers | kBool};
    add_tensor_and_scalar(registry, "bitwise_" + name, op);
    add_python_spelling(registry, name, op, false);
  };
  add("and", [](Integers x) { return x.a & x.b; });
  add("or", [](Integers x) { return x.a | x.b; });
  add("xor", [](Integers x) { return x.a ^ x.b; });
  add_unary(registry, "bitwise_not",
            {.formula = {.integer = [](Integers x) { return ~x.a; },
                         .boolean = [](Integers x) { return 1 - x.a; }},
             .traits = Trait::Core | Trait::Exact,
             .dtypes = kIntegers | kBool});
}

void add_shifts(OperatorRegistry& registry) {
  const auto add = [&](const std::string& name, const char* python, int64_t (*function)(Integers)) {
    const Elementwise op{.formula = {.integer = function},
                         .traits = Trait::Core | Trait::Exact,
                         .operands = 2,
                         .dtypes = kIntegers,
                         .domains = {kAnywhere, Domain{.low = 0, .high = 6}}};
    add_elementwise(
        registry,
        {name + ".Tensor", "self: Tensor, other: Tensor", name + ".Tensor_out", name + "_.Tensor"},
        op);
    add_elementwise(registry,
                    {name + ".Tensor_Scalar", "self: Tensor, other: Scalar",
                     name + ".Tensor_Scalar_out", name + "_.Tensor_Scalar"},
                    op);
    add_python_spelling(registry, python, op, true);
  };
  // A count that is negative or too large shifts every bit out.
  add("bitwise_left_shift", "lshift",
      [](Integers x) { return x.b < 0 || x.b > 63 ? 0 : x.a << x.b; });
  add("bitwise_right_shift", "rshift",
      [](Integers x) { return x.a >> (x.b < 0 || x.b > 63 ? 63 : x.b); });
}

}  // namespace

void add_logic(OperatorRegistry& registry) {
  add_comparisons(registry);
  add_connectives(registry);
  add_bitwise(registry);
  add_shifts(registry);
}

}  // namespace fxsmith::math
