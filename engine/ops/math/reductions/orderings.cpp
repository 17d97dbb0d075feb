// Extremes and sorts. NaN counts as the largest value, and of equal values the first comes first.
#include <algorithm>

#include "engine/ops/math/reductions/reduction.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

constexpr Trait kIndexing = Trait::Exact | Trait::Discontinuous;
constexpr Domain kWithoutTies{.distinct = true};

template <class T>
bool is_below(T left, T right) {
  return !is_nan(left) && (is_nan(right) || left < right);
}

// The positions of the lane's values, in the order of those.
template <class T>
std::vector<size_t> sorted_positions(std::span<T> lane, bool descending) {
  std::vector<size_t> positions = dims_from(0, lane.size());
  std::sort(positions.begin(), positions.end(), [&](size_t a, size_t b) {
    if (is_below(lane[a], lane[b])) return !descending;
    return is_below(lane[b], lane[a]) ? descending : a < b;
  });
  return positions;
}

enum class Place : uint8_t { Least, Greatest, Middle, Kth };

template <class T>
size_t find_place(std::span<T> lane, Place place, const Arguments& args) {
  if (place == Place::Kth) {
    return sorted_positions(lane, false).at(static_cast<size_t>(args.integer("k") - 1));
  }
  size_t best = 0;
  for (size_t i = 0; i < lane.size(); ++i) {
    if (is_nan(lane[i])) return i;
    if (place == Place::Least ? lane[i] < lane[best] : lane[i] > lane[best]) best = i;
  }
  return place == Place::Middle ? sorted_positions(lane, false)[(lane.size() - 1) / 2] : best;
}

// Either result may be null.
void select_place(const Arguments& args, const Dims& dims, Place place, const Tensor* values,
                  const Tensor* indices) {
  with_real_type(args.type("self").dtype, [&]<class T>(T) {
    std::vector<T> found;
    std::vector<int64_t> positions;
    Lanes<T>(args.tensor("self"), dims).for_each([&](std::span<T> lane, size_t) {
      const size_t position = find_place(lane, place, args);
      found.push_back(lane[position]);
      positions.push_back(static_cast<int64_t>(position));
    });
    if (values != nullptr) values->assign(found);
    if (indices != nullptr) indices->assign(positions);
  });
}

// Gives the indices too, if there is a second result.
template <Place kPlace>
void select_values(const Arguments& args, const Dims& dims, Results results) {
  select_place(args, dims, kPlace, results.data(), results.size() > 1 ? &results[1] : nullptr);
}

template <Place kPlace>
void select_indices(const Arguments& args, const Dims& dims, Results results) {
  select_place(args, dims, kPlace, nullptr, results.data());
}

std::vector<DType> value_dtype(DType dtype, const Arguments& /*args*/) { return {dtype}; }

std::vector<DType> value_and_index_dtypes(DType dtype, const Arguments& args) {
  if (args.has("k")) {
    const TensorType& self = args.type("self");
    require_at_least(args.size("k"), 1, "k");
    require_at_least((self.rank() == 0 ? 1 : self.size(args.integer("dim"))) - args.size("k"), 0,
                     "the size less k");
  }
  return {dtype, DType::I64};
}

template <Place kPlace>
void add_extreme(OperatorRegistry& registry, const std::string& name, const char* out_parameters) {
  Reduction op{.dtypes = value_dtype,
               .kernel = select_values<kPlace>,
               .traits = Trait::Core | Trait::Exact,
               .needs_elements = true};
  add_reduction(registry, name + ".default", "", name + ".unary_out", op);
  add_reduction(registry, "a" + name + ".default", "dim: int[1] = [], keepdim: bool = False",
                "a" + name + ".out", op);
  op.dtypes = value_and_index_dtypes;
  op.want = {.dtypes = kNumbers, .domain = kWithoutTies};
  add_reduction(registry, name + ".dim", "dim: int, keepdim: bool = False",
                name + ".dim_" + name + out_parameters, op, kIndexing);
  op.dtypes = [](DType dtype, const Arguments&) {
    require(dtype != DType::Bool, "it does not take bool");
    return std::vector{DType::I64};
  };
  op.kernel = select_indices<kPlace>;
  add_reduction(registry, "arg" + name + ".default", "dim: int? = None, keepdim: bool = False",
                "arg" + name + ".out", op, kIndexing);
}

void add_order_statistics(OperatorRegistry& registry) {
  Reduction op{.dtypes = [](DType dtype, const Arguments&) { return std::vector{dtype, dtype}; },
               .kernel =
                   [](const Arguments& args, const Dims& dims, Results results) {
                     select_values<Place::Least>(args, dims, results.first(1));
                     select_values<Place::Greatest>(args, dims, results.last(1));
                   },
               .traits = Trait::Exact,
               .needs_elements = true,
               .want = {.dtypes = {}}};
  add_reduction(registry, "aminmax.default", "*, dim: int? = None, keepdim: bool = False",
                "aminmax.out(min, max)", op);
  op.dtypes = value_and_index_dtypes;
  op.kernel = select_values<Place::Middle>;
  add_reduction(registry, "median.dim", "dim: int, keepdim: bool = False",
                "median.dim_values(values, indices)", op, Trait::Core | kIndexing);
  op.kernel = select_values<Place::Kth>;
  add_reduction(registry, "kthvalue.default", "k: int, dim: int = -1, keepdim: bool = False",
                "kthvalue.values(values, indices)", op, Trait::Core | kIndexing);
}

// The order among equal values, and that of an unsorted result, are unspecified. PyTorch's follow
// from these same algorithms.
template <class T>
std::vector<size_t> top_positions(std::span<T> lane, size_t count, bool largest, bool sorted) {
  std::vector<size_t> positions = dims_from(0, lane.size());
  if (count == 0) return positions;
  const auto precedes = [&](size_t a, size_t b) {
    return largest ? is_below(lane[b], lane[a]) : is_below(lane[a], lane[b]);
  };
  const auto last = positions.begin() + static_cast<std::ptrdiff_t>(count) - 1;
  if (count * 64 <= lane.size()) {
    std::partial_sort(positions.begin(), last + 1, positions.end(), precedes);
  } else {
    std::nth_element(positions.begin(), last, positions.end(), precedes);
    if (sorted) std::sort(positions.begin(), last, precedes);
  }
  return positions;
}

// Fills the results with as many of each lane's first values as they hold, and their positions.
void sort_lanes(const Arguments& args, Results results) {
  const Dims dims = named_dims(args);
  const bool descending = args.flag(args.has("largest") ? "largest" : "descending");
  const size_t kept = dims.empty() ? 1 : static_cast<size_t>(results[0].shape()[dims[0]]);
  with_real_type(args.type("self").dtype, [&]<class T>(T) {
    std::vector<T> values;
    std::vector<int64_t> indices;
    Lanes<T>(args.tensor("self"), dims).for_each([&](std::span<T> lane, size_t) {
      const std::vector<size_t> positions =
          args.has("k") ? top_positions(lane, kept, descending, args.flag("sorted"))
                        : sorted_positions(lane, descending);
      for (const size_t position : std::span(positions).first(kept)) {
        values.push_back(lane[position]);
        indices.push_back(static_cast<int64_t>(position));
      }
    });
    moved_last(results[0], dims).assign(values);
    moved_last(results[1], dims).assign(indices);
  });
}

Value infer_sort(const Arguments& args) {
  const TensorType& self = args.type("self");
  wrap_dim(args.integer("dim"), self.rank());
  return Value::tuple({type_like(self, self.dtype), type_like(self, DType::I64)});
}

Value infer_topk(const Arguments& args) {
  const TensorType& self = args.type("self");
  const size_t dim = wrap_dim(args.integer("dim"), self.rank());
  Sizes sizes = self.sizes;
  require_at_least(args.size("k"), 0, "k");
  require_at_least((sizes.empty() ? 1 : sizes[dim]) - args.size("k"), 0, "the size less k");
  if (!sizes.empty()) sizes[dim] = args.size("k");
  return Value::tuple(
      {TensorType::contiguous(self.dtype, sizes), TensorType::contiguous(DType::I64, sizes)});
}

void pick_sort(Picked& call) {
  call.dim(
      "dim",
      call.tensor("self", {.dtypes = kNumbers, .domain = kWithoutTies, .dynamic = true}).rank());
  call.sometimes("descending", {true});
}

void pick_topk(Picked& call) {
  const Operand self = call.tensor(
      "self", {.dtypes = kNumbers, .min_rank = 1, .min_size = 1, .domain = kWithoutTies});
  const size_t dim = call.dim("dim", self.rank());
  call.set("k", call.choices().between(1, self.shape()[dim]));
  call.sometimes("largest", {false});
}

void add_sorts(OperatorRegistry& registry) {
  const std::string order = "dim: int = -1, descending: bool = False";
  OperatorRecord sort{.name = "aten.sort.default",
                      .schema = "self: Tensor, " + order,
                      .traits = Trait::Core | kIndexing | Trait::OpenTies,
                      .infer = infer_sort,
                      .kernel = sort_lanes,
                      .pick = picking(pick_sort),
                      .out = "aten.sort.values(values, indices)"};
  registry.add(sort);
  sort.name = "aten.sort.stable";
  sort.schema = "self: Tensor, *, stable: bool?, " + order;
  sort.pick = picking([](Picked& call) {
    pick_sort(call);
    call.set("stable", true);
  });
  sort.out = "aten.sort.values_stable(values, indices)";
  registry.add(sort);
  const Infer argsort = [](const Arguments& args) {
    return args.call("aten.sort.default", {args["self"], args["dim"], args["descending"]})
        .items()[1];
  };
  add_composite(registry,
                {.name = "aten.argsort.default",
                 .schema = "self: Tensor, " + order,
                 .traits = kIndexing | Trait::OpenTies,
                 .pick = picking(pick_sort)},
                argsort);
  add_composite(registry,
                {.name = "aten.argsort.stable",
                 .schema = "self: Tensor, *, stable: bool, " + order,
                 .traits = kIndexing | Trait::OpenTies,
                 .out = "aten.argsort.stable_out"},
                argsort);
  registry.add(
      {.name = "aten.topk.default",
       .schema = "self: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True",
       .traits = Trait::Core | kIndexing | Trait::OpenTies,
       .infer = infer_topk,
       .kernel = sort_lanes,
       .pick = picking(pick_topk),
       .out = "aten.topk.values(values, indices)"});
}

}  // namespace

void add_orderings(OperatorRegistry& registry) {
  add_extreme<Place::Least>(registry, "min", "(min, min_indices)");
  add_extreme<Place::Greatest>(registry, "max", "(max, max_values)");
  add_order_statistics(registry);
  add_sorts(registry);
}

}  // namespace fxsmith::math
