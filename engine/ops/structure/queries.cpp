// Calls that read a Python value out of a tensor, and assertions about such values.
#include <fmt/core.h>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Value query_size(const Arguments& args) { return args.type("self").size(args.integer("dim")); }

Value query_stride(const Arguments& args) {
  require(args.type("self").rank() > 0, "a 0-d tensor has no strides");
  return args.type("self").strides[dim_of(args)];
}

Value query_contiguous(const Arguments& args) {
  const TensorType& self = args.type("self");
  if (!self.is_static()) return SymExpr{};
  return self.is_contiguous(args["memory_format"].as<MemoryFormat>());
}

Value read_item(const Arguments& args) {
  const TensorType& self = args.type("self");
  require(may_equal(self.numel(), 1), "the tensor must have one element");
  if (!args.is_running()) {
    if (is_complex(self.dtype)) throw Unsupported("a complex number comes from data");
    if (is_integer(self.dtype)) return SymInt::data_dependent();
    return SymExpr{is_floating(self.dtype) ? SymExpr::Kind::Float : SymExpr::Kind::Bool};
  }
  const Tensor& tensor = args.tensor("self");
  switch (category(self.dtype)) {
    case Category::Bool: return tensor.elements<int64_t>().front() != 0;
    case Category::Integer: return tensor.elements<int64_t>().front();
    case Category::Floating: return tensor.elements<double>().front();
    case Category::Complex: break;
  }
  return tensor.elements<Complex>().front();
}

Value assert_true(const Arguments& args) {
  if (args.is_running() && !args.flag("self")) {
    throw InvalidCall(args.has("assert_msg") ? args.text("assert_msg") : "an assertion fails");
  }
  return {};
}

Value assert_metadata(const Arguments& args) {
  const TensorType& type = args.type("a");
  if (args.has("size")) require_sizes(type.sizes, args.sizes("size"), "the tensor");
  if (args.has("dtype")) require_dtype(type, args["dtype"].as<DType>(), "the tensor");
  if (args.has("stride")) {
    require(args.sizes("stride").size() == type.rank(), "there must be one stride for each size");
    const TensorType wanted{.sizes = type.sizes, .strides = args.sizes("stride")};
    require(same_dim_order(type, wanted), "the tensor has other strides than asserted");
  }
  return {};
}

Infer constrain_range(bool is_size) {
  return [is_size](const Arguments& args) {
    if (!args.is_running()) return Value();
    const SymInt size = args.size("size");
    const bool too_low = args.has("min") ? size < args.size("min") : is_size && size < 0;
    if (too_low || (args.has("max") && size > args.size("max"))) {
      throw InvalidCall(fmt::format("{} is outside its declared range", size.str()));
    }
    return Value();
  };
}

void add_assertions(OperatorRegistry& registry) {
  const auto add = [&](std::string name, std::string schema, Infer check) {
    registry.add(composite({.name = std::move(name),
                            .schema = std::move(schema),
                            .traits = kCoreExact | Trait::Effect | Trait::Symbolic,
                            .infer = std::move(check)}));
  };
  const std::string range = "size: Scalar, *, min: int? = None, max: int? = None";
  add("aten._assert_scalar.default", "self: Scalar, assert_msg: str", assert_true);
  add("aten._assert_async.default", "self: Tensor", assert_true);
  add("aten._assert_async.msg", "self: Tensor, assert_msg: str", assert_true);
  add("aten._assert_tensor_metadata.default",
      "a: Tensor, size: int[]? = None, stride: int[]? = None, dtype: dtype? = None, *, "
      "device: device? = None, layout: layout? = None",
      assert_metadata);
  add("aten.sym_constrain_range.default", range, constrain_range(false));
  add("aten.sym_constrain_range_for_size.default", range, constrain_range(true));
}

}  // namespace

void add_queries(OperatorRegistry& registry) {
  const auto add = [&](std::string name, const std::string& rest, Trait traits, Infer query) {
    registry.add(composite({.name = std::move(name),
                            .schema = "self: Tensor" + rest,
                            .traits = traits | Trait::Symbolic | Trait::Exact,
                            .infer = std::move(query)}));
  };
  constexpr Trait kOfLayout = Trait::Core | Trait::ReadsLayout;
  add("aten.sym_size.int", ", dim: int", Trait::Core, query_size);
  add("aten.sym_numel.default", "", Trait::Core,
      [](const Arguments& args) { return args.type("self").numel(); });
  add("aten.sym_stride.int", ", dim: int", kOfLayout, query_stride);
  add("aten.sym_storage_offset.default", "", kOfLayout,
      [](const Arguments& args) { return args.type("self").offset; });
  add("aten.sym_is_contiguous.default", ", memory_format: format = contiguous_format", kOfLayout,
      query_contiguous);
  add("aten._local_scalar_dense.default", "", Trait::Core, read_item);
  add("aten.item.default", "", Trait::None, read_item);
  add_assertions(registry);
}

}  // namespace fxsmith::structure
