// Reductions that add, multiply or count.
#include <algorithm>

#include "engine/ops/math/reductions/reduction.h"

namespace fxsmith::math {
namespace {

constexpr const char* kDtypeOnly = "*, dtype: dtype? = None";
constexpr const char* kKeepAndDtype = ", keepdim: bool = False, *, dtype: dtype? = None";

std::vector<DType> total_dtype(DType dtype, const Arguments& args) {
  return {args.has("dtype") ? dtype : accumulated_dtype(dtype)};
}

// Reduces the input, converted to the result's dtype, with a generic function of a lane.
template <class Reduce>
void reduce_as_result(const Arguments& args, const Dims& dims, const Tensor& result,
                      Reduce reduce) {
  with_element_type(result.dtype(), [&]<class T>(T) {
    Lanes<T>(converted(args.tensor("self"), result.dtype()), dims).reduce_into(result, reduce);
  });
}

template <bool kSkipsNaN>
void sum_lanes(const Arguments& args, const Dims& dims, Results results) {
  reduce_as_result(args, dims, results[0], []<class T>(std::span<T> lane) {
    T total{};
    for (const T value : lane) total = kSkipsNaN && is_nan(value) ? total : plus(total, value);
    return total;
  });
}

void multiply_lanes(const Arguments& args, const Dims& dims, Results results) {
  reduce_as_result(args, dims, results[0], []<class T>(std::span<T> lane) {
    T product{1};
    for (const T value : lane) product = times(product, value);
    return product;
  });
}

void add_sums_and_products(OperatorRegistry& registry) {
  Reduction op{.dtypes = total_dtype, .kernel = sum_lanes<false>, .traits = Trait::RelativeError};
  add_reduction(registry, "sum.default", kDtypeOnly, "sum.out", op);
  add_reduction(registry, "sum.dim_IntList", std::string("dim: int[1]?") + kKeepAndDtype,
                "sum.IntList_out", op, Trait::Core);
  op.kernel = sum_lanes<true>;
  add_reduction(registry, "nansum.default", std::string("dim: int[1]? = None") + kKeepAndDtype,
                "nansum.out", op);
  op.kernel = multiply_lanes;
  op.want = {.dtypes = kIntegers | kWideFloats, .max_rank = 3, .domain = {.low = -2, .high = 2}};
  add_reduction(registry, "prod.default", kDtypeOnly, "prod.out", op, Trait::Core);
  add_reduction(registry, "prod.dim_int", std::string("dim: int") + kKeepAndDtype, "prod.int_out",
                op, Trait::Core);
}

enum class Question : uint8_t { Any, All, HowMany };

template <Question kQuestion>
void count_lanes(const Arguments& args, const Dims& dims, Results results) {
  Lanes<int64_t>(converted(args.tensor("self"), DType::Bool), dims)
      .reduce_into(results[0], [](std::span<int64_t> lane) -> int64_t {
        const int64_t count = std::ranges::count(lane, 1);
        if (kQuestion == Question::HowMany) return count;
        return (kQuestion == Question::Any ? count > 0 : count == std::ssize(lane)) ? 1 : 0;
      });
}

void add_counts(OperatorRegistry& registry) {
  // For a reason that is historical, bytes answer in bytes.
  Reduction op{.dtypes =
                   [](DType dtype, const Arguments&) {
                     return std::vector{dtype == DType::U8 ? dtype : DType::Bool};
                   },
               .traits = Trait::Exact | Trait::Discontinuous,
               .no_dims_is_none = true};
  for (const std::string name : {"any", "all"}) {
    op.kernel = name == "any" ? count_lanes<Question::Any> : count_lanes<Question::All>;
    const Trait core = name == "any" ? Trait::Core : Trait::None;
    add_reduction(registry, name + ".default", "", name + ".all_out", op, core);
    add_reduction(registry, name + ".dim", "dim: int, keepdim: bool = False", name + ".out", op,
                  core);
    add_reduction(registry, name + ".dims", "dim: int[]? = None, keepdim: bool = False",
                  name + ".dims_out", op, core);
  }
  op.dtypes = [](DType, const Arguments&) { return std::vector{DType::I64}; };
  op.kernel = count_lanes<Question::HowMany>;
  op.no_dims_is_none = false;
  add_reduction(registry, "count_nonzero.default", "dim: int? = None", "count_nonzero.out", op);
  add_reduction(registry, "count_nonzero.dim_IntList", "dim: int[]",
                "count_nonzero.dim_IntList_out", op);
}

}  // namespace

void add_totals(OperatorRegistry& registry) {
  add_sums_and_products(registry);
  add_counts(registry);
}

}  // namespace fxsmith::math
