// Operators that take a list of tensors, and lay them side by side or against each other.
#include <algorithm>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

// A 1-d empty tensor joins tensors of any rank, and counts only for its dtype.
bool is_left_out(const Value& part) { return part.type().rank() == 1 && known_empty(part.type()); }

const std::vector<Value>& parts_to_join(const Arguments& args) {
  require(!args["tensors"].items().empty(), "there must be at least one tensor");
  return args["tensors"].items();
}

Value infer_cat(const Arguments& args) {
  const std::vector<Value>& parts = parts_to_join(args);
  DType dtype = parts.front().type().dtype;
  MemoryFormat format = suggested_format(parts.front().type());
  std::optional<Sizes> sizes;
  for (const Value& part : parts) {
    const TensorType& type = part.type();
    require(type.rank() > 0, "a 0-d tensor cannot be joined");
    if (type.dtype != dtype) dtype = promote_types(dtype, type.dtype);
    if (suggested_format(type) != format) format = MemoryFormat::Contiguous;
    if (is_left_out(part)) continue;
    if (!sizes) {
      sizes = type.sizes;
      (*sizes)[wrap_dim(args.integer("dim"), type.rank())] = 0;
    }
    const size_t dim = wrap_dim(args.integer("dim"), sizes->size());
    Sizes wanted = *sizes;
    if (dim < type.rank()) wanted[dim] = type.sizes[dim];
    require_sizes(type.sizes, wanted, "a tensor to join");
    (*sizes)[dim] += type.sizes[dim];
  }
  return TensorType::dense(dtype, sizes.value_or(Sizes{0}), format);
}

void cat(const Arguments& args, Results results) {
  const Tensor& result = results[0];
  int64_t start = 0;
  for (const Value& part : args["tensors"].items()) {
    if (is_left_out(part)) continue;
    const size_t dim = wrap_dim(args.integer("dim"), result.rank());
    const int64_t length = part.as<Tensor>().shape()[dim];
    result.view(narrowed(result.type(), dim, start, length)).copy_from(part.as<Tensor>());
    start += length;
  }
}

Value stack(const Arguments& args) {
  std::vector<Value> parts = parts_to_join(args);
  const Sizes sizes = parts.front().type().sizes;
  for (Value& part : parts) {
    require_sizes(part.type().sizes, sizes, "a tensor to stack");
    part = args.call("aten.unsqueeze.default", {part, args["dim"]});
  }
  return args.call("aten.cat.default", {Value::list(std::move(parts)), args["dim"]});
}

Value broadcast_together(const Arguments& args, std::vector<Value> parts) {
  Sizes sizes;
  for (const Value& part : parts) sizes = broadcast_sizes(sizes, part.type().sizes);
  for (Value& part : parts) part = args.call("aten.expand.default", {part, sizes});
  return Value::list(std::move(parts));
}

Value meshgrid(const Arguments& args) {
  std::vector<Value> axes = parts_to_join(args);
  const std::string indexing = args.optional<std::string>("indexing").value_or("ij");
  require(indexing == "ij" || indexing == "xy", "indexing must be 'ij' or 'xy'");
  for (size_t i = 0; i < axes.size(); ++i) {
    require(axes[i].type().rank() <= 1, "meshgrid takes 0-d and 1-d tensors");
    require_dtype(axes[i].type(), axes[0].type().dtype, "each tensor");
    Sizes sizes(axes.size(), 1);
    sizes[indexing == "xy" && axes.size() > 1 && i < 2 ? 1 - i : i] = axes[i].type().numel();
    axes[i] = args.call("aten.view.default", {axes[i], sizes});
  }
  return broadcast_together(args, std::move(axes));
}

NamedValues join_arguments(Picker& picker, const Operand& first, size_t dim, bool stacks) {
  std::vector<Value> parts{first.ref};
  if (picker.unusual() && picker.choices().chance(0.5)) {
    // Backends split a join of more parts than their kernel takes, which is four or five.
    for (int64_t more = picker.choices().between(4, 10); more > 0; --more)
      parts.push_back(sized_operand(picker, first.dtype(), first.type.sizes).ref);
  }
  for (int64_t more = picker.unusual() ? picker.choices().between(0, 3) : 1; more > 0; --more) {
    Sizes sizes = first.type.sizes;
    if (!stacks && picker.choices().chance(0.5)) sizes[dim] = picker.extent(0);
    if (!stacks && picker.unusual() && picker.unusual()) sizes = {0};
    const DType dtype = picker.unusual() ? picker.dtype(kReals) : first.dtype();
    parts.push_back(sized_operand(picker, dtype, std::move(sizes)).ref);
  }
  picker.choices().shuffle(parts);
  NamedValues args{{"tensors", Value::list(std::move(parts))}};
  if (dim != 0 || picker.unusual()) {
    args.push_back({"dim", picker.spell_dim(dim, first.rank() + (stacks ? 1 : 0))});
  }
  return args;
}

NamedValues pick_cat(Picker& picker) {
  const Operand first = any_operand(picker, 1);
  return join_arguments(picker, first, any_dim(picker, first), false);
}

NamedValues pick_stack(Picker& picker) {
  const Operand first = any_operand(picker, 0, 4);
  return join_arguments(picker, first, picker.choices().index(first.rank() + 1), true);
}

}  // namespace

void add_joins(OperatorRegistry& registry) {
  const std::string schema = "tensors: Tensor[], dim: int = 0";
  registry.add(with_out({.name = "aten.cat.default",
                         .schema = schema,
                         .traits = kCoreExact,
                         .infer = infer_cat,
                         .kernel = cat,
                         .pick = pick_cat}));
  for (const char* name : {"aten.concat.default", "aten.concatenate.default"}) {
    registry.add(with_out({.name = name,
                           .schema = schema,
                           .traits = Trait::Exact,
                           .infer = infer_cat,
                           .kernel = cat}));
  }
  registry.add(with_out(composite({.name = "aten.stack.default",
                                   .schema = schema,
                                   .traits = Trait::Exact | Trait::LooseLayout,
                                   .infer = stack,
                                   .pick = pick_stack})));
  constexpr Trait kViews = Trait::Exact | Trait::MayAlias;
  registry.add(composite({.name = "aten.broadcast_tensors.default",
                          .schema = "tensors: Tensor[]",
                          .traits = kViews,
                          .infer = [](const Arguments& args) {
                            return broadcast_together(args, args["tensors"].items());
                          }}));
  registry.add(composite({.name = "aten.meshgrid.default",
                          .schema = "tensors: Tensor[]",
                          .traits = kViews,
                          .infer = meshgrid}));
  registry.add(composite({.name = "aten.meshgrid.indexing",
                          .schema = "tensors: Tensor[], *, indexing: str",
                          .traits = kViews,
                          .infer = meshgrid}));
}

}  // namespace fxsmith::structure
