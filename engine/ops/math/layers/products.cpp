// Matrix products. All of them are one batched product, with broadcasting, plus an addend.
#include "engine/ops/math/families.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

// A vector as a matrix of one row, or of one column.
TensorType as_matrix(TensorType type, bool as_column) {
  if (type.rank() == 1) {
    type.sizes.insert(as_column ? type.sizes.end() : type.sizes.begin(), 1);
    type.strides.push_back(type.strides.front());
  }
  return type;
}

TensorType transposed(TensorType type) {
  if (const size_t rank = type.rank(); rank >= 2) {
    std::swap(type.sizes[rank - 1], type.sizes[rank - 2]);
    std::swap(type.strides[rank - 1], type.strides[rank - 2]);
  }
  return type;
}

Sizes batch_sizes(const TensorType& left, const TensorType& right) {
  return broadcast_sizes({left.sizes.begin(), left.sizes.end() - 2},
                         {right.sizes.begin(), right.sizes.end() - 2});
}

// As torch.matmul.
TensorType product_type(const TensorType& left, const TensorType& right) {
  require_rank(left, 1, SIZE_MAX, "the first factor");
  require_rank(right, 1, SIZE_MAX, "the second factor");
  require_same_dtype(left, right);
  const TensorType rows = as_matrix(left, false);
  const TensorType columns = as_matrix(right, true);
  require_size(columns.size(-2), rows.size(-1), "the inner size of the second factor");
  Sizes sizes = batch_sizes(rows, columns);
  if (left.rank() > 1) sizes.push_back(rows.size(-2));
  if (right.rank() > 1) sizes.push_back(columns.size(-1));
  return TensorType::contiguous(left.dtype, std::move(sizes));
}

template <Element T>
std::vector<T> matrix_product(const Tensor& left, const Tensor& right) {
  const Tensor rows = left.view(as_matrix(left.type(), false));
  const Tensor columns = right.view(as_matrix(right.type(), true));
  const Shape batch = to_shape(batch_sizes(rows.type(), columns.type()));
  // One matrix on the right serves every batch, as a layer's weight does.
  const bool shared = columns.rank() == 2;
  const auto batched = [&](const Tensor& matrices) {
    Shape shape = batch;
    shape.insert(shape.end(), {matrices.size(-2), matrices.size(-1)});
    return matrices.broadcast_to(shape).elements<T>();
  };
  const std::vector<T> a = batched(rows);
  const std::vector<T> b = shared ? columns.elements<T>() : batched(columns);
  const int64_t height = rows.size(-2);
  const int64_t inner = rows.size(-1);
  const int64_t width = columns.size(-1);
  const int64_t all_rows = element_count(batch) * height;
  std::vector<T> product(static_cast<size_t>(all_rows * width));
  for (int64_t row = 0; row < all_rows; ++row) {
    T* sums = product.data() + (row * width);
    for (int64_t k = 0; k < inner; ++k) {
      const T factor = a[static_cast<size_t>((row * inner) + k)];
      const T* terms = b.data() + ((((shared ? 0 : row / height) * inner) + k) * width);
      for (int64_t j = 0; j < width; ++j) sums[j] = plus(sums[j], times(factor, terms[j]));
    }
  }
  return product;
}

// `beta * addend + alpha * left @ right`. With a beta of 0 the addend is not read, NaN or not.
void multiply_matrices(const Tensor& left, const Tensor& right, const Tensor& result,
                       const Value& addend = {}, const Value& beta = 1, const Value& alpha = 1) {
  if (result.numel() == 0) return;
  with_element_type(result.dtype(), [&]<class T>(T) {
    std::vector<T> values = matrix_product<T>(left, right);
    if (const T scale = number_as<T>(alpha); scale != T{1}) {
      for (T& value : values) value = times(scale, value);
    }
    if (const T scale = number_as<T>(beta); !addend.is_none() && scale != T{}) {
      const std::vector<T> added = addend.as<Tensor>().broadcast_to(result.shape()).elements<T>();
      for (size_t i = 0; i < values.size(); ++i)
        values[i] = plus(values[i], times(scale, added[i]));
    }
    result.assign(values);
  });
}

// The factors' names and ranks. A rank of 0 leaves it open.
struct Factors {
  std::string left;
  size_t left_rank;
  std::string right;
  size_t right_rank;

  TensorType infer(const Arguments& args) const {
    const TensorType& first = args.type(left);
    const TensorType& second = args.type(right);
    if (left_rank > 0) {
      require_rank(first, left_rank, left_rank, left);
      require_rank(second, right_rank, right_rank, right);
    }
    if (left_rank == 3) require_size(second.sizes[0], first.sizes[0], "the second batch size");
    return product_type(first, second);
  }

  TensorType pick(Picked& call) const {
    Picker& picker = call.picker();
    const Operand first = call.tensor(
        left, {.dtypes = picker.unusual() ? kFloats | DTypeSet{DType::I32, DType::I64} : kFloats,
               .min_rank = std::max<size_t>(left_rank, 1),
               .max_rank = left_rank == 0 ? 4 : left_rank,
               .dynamic = true});
    size_t rank = right_rank;
    if (rank == 0)
      rank = picker.unusual()
                 ? 1
                 : call.choices().one_of({size_t{2}, std::max<size_t>(first.rank(), 2)});
    Sizes sizes(first.type.sizes.begin(),
                first.type.sizes.begin() + static_cast<int>(std::max<size_t>(rank, 2) - 2));
    sizes.push_back(first.type.size(-1));
    if (rank > 1) sizes.emplace_back(picker.extent(1));
    const Operand second = call.tensor(
        right, {.dtypes = {first.dtype()}, .sizes = sizes, .dynamic = true, .weight = rank <= 2});
    return product_type(first.type, second.type);
  }
};

void add_product(OperatorRegistry& registry, const std::string& name, const Factors& factors,
                 Trait traits) {
  registry.add({.name = name + ".default",
                .schema = "self: Tensor, " + factors.right + ": Tensor",
                .traits = traits | Trait::RelativeError,
                .infer = [factors](const Arguments& args) -> Value { return factors.infer(args); },
                .kernel =
                    [](const Arguments& args, Results results) {
                      multiply_matrices(args.at(0).as<Tensor>(), args.at(1).as<Tensor>(),
                                        results[0]);
                    },
                .pick = picking([factors](Picked& call) { factors.pick(call); }),
                .out = name + ".out"});
}

void pick_addend(Picked& call, const TensorType& product) {
  Want addend{.dtypes = {product.dtype}, .dynamic = true, .weight = true};
  if (call.picker().unusual()) {
    addend.broadcast_to = product.sizes;
  } else {
    addend.sizes = Sizes{product.size(-1)};
  }
  call.tensor("self", addend);
  for (const char* name : {"beta", "alpha"}) {
    if (call.picker().unusual())
      call.set(name, call.picker().scalar(product.dtype, {.low = -2, .high = 2}));
  }
}

void add_product_with_addend(OperatorRegistry& registry, const std::string& name,
                             const Factors& factors, Trait traits) {
  registry.add({.name = name + ".default",
                .schema = "self: Tensor, " + factors.left + ": Tensor, " + factors.right +
                          ": Tensor, *, beta: Scalar = 1, alpha: Scalar = 1",
                .traits = traits | Trait::RelativeError,
                .infer = [factors](const Arguments& args) -> Value {
                  const TensorType product = factors.infer(args);
                  require_same_dtype(args.type("self"), product);
                  require_broadcasts_to(args.type("self"), product.sizes, "self");
                  return product;
                },
                .kernel =
                    [](const Arguments& args, Results results) {
                      multiply_matrices(args.at(1).as<Tensor>(), args.at(2).as<Tensor>(),
                                        results[0], args["self"], args["beta"], args["alpha"]);
                    },
                .pick = picking([factors](Picked& call) { pick_addend(call, factors.pick(call)); }),
                .out = name + ".out",
                .in_place = name + "_.default"});
}

Value infer_linear(const Arguments& args) {
  require_rank(args.type("weight"), 1, 2, "weight");
  const TensorType product = product_type(args.type("input"), transposed(args.type("weight")));
  if (args.has("bias")) require_broadcasts_to(args.type("bias"), product.sizes, "bias");
  return product;
}

void pick_linear(Picked& call) {
  const Operand input = call.tensor(
      "input", {.dtypes = kFloats, .min_rank = 1, .max_rank = 4, .min_size = 1, .dynamic = true});
  const int64_t features = call.picker().extent(1);
  call.tensor("weight", {.dtypes = {input.dtype()},
                         .sizes = Sizes{features, input.type.size(-1)},
                         .dynamic = true,
                         .weight = true});
  call.optional_weight("bias", input.dtype(), {features});
}

}  // namespace

void add_products(OperatorRegistry& registry) {
  add_product(registry, "aten.mm", {"self", 2, "mat2", 2}, Trait::Core);
  add_product(registry, "aten.bmm", {"self", 3, "mat2", 3}, Trait::Core);
  add_product(registry, "aten.mv", {"self", 2, "vec", 1}, Trait::None);
  add_product(registry, "aten.dot", {"self", 1, "tensor", 1}, Trait::None);
  add_product(registry, "aten.matmul", {"self", 0, "other", 0}, Trait::None);
  add_product_with_addend(registry, "aten.addmm", {"mat1", 2, "mat2", 2}, Trait::Core);
  add_product_with_addend(registry, "aten.addmv", {"mat", 2, "vec", 1}, Trait::Core);
  add_product_with_addend(registry, "aten.baddbmm", {"batch1", 3, "batch2", 3}, Trait::None);
  registry.add({.name = "aten.linear.default",
                .schema = "input: Tensor, weight: Tensor, bias: Tensor? = None",
                .traits = Trait::RelativeError,
                .infer = infer_linear,
                .kernel =
                    [](const Arguments& args, Results results) {
                      const Tensor& weight = args.tensor("weight");
                      multiply_matrices(args.tensor("input"),
                                        weight.view(transposed(weight.type())), results[0],
                                        args["bias"]);
                    },
                .pick = picking(pick_linear),
                .out = "aten.linear.out"});
  add_composite(registry,
                {.name = "aten.outer.default",
                 .schema = "self: Tensor, vec2: Tensor",
                 .out = "aten.outer.out"},
                [](const Arguments& args) {
                  require_rank(args.type("self"), 1, 1, "self");
                  require_rank(args.type("vec2"), 1, 1, "vec2");
                  return args.call(
                      "aten.mul.Tensor",
                      {args.call("aten.unsqueeze.default", {args["self"], 1}), args["vec2"]});
                });
}

}  // namespace fxsmith::math
