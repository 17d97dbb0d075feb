// Copies and casts.
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Value infer_copy_of_self(const Arguments& args) { return type_like_self(args); }

TensorType in_dim_order(const Arguments& args, TensorType type) {
  if (!args.has("dim_order")) return type;
  const Shape dims = args.integers("dim_order");
  require(dims.size() == type.rank(), "dim_order must name every dimension once");
  return TensorType::dense(type.dtype, std::move(type.sizes), distinct_dims(dims, dims.size()));
}

Value infer_dim_order_copy(const Arguments& args) {
  return in_dim_order(args, type_like_self(args));
}

Value infer_dim_order_empty(const Arguments& args) {
  return in_dim_order(args, new_type(args, DType::F32, args.sizes("size")));
}

Value infer_copy(const Arguments& args) {
  const TensorType& self = args.type("self");
  if (args["src"].is_tensor()) require_expandable(args.type("src").sizes, self.sizes, "src");
  return type_like(self, self.dtype);
}

Value converted(const Arguments& args, TensorType type) {
  if (!args.is_running()) return type;
  const Tensor result = Tensor::zeros(type);
  result.copy_from(args.tensor("self"));
  return result;
}

Value convert_if_needed(const Arguments& args) {
  const TensorType& self = args.type("self");
  TensorType type = type_like_self(args);
  if (args.has("other")) type.dtype = args.type("other").dtype;
  const auto format = args.optional<MemoryFormat>("memory_format").value_or(MemoryFormat::Preserve);
  const bool will_do = type.dtype == self.dtype && !(args.has("copy") && args.flag("copy")) &&
                       (format == MemoryFormat::Preserve || format == suggested_format(self));
  return will_do ? args["self"] : converted(args, std::move(type));
}

Value make_contiguous(const Arguments& args) {
  const auto format = args["memory_format"].as<MemoryFormat>();
  if (typical(args.type("self")).is_contiguous(format)) return args["self"];
  require(format != MemoryFormat::Preserve, "contiguous does not take preserve_format");
  return converted(args, type_like_self(args));
}

// Where a value must lie for its cast to `dtype` to be defined and finite.
Domain castable_to(DType dtype) {
  if (dtype == DType::F16) return {.low = -6e4, .high = 6e4};
  if (is_integer(dtype)) return {.low = dtype == DType::U8 ? 0.0 : -127.0, .high = 127};
  return {.low = -1e38, .high = 1e38};
}

struct Cast {
  Operand self;
  DType dtype;
};

Cast pick_cast(Picker& picker) {
  if (picker.unusual()) {
    Operand self = any_operand(picker);
    const DType same = self.dtype();
    return {std::move(self), same};
  }
  // The usual dtype would mostly be the operand's own.
  const DType dtype = picker.choices().chance(0.6) ? picker.choices().one_of(kReals.members())
                                                   : picker.dtype(kReals);
  return {picker.tensor(
              {.dtypes = kReals - DTypeSet{dtype}, .domain = castable_to(dtype), .dynamic = true}),
          dtype};
}

NamedValues pick_clone(Picker& picker) {
  const Operand self = any_operand(picker);
  NamedValues args{{"self", self.ref}};
  if (picker.choices().chance(0.5)) {
    args.push_back({"memory_format", explicit_format(picker, self.rank())});
  }
  return args;
}

NamedValues pick_to_dtype(Picker& picker) {
  const auto [self, dtype] = pick_cast(picker);
  NamedValues args{{"self", self.ref}, {"dtype", dtype}};
  pick_memory_format(picker, self.rank(), args);
  return args;
}

Value any_dim_order(Picker& picker, size_t rank) {
  if (explicit_format(picker, rank) == MemoryFormat::ChannelsLast) return Shape{0, 2, 3, 1};
  return progression(static_cast<int64_t>(rank));
}

NamedValues pick_dim_order_copy(Picker& picker) {
  const auto [self, dtype] = pick_cast(picker);
  return {{"self", self.ref}, {"dtype", dtype}, {"dim_order", any_dim_order(picker, self.rank())}};
}

NamedValues pick_dim_order_clone(Picker& picker) {
  const Operand self = any_operand(picker);
  return {{"self", self.ref}, {"dim_order", any_dim_order(picker, self.rank())}};
}

NamedValues pick_type_as(Picker& picker) {
  const auto [self, dtype] = pick_cast(picker);
  return {{"self", self.ref}, {"other", picker.tensor({.dtypes = {dtype}, .dynamic = true}).ref}};
}

NamedValues pick_copy(Picker& picker) {
  const Operand self = picker.tensor({.contiguous = true, .dynamic = true});
  Want source{.dtypes = {self.dtype()}, .dynamic = true};
  (picker.unusual() ? source.broadcast_to : source.sizes) = self.type.sizes;
  if (picker.unusual()) {
    source.dtypes = kReals;
    source.domain = castable_to(self.dtype());
  }
  return {{"self", self.ref}, {"src", picker.tensor(source).ref}};
}

void add_conversions(OperatorRegistry& registry) {
  const std::string rest =
      ", non_blocking: bool = False, copy: bool = False, memory_format: format? = None";
  const auto add = [&](std::string name, const std::string& parameters, Pick pick) {
    registry.add(composite({.name = std::move(name),
                            .schema = "self: Tensor, " + parameters,
                            .traits = Trait::MayAlias | Trait::Converts,
                            .infer = convert_if_needed,
                            .pick = std::move(pick)}));
  };
  add("aten.to.dtype", "dtype: dtype" + rest, pick_to_dtype);
  add("aten.to.dtype_layout", tensor_options() + rest, nullptr);
  add("aten.to.device", "device: device, dtype: dtype" + rest, nullptr);
  add("aten.to.other", "other: Tensor" + rest, nullptr);
  add("aten.type_as.default", "other: Tensor", pick_type_as);
  registry.add(composite({.name = "aten.contiguous.default",
                          .schema = "self: Tensor, *, memory_format: format = contiguous_format",
                          .traits = Trait::Exact | Trait::MayAlias,
                          .infer = make_contiguous,
                          .pick = pick_clone}));
}

void add_dim_order_copies(OperatorRegistry& registry) {
  const std::string rest = ", non_blocking: bool = False, dim_order: int[]? = None";
  registry.add(with_out({.name = "dim_order_ops._to_dim_order_copy.default",
                         .schema = "self: Tensor, " + tensor_options() + rest,
                         .traits = Trait::LoweredOnly | Trait::Converts,
                         .infer = infer_dim_order_copy,
                         .kernel = copy_self,
                         .pick = pick_dim_order_copy}));
  registry.add(with_out({.name = "dim_order_ops._clone_dim_order.default",
                         .schema = "self: Tensor, *" + rest,
                         .traits = Trait::LoweredOnly | Trait::Exact,
                         .infer = infer_dim_order_copy,
                         .kernel = copy_self,
                         .pick = pick_dim_order_clone}));
  registry.add(
      with_out({.name = "dim_order_ops._empty_dim_order.default",
                .schema = "size: int[], " + tensor_options() + ", dim_order: int[]? = None",
                .traits = Trait::LoweredOnly | Trait::Undefined,
                .infer = infer_dim_order_empty,
                .kernel = [](const Arguments&, Results) {}}));
}

}  // namespace

void add_copies(OperatorRegistry& registry) {
  registry.add(with_out({.name = "aten.clone.default",
                         .schema = "self: Tensor, *, memory_format: format? = None",
                         .traits = kCoreExact,
                         .infer = infer_copy_of_self,
                         .kernel = copy_self,
                         .pick = pick_clone}));
  registry.add(with_out({.name = "aten.lift_fresh_copy.default",
                         .schema = "self: Tensor",
                         .traits = kCoreExact,
                         .infer =
                             [](const Arguments& args) {
                               return TensorType::contiguous(args.type("self").dtype,
                                                             args.type("self").sizes);
                             },
                         .kernel = copy_self}));
  registry.add(with_out({.name = "aten._to_copy.default",
                         .schema = "self: Tensor, " + tensor_options() +
                                   ", non_blocking: bool = False, memory_format: format? = None",
                         .traits = Trait::Core | Trait::Converts,
                         .infer = infer_copy_of_self,
                         .kernel = copy_self,
                         .pick = pick_to_dtype}));
  registry.add(with_in_place(with_out(
      {.name = "aten.copy.default",
       .schema = "self: Tensor, src: Operand, non_blocking: bool = False",
       .traits = Trait::Core | Trait::Converts,
       .infer = infer_copy,
       .kernel = [](const Arguments& args, Results results) { fill_with(results[0], args["src"]); },
       .pick = pick_copy})));
  add_conversions(registry);
  add_dim_order_copies(registry);
}

}  // namespace fxsmith::structure
