#include "engine/ops/math/elementwise/elementwise.h"

#include <algorithm>
#include <memory>

#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

struct Plan {
  Formula formula;
  std::span<const Value> operands;
  DType dtype;  // That of the computation.
};

Plan plan_call(const Elementwise& op, const Arguments& args) {
  Plan plan{op.choose != nullptr ? op.choose(args) : op.formula,
            std::span(args.values()).first(op.operands)};
  plan.dtype = result_dtype(plan.operands);
  if (plan.formula.promotion == Promotion::ToFloat) plan.dtype = at_least_float(plan.dtype);
  plan.formula.require_takes(plan.dtype);
  if (plan.formula.promotion == Promotion::ToComplex) plan.dtype = complex_dtype(plan.dtype);
  return plan;
}

Value infer_elementwise(const Elementwise& op, const Arguments& args) {
  const Plan plan = plan_call(op, args);
  DType dtype = plan.dtype;
  if (plan.formula.promotion == Promotion::ToBool) dtype = DType::Bool;
  if (plan.formula.promotion == Promotion::ToReal) dtype = real_dtype(dtype);
  return elementwise_type(dtype, plan.operands, working_dtype(plan.dtype));
}

// A number for the operand at `position`; one of a higher category promotes the tensor.
Value pick_number(const Elementwise& op, Picker& picker, DType dtype, size_t position) {
  // Integer operands are rare as it is, and `mask * 0.5` is how models often meet them.
  const bool promote = op.mixes_dtypes && op.dtypes.contains(DType::F32) &&
                       (is_discrete(dtype) ? picker.choices().chance(0.5) : picker.unusual());
  return picker.scalar(promote ? DType::F32 : dtype, op.domains.at(position));
}

void pick_elementwise(const Elementwise& op, const Schema& schema, Picked& call) {
  Picker& picker = call.picker();
  const auto type_at = [&](size_t i) { return schema.parameters[i].type; };
  // `1 - x` is left by decompositions as a call with the number first.
  const bool number_first =
      type_at(0) == Parameter::Type::Scalar ||
      (type_at(0) == Parameter::Type::Operand && picker.unusual() && picker.unusual());
  const size_t first = number_first ? 1 : 0;
  const Operand main =
      call.tensor(schema.parameters[first].name,
                  {.dtypes = op.dtypes, .domain = op.domains.at(first), .dynamic = true});
  Sizes sizes = main.type.sizes;
  for (size_t i = 0; i < op.operands; ++i) {
    const Parameter& parameter = schema.parameters[i];
    if (i == first || (parameter.optional && i == 2 && picker.unusual())) continue;
    if (i < first || type_at(i) == Parameter::Type::Scalar ||
        (type_at(i) == Parameter::Type::Operand && call.choices().chance(0.25))) {
      call.set(parameter.name, pick_number(op, picker, main.dtype(), i));
      continue;
    }
    Want want{.dtypes = op.mixes_dtypes && picker.unusual() ? op.dtypes : DTypeSet{main.dtype()},
              .domain = op.domains.at(i),
              .dynamic = true};
    (call.choices().chance(0.4) ? want.broadcast_to : want.sizes) = sizes;
    want.may_grow = want.broadcast_to && picker.unusual();
    sizes = broadcast_sizes(sizes, call.tensor(parameter.name, want).type.sizes);
  }
  if (op.pick_settings != nullptr) op.pick_settings(call, main.dtype());
}

Overload default_overload(const std::string& name, std::string schema, Forms forms) {
  return {name + ".default", std::move(schema),
          forms == Forms::Out || forms == Forms::Both ? name + ".out" : "",
          forms == Forms::InPlace || forms == Forms::Both ? name + "_.default" : ""};
}

}  // namespace

void add_elementwise(OperatorRegistry& registry, const Overload& overload, const Elementwise& op) {
  const auto qualified = [](const std::string& name) { return name.empty() ? "" : "aten." + name; };

  OperatorRecord record{
      .name = qualified(overload.name),
      .schema = overload.schema,
      .traits = overload.core ? op.traits : without_core(op.traits),
      .infer = [op](const Arguments& args) { return infer_elementwise(op, args); },
      .kernel =
          [op](const Arguments& args, Results results) {
            const Plan plan = plan_call(op, args);
            apply_formula(plan.formula, args.values(), op.precise_number ? 1 : op.operands,
                          plan.dtype, results[0]);
          },
      .out = qualified(overload.out),
      .in_place = qualified(overload.in_place)};
  if (op.pick != nullptr) {
    record.pick = picking(op.pick);
  } else if (!op.dtypes.empty()) {
    record.pick = picking([op, schema = Schema::parse(overload.schema)](Picked& call) {
      pick_elementwise(op, schema, call);
    });
  }
  registry.add(std::move(record));
}

void add_unary(OperatorRegistry& registry, const std::string& name, const Elementwise& op,
               const std::string& settings, Forms forms) {
  const std::string schema = settings.empty() ? "self: Tensor" : "self: Tensor, " + settings;
  add_elementwise(registry, default_overload(name, schema, forms), op);
}

void add_binary(OperatorRegistry& registry, const std::string& name, Elementwise op, Forms forms) {
  op.operands = 2;
  add_elementwise(registry, default_overload(name, "self: Tensor, other: Tensor", forms), op);
}

void add_tensor_and_scalar(OperatorRegistry& registry, const std::string& name, Elementwise op) {
  op.operands = 2;
  for (const std::string other : {"Tensor", "Scalar"}) {
    add_elementwise(registry,
                    {name + "." + other, "self: Tensor, other: " + other,
                     name + "." + other + "_out", name + "_." + other},
                    op);
  }
}

}  // namespace fxsmith::math
