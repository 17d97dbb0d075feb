// Tensors that hold one value throughout, or none yet.
#include "engine/ops/structure/factories.h"

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

// The dtype of a tensor made from this Python number.
DType dtype_of_number(const Value& number) {
  if (number.is_tensor()) {
    const DType dtype = number.type().dtype;
    return is_integer(dtype) ? DType::I64 : is_floating(dtype) ? DType::F32 : dtype;
  }
  if (const auto* expression = number.get_if<SymExpr>()) {
    return expression->kind == SymExpr::Kind::Bool ? DType::Bool : DType::F32;
  }
  if (number.is<bool>()) return DType::Bool;
  if (number.is<Complex>()) return DType::C64;
  return number.is<double>() ? DType::F32 : DType::I64;
}

Value infer_factory(const Arguments& args) {
  if (!args.has("size")) return type_like_self(args);
  DType dtype = args.has("fill_value") ? dtype_of_number(args["fill_value"]) : DType::F32;
  if (args.has("self")) dtype = args.type("self").dtype;
  return new_type(args, dtype, args.sizes("size"));
}

Value infer_empty_strided(const Arguments& args) {
  return as_strided_of(infer_factory(args).type(), args);
}

Value infer_empty_permuted(const Arguments& args) {
  const TensorType type = infer_factory(args).type();
  const Shape order = args.integers("physical_layout");
  require(order.size() == type.rank(), "physical_layout must name every dimension once");
  return TensorType::dense(type.dtype, type.sizes, distinct_dims(order, type.rank()));
}

Value infer_fill(const Arguments& args) {
  require(!args.has("value") || !args["value"].is_tensor() || args.type("value").rank() == 0,
          "the value must have no dimensions");
  return type_like_self(args);
}

void leave_zeroed(const Arguments& /*args*/, Results /*results*/) {}
void fill_with_ones(const Arguments& /*args*/, Results results) { fill_with(results[0], 1); }

Kernel fill_from(const char* parameter) {
  return [=](const Arguments& args, Results results) { fill_with(results[0], args[parameter]); };
}

Pick pick_filled(SizedBy sized_by, bool takes_value) {
  return [=](Picker& picker) {
    NamedValues args;
    const DType dtype = pick_factory(picker, sized_by, kReals, args);
    if (takes_value) args.push_back({"fill_value", fill_value(picker, dtype)});
    return args;
  };
}

NamedValues pick_scalar_tensor(Picker& picker) {
  const DType dtype = picker.dtype(kReals);
  NamedValues args{{"s", fill_value(picker, dtype)}};
  if (dtype != DType::F32 || !picker.unusual()) args.push_back({"dtype", dtype});
  return args;
}

Pick pick_fill(bool from_tensor) {
  return [from_tensor](Picker& picker) -> NamedValues {
    const Operand self = any_operand(picker);
    return {{"self", self.ref},
            {"value", from_tensor ? sized_operand(picker, self.dtype(), {}).ref
                                  : fill_value(picker, self.dtype())}};
  };
}

void add_filled(OperatorRegistry& registry, const std::string& word, const Kernel& kernel) {
  const bool full = word == "full";
  const auto add = [&](const std::string& name, SizedBy sized_by) {
    const bool stays = full && sized_by != SizedBy::ListAndSelf;
    registry.add(factory(sized_by, {.name = "aten." + name + ".default",
                                    .schema = full ? "fill_value: Scalar" : "",
                                    .traits = stays ? kCoreExact : Trait::Exact,
                                    .kernel = kernel,
                                    .pick = pick_filled(sized_by, full)}));
  };
  add(word, SizedBy::List);
  add("new_" + word, SizedBy::ListAndSelf);
  add(word + "_like", SizedBy::Self);
}

void add_empty(OperatorRegistry& registry) {
  constexpr Trait kCoreUndefined = Trait::Core | Trait::Undefined;
  registry.add({.name = "aten.empty.memory_format",
                .schema = "size: int[], " + tensor_options() + ", memory_format: format? = None",
                .traits = kCoreUndefined,
                .infer = infer_factory,
                .kernel = leave_zeroed,
                .out = "aten.empty.out"});
  registry.add(factory(SizedBy::List, {.name = "aten.empty_strided.default",
                                       .schema = "stride: int[]",
                                       .traits = kCoreUndefined,
                                       .infer = infer_empty_strided,
                                       .kernel = leave_zeroed}));
  registry.add(factory(SizedBy::List, {.name = "aten.empty_permuted.default",
                                       .schema = "physical_layout: int[]",
                                       .traits = kCoreUndefined,
                                       .infer = infer_empty_permuted,
                                       .kernel = leave_zeroed}));
  registry.add(factory(
      SizedBy::ListAndSelf,
      {.name = "aten.new_empty.default", .traits = Trait::Undefined, .kernel = leave_zeroed}));
  registry.add(factory(
      SizedBy::Self,
      {.name = "aten.empty_like.default", .traits = Trait::Undefined, .kernel = leave_zeroed}));
}

}  // namespace

OperatorRecord factory(SizedBy sized_by, OperatorRecord record) {
  std::string schema = sized_by == SizedBy::List ? "" : "self: Tensor, ";
  if (sized_by != SizedBy::Self) schema += "size: int[], ";
  if (!record.schema.empty()) schema += record.schema + ", ";
  record.schema = schema + tensor_options();
  if (sized_by == SizedBy::Self) record.schema += ", memory_format: format? = None";
  if (!record.infer) record.infer = infer_factory;
  return with_out(std::move(record));
}

DType pick_factory(Picker& picker, SizedBy sized_by, DTypeSet dtypes, NamedValues& args) {
  std::optional<DType> dtype;
  if (sized_by != SizedBy::List) {
    const Operand self = picker.tensor({.dtypes = dtypes, .dynamic = true});
    args.push_back({"self", self.ref});
    if (sized_by == SizedBy::Self) pick_memory_format(picker, self.rank(), args);
    if (!picker.unusual()) dtype = self.dtype();
  }
  if (sized_by != SizedBy::Self) args.push_back({"size", size_list(picker, any_sizes(picker))});
  if (!dtype) {
    dtype = picker.dtype(dtypes);
    const bool implied = sized_by == SizedBy::List && dtype == DType::F32;
    if (!implied || picker.choices().chance(0.5)) args.push_back({"dtype", *dtype});
  }
  // Export always spells these out.
  if (sized_by == SizedBy::List) args.push_back({"device", Device{}});
  args.push_back({"pin_memory", false});
  return *dtype;
}

void add_factories(OperatorRegistry& registry) {
  add_filled(registry, "full", fill_from("fill_value"));
  add_filled(registry, "zeros", leave_zeroed);
  add_filled(registry, "ones", fill_with_ones);
  add_empty(registry);
  registry.add(
      with_out({.name = "aten.scalar_tensor.default",
                .schema = "s: Scalar, " + tensor_options(),
                .traits = kCoreExact,
                .infer = [](const Arguments& args) { return new_type(args, DType::F32, {}); },
                .kernel = fill_from("s"),
                .pick = pick_scalar_tensor}));
  registry.add(with_in_place(with_out({.name = "aten.fill.Scalar",
                                       .schema = "self: Tensor, value: Scalar",
                                       .traits = kCoreExact,
                                       .infer = infer_fill,
                                       .kernel = fill_from("value"),
                                       .pick = pick_fill(false)})));
  registry.add(with_in_place(with_out({.name = "aten.fill.Tensor",
                                       .schema = "self: Tensor, value: Tensor",
                                       .traits = Trait::Exact,
                                       .infer = infer_fill,
                                       .kernel = fill_from("value"),
                                       .pick = pick_fill(true)})));
  registry.add(with_in_place(with_out({.name = "aten.zero.default",
                                       .schema = "self: Tensor",
                                       .traits = Trait::Exact,
                                       .infer = infer_fill,
                                       .kernel = leave_zeroed,
                                       .pick = pick_any_self})));
}

}  // namespace fxsmith::structure
