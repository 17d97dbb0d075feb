// Indexing with a list of tensors, `x[i, :, j]`, to read or to write.
#include <algorithm>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

// The index tensors broadcast to one block of sizes. It takes the place of the indexed dimensions
// if they are adjacent, and otherwise comes first.
struct Indexing {
  std::vector<Value> indices;  // For each dimension: integers, or None.
  Sizes block;
  std::vector<size_t> before;  // The dimensions that are not indexed.
  std::vector<size_t> after;

  Sizes around(const Sizes& all, const Sizes& middle) const {
    Sizes result;
    for (const size_t dim : before) result.push_back(all[dim]);
    result = joined(std::move(result), middle);
    for (const size_t dim : after) result.push_back(all[dim]);
    return result;
  }
};

// A mask stands for the indices of its true elements, one tensor for each of its dimensions.
void append_mask(const Arguments& args, const Value& mask, std::vector<Value>& indices) {
  const TensorType& self = args.type("self");
  const size_t end = indices.size() + mask.type().rank();
  require(end <= self.rank(), "there are more indices than dimensions");
  require_sizes(mask.type().sizes, sizes_between(self.sizes, indices.size(), end), "a mask");
  if (mask.type().rank() == 0) throw Unsupported("a mask has no dimensions");
  const Value found = args.call("aten.nonzero.default", {mask});
  for (size_t dim = 0; dim < mask.type().rank(); ++dim) {
    indices.push_back(args.call("aten.select.int", {found, 1, dim}));
  }
}

Indexing read_indices(const Arguments& args) {
  const size_t rank = args.type("self").rank();
  Indexing indexing;
  for (const Value& index : args["indices"].items()) {
    if (index.is_none()) {
      indexing.indices.emplace_back();
      continue;
    }
    if (index.type().dtype == DType::Bool || index.type().dtype == DType::U8) {
      append_mask(args, index, indexing.indices);
    } else {
      require_index_dtype(index.type());
      indexing.indices.push_back(index);
    }
    indexing.block = broadcast_sizes(indexing.block, indexing.indices.back().type().sizes);
  }
  require(indexing.indices.size() <= rank, "there are more indices than dimensions");
  indexing.indices.resize(rank);
  size_t runs = 0;
  for (size_t dim = 0; dim < rank; ++dim) {
    if (indexing.indices[dim].is_none()) {
      (runs == 0 ? indexing.before : indexing.after).push_back(dim);
    } else if (dim == 0 || indexing.indices[dim - 1].is_none()) {
      ++runs;
    }
  }
  if (runs == 0) throw Unsupported("no index is a tensor");
  if (runs > 1) {
    indexing.after.insert(indexing.after.begin(), indexing.before.begin(), indexing.before.end());
    indexing.before.clear();
  }
  return indexing;
}

Shape indexed_places(const Indexing& indexing, const Shape& shape) {
  const Shape steps = place_steps(shape);
  const Shape block_shape = to_shape(indexing.block);
  Shape block = progression(element_count(block_shape), 0);
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    if (indexing.indices[dim].is_none()) continue;
    const Shape at =
        indexing.indices[dim].as<Tensor>().broadcast_to(block_shape).elements<int64_t>();
    for (size_t i = 0; i < block.size(); ++i) {
      block[i] += steps[dim] * checked_index(at[i] < 0 ? at[i] + shape[dim] : at[i], shape[dim]);
    }
  }
  std::vector<Shape> tables;
  tables.reserve(shape.size());
  for (const size_t dim : indexing.before) tables.push_back(progression(shape[dim], steps[dim]));
  tables.push_back(std::move(block));
  for (const size_t dim : indexing.after) tables.push_back(progression(shape[dim], steps[dim]));
  return outer_sums(tables);
}

TensorType indexed_type(const TensorType& self, const Indexing& indexing) {
  const TensorType walked{
      .sizes = indexing.around(self.sizes, indexing.block),
      .strides = indexing.around(self.strides, Sizes(indexing.block.size(), 0))};
  if (known_empty(self)) return TensorType::contiguous(self.dtype, walked.sizes);
  return TensorType::dense(self.dtype, walked.sizes,
                           typical(type_like(walked, self.dtype)).dim_order());
}

Value take_indexed(const Arguments& args) {
  const Indexing indexing = read_indices(args);
  TensorType type = indexed_type(args.type("self"), indexing);
  if (!args.is_running()) return type;
  const Tensor result = Tensor::zeros(type);
  take_places(args.tensor("self"), indexed_places(indexing, args.tensor("self").shape()), result);
  return result;
}

Value infer_index_put(const Arguments& args) {
  const TensorType& self = args.type("self");
  const Indexing indexing = read_indices(args);
  const TensorType& values = args.type("values");
  // One value for a mask is a masked_fill, which casts it.
  if (!may_equal(values.numel(), 1)) {
    require_dtype(values, self.dtype, "values");
    require_expandable(values.sizes, indexing.around(self.sizes, indexing.block), "values");
  }
  return type_like(self, self.dtype);
}

void index_put(const Arguments& args, Results results) {
  const Tensor& result = results[0];
  const Indexing indexing = read_indices(args);
  const std::vector<Value>& indices = args["indices"].items();
  const auto is_mask = [](const Value& index) {
    return index.is_tensor() && index.type().dtype == DType::Bool;
  };
  // PyTorch's inference lets any single value pass, but its kernel only one for a single mask.
  if (args.flag("accumulate") || std::ranges::count_if(indices, &Value::is_tensor) != 1 ||
      std::ranges::none_of(indices, is_mask)) {
    require_dtype(args.type("values"), result.dtype(), "values");
  }
  Tensor values = args.tensor("values").to(result.dtype());
  if (values.numel() == 1) values = values.view({.dtype = values.dtype()});
  copy_self(args, results);
  put_places(values.broadcast_to(to_shape(indexing.around(result.type().sizes, indexing.block))),
             indexed_places(indexing, result.shape()), result,
             args.flag("accumulate") ? Combine::Sum : Combine::Replace);
}

NamedValues pick_index(Picker& picker) {
  const Operand self = any_operand(picker, 1, 4, 1);
  const Sizes block = to_sizes(picker.shape(picker.unusual() ? 2 : 1, 1));
  std::vector<Value> indices(any_dim(picker, self) + 1);
  for (size_t dim = indices.size(); dim-- > 0;) {
    if (dim + 1 < indices.size() && !picker.choices().chance(0.4)) continue;
    const auto size = static_cast<double>(least(self.type.sizes[dim]));
    Want want{.dtypes = {index_dtype(picker)},
              .domain = {.low = picker.unusual() ? -size : 0, .high = size - 1}};
    want.sizes = block;
    want.contiguous = true;  // The CPU kernel follows an index's strides, and export does not.
    if (picker.unusual()) want.sizes->back() = 1;
    indices[dim] = picker.tensor(want).ref;
  }
  return {{"self", self.ref}, {"indices", Value::list(std::move(indices))}};
}

NamedValues pick_masked_put(Picker& picker) {
  const Operand self = static_operand(picker, 1, 4, 1);
  const Sizes covered = sizes_between(self.type.sizes, 0, any_dim(picker, self) + 1);
  return {{"self", self.ref},
          {"indices", Value::list({sized_operand(picker, DType::Bool, covered).ref})},
          {"values", sized_operand(picker, self.dtype(), {}).ref}};
}

NamedValues pick_index_put(Picker& picker) {
  if (picker.unusual() && picker.choices().chance(0.5)) return pick_masked_put(picker);
  const bool accumulates = picker.unusual();
  const Operand self =
      accumulates ? small_operand(picker, kNumbers, 1, 4) : any_operand(picker, 1, 4, 1);
  const size_t dim = any_dim(picker, self);
  const int64_t size = least(self.type.sizes[dim]);
  const int64_t count = picker.choices().between(1, std::min<int64_t>(size, 4));
  Shape chosen = distinct_indices(picker, size, count);
  if (self.type.sizes[dim].is_static() && picker.unusual()) chosen.front() -= size;
  std::vector<Value> indices(dim + 1);
  indices[dim] = accumulates || count == 1
                     ? index_operand(picker, size, {count}).ref
                     : picker.constant(Tensor::of(DType::I64, {count}, chosen)).ref;
  Sizes sizes = self.type.sizes;
  sizes[dim] = count;
  if (dim > 0 && picker.unusual()) {
    indices[dim - 1] = index_operand(picker, sizes[dim - 1], {count}).ref;
    sizes.erase(sizes.begin() + static_cast<std::ptrdiff_t>(dim) - 1);
  }
  if (picker.unusual())
    sizes = sizes_between(sizes, picker.choices().index(sizes.size() + 1), sizes.size());
  const Operand values =
      sized_operand(picker, self.dtype(), sizes, accumulates ? kSmallValues : Domain{});
  NamedValues args{{"self", self.ref}, {"indices", Value::list(indices)}, {"values", values.ref}};
  if (accumulates) args.push_back({"accumulate", true});
  return args;
}

}  // namespace

void add_advanced_indexing(OperatorRegistry& registry) {
  const std::string read = "self: Tensor, indices: Tensor?[]";
  const std::string write = read + ", values: Tensor, accumulate: bool = False";
  registry.add(with_out(composite({.name = "aten.index.Tensor",
                                   .schema = read,
                                   .traits = kCoreExact | Trait::LooseLayout,
                                   .infer = take_indexed,
                                   .pick = pick_index})));
  registry.add(composite({.name = "aten._unsafe_index.Tensor",
                          .schema = read,
                          .traits = Trait::Exact | Trait::LooseLayout,
                          .infer = take_indexed}));
  registry.add(with_in_place(with_out({.name = "aten.index_put.default",
                                       .schema = write,
                                       .traits = Trait::Core,
                                       .infer = infer_index_put,
                                       .kernel = index_put,
                                       .pick = pick_index_put})));
}

}  // namespace fxsmith::structure
