#include <algorithm>

#include "engine/ops/math/families.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

// With grouped queries, each head of a key or a value serves several heads of the query.
Value with_query_heads(const Arguments& args, const Value& heads) {
  if (!args.flag("enable_gqa")) return heads;
  const SymInt& wanted = args.type("query").size(-3);
  const SymInt& given = heads.type().size(-3);
  require_size(floor_mod(wanted, given), 0, "the remainder of sharing out the heads");
  return args.call("aten.repeat_interleave.self_int", {heads, floor_div(wanted, given), -3});
}

Value causal_mask(int64_t queries, int64_t keys) {
  const Tensor mask = Tensor::zeros(DType::Bool, {queries, keys});
  std::vector<int64_t> allowed;
  allowed.reserve(static_cast<size_t>(mask.numel()));
  for (int64_t i = 0; i < mask.numel(); ++i) allowed.push_back(i % keys <= i / keys ? 1 : 0);
  mask.assign(allowed);
  return mask;
}

// In double precision, as a result of any strides.
Value attend(const Arguments& args) {
  const auto widened = [&](const char* name) {
    return args.call("aten._to_copy.default", {args[name]}, {{"dtype", DType::F64}});
  };
  const Value keys =
      args.call("aten.transpose.int", {with_query_heads(args, widened("key")), -2, -1});
  Value scores = args.call("aten.matmul.default", {widened("query"), keys});
  const Value& mask = args["attn_mask"];
  if (args.is_running()) {
    const auto width = static_cast<double>(args.tensor("query").size(-1));
    scores = args.call("aten.mul.Tensor",
                       {scores, args.has("scale") ? args.real("scale") : 1 / std::sqrt(width)});
    if (args.flag("is_causal")) {
      const Value causal = causal_mask(args.tensor("query").size(-2), args.tensor("key").size(-2));
      scores = args.call("aten.where.ScalarOther", {causal, scores, -kInfinity});
    }
  }
  if (mask.is_tensor()) {
    scores = mask.type().dtype == DType::Bool
                 ? args.call("aten.where.ScalarOther", {mask, scores, -kInfinity})
                 : args.call("aten.add.Tensor", {scores, mask});
  }
  const Value weights = args.call("aten._safe_softmax.default", {scores, -1});
  return args.call("aten.matmul.default", {weights, with_query_heads(args, widened("value"))});
}

// Whether PyTorch would by default choose its fused kernel, whose result is laid out as the query.
bool is_fused(const Arguments& args) {
  const TensorType& query = args.type("query");
  const auto suits = [&](const char* name) {
    const TensorType& type = args.type(name);
    return type.rank() == 4 && type.strides[3] == 1 && type.sizes[2] != 0 &&
           may_equal(type.sizes[0], query.size(0)) && may_equal(type.sizes[3], query.size(-1)) &&
           (args.flag("enable_gqa") || may_equal(type.sizes[1], query.size(1)));
  };
  const size_t mask_rank = args.has("attn_mask") ? args.type("attn_mask").rank() : 4;
  return args.real("dropout_p") == 0 && (mask_rank == 2 || mask_rank == 4) &&
         std::ranges::all_of(std::array{"query", "key", "value"}, suits);
}

Value infer_attention(const Arguments& args) {
  const TensorType& query = args.type("query");
  require_floating(query.dtype);
  std::vector<Value> types = args.values();
  for (const char* name : {"query", "key", "value"}) {
    require_rank(args.type(name), 2, SIZE_MAX, name);
    require_same_dtype(query, args.type(name));
  }
  for (Value& value : types) value = metadata_of(value);
  const Sizes sizes = attend(Arguments(args.schema(), types, nullptr)).type().sizes;
  return sizes == query.sizes && is_fused(args) ? type_like(query, query.dtype)
                                                : TensorType::contiguous(query.dtype, sizes);
}

void pick_attention(Picked& call) {
  const Domain bounded{.low = -4, .high = 4};
  const Operand query = call.tensor("query", {.dtypes = kWideFloats,
                                              .min_rank = 3,
                                              .max_rank = 4,
                                              .min_size = 1,
                                              .domain = bounded,
                                              .contiguous = true});
  Sizes sizes = query.type.sizes;
  SymInt& length = sizes[sizes.size() - 2];
  const SymInt queries = length;
  if (call.picker().unusual()) length = call.picker().extent(1);
  for (const char* name : {"key", "value"}) {
    call.tensor(name,
                {.dtypes = {query.dtype()}, .sizes = sizes, .domain = bounded, .contiguous = true});
  }
  if (call.choices().chance(0.3)) {
    call.set("is_causal", true);
  } else if (call.choices().chance(0.4)) {
    call.tensor("attn_mask", {.dtypes = {query.dtype(), DType::Bool},
                              .sizes = Sizes{queries, length},
                              .domain = bounded});
  }
  call.sometimes("scale", {0.25, 1.0});
}

}  // namespace

void add_attention(OperatorRegistry& registry) {
  registry.add(
      {.name = "aten.scaled_dot_product_attention.default",
       .schema =
           "query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor? = None, dropout_p: float "
           "= 0.0, is_causal: bool = False, *, scale: float? = None, enable_gqa: bool = False",
       // A caller can forbid the fused kernel, and the program does not say so.
       .traits = Trait::LooseLayout,
       .infer = infer_attention,
       .kernel =
           [](const Arguments& args, Results results) {
             if (args.real("dropout_p") != 0)
               throw Unsupported("no kernel for attention with dropout");
             results[0].copy_from(attend(args).as<Tensor>());
           },
       .pick = picking(pick_attention)});
}

}  // namespace fxsmith::math
