// Look-ups in a table of rows.
#include <algorithm>

#include "engine/ops/structure/gathers.h"
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

const SymInt& row_length(const Arguments& args) {
  require(args.type("weight").rank() == 2, "the weight must have 2 dimensions");
  require_index_dtype(args.type("indices"));
  return args.type("weight").sizes[1];
}

Value infer_embedding(const Arguments& args) {
  return TensorType::contiguous(args.type("weight").dtype,
                                joined(args.type("indices").sizes, {row_length(args)}));
}

void embedding(const Arguments& args, Results results) {
  const Tensor& weight = args.tensor("weight");
  take_places(weight, places_by_slice(weight, 0, args.tensor("indices").elements<int64_t>()),
              results[0]);
}

enum class BagMode : uint8_t { Sum, Mean, Max };

BagMode bag_mode(const Arguments& args) {
  const int64_t mode = args.integer("mode");
  require(mode >= 0 && mode <= 2, "the mode must be 0, 1 or 2");
  return static_cast<BagMode>(mode);
}

// Negative where there is none.
int64_t padding_row(const Arguments& args) { return args.integer("padding_idx"); }

// PyTorch's quick kernel for sums does not say which bag each index is in.
bool skips_bag_numbers(const Arguments& args) {
  const TensorType& weight = args.type("weight");
  return bag_mode(args) == BagMode::Sum && padding_row(args) < 0 && weight.strides[1] == 1 &&
         (weight.dtype == DType::F32 || weight.dtype == DType::F16) &&
         (!args.has("per_sample_weights") || args.type("per_sample_weights").strides[0] == 1);
}

Infer infer_bags(bool sizes_for_each_offset) {
  return [=](const Arguments& args) {
    const SymInt& width = row_length(args);
    const TensorType& weight = args.type("weight");
    const TensorType& offsets = args.type("offsets");
    require(is_floating(weight.dtype), "the weight must be floating");
    require_index_dtype(offsets);
    require(offsets.rank() == 1, "the offsets must have one dimension");
    if (args.type("indices").rank() != 1) throw Unsupported("the indices are not a flat list");
    if (args.has("per_sample_weights")) {
      require(bag_mode(args) == BagMode::Sum, "only sums take per_sample_weights");
      require_sizes(args.type("per_sample_weights").sizes, args.type("indices").sizes,
                    "per_sample_weights");
    }
    const SymInt bags = offsets.sizes[0] - (args.flag("include_last_offset") ? 1 : 0);
    const auto counts = [&](Sizes sizes) {
      return TensorType::contiguous(offsets.dtype, std::move(sizes));
    };
    return Value::tuple(
        {TensorType::contiguous(weight.dtype, {bags, width}),
         counts(skips_bag_numbers(args) ? Sizes{0} : args.type("indices").sizes),
         counts({sizes_for_each_offset ? offsets.sizes[0] : bags}),
         counts(bag_mode(args) == BagMode::Max ? Sizes{bags, width} : Sizes{bags})});
  };
}

// The bag that each index is in, or kNowhere past the last offset.
Shape bag_numbers(const Arguments& args, int64_t bags) {
  const Shape offsets = args.tensor("offsets").elements<int64_t>();
  Shape numbers = progression(args.tensor("indices").numel());
  require(offsets.empty() || (offsets.front() == 0 && offsets.back() <= std::ssize(numbers) &&
                              std::ranges::is_sorted(offsets)),
          "the offsets must rise from 0 to at most the number of indices");
  for (int64_t& number : numbers) {
    number = std::ranges::upper_bound(offsets, number) - offsets.begin() - 1;
    if (number >= bags) number = kNowhere;
  }
  return numbers;
}

void embedding_bag(const Arguments& args, Results results) {
  const Tensor& weight = args.tensor("weight");
  const auto width = static_cast<size_t>(weight.size(1));
  const BagMode mode = bag_mode(args);
  const Shape rows = args.tensor("indices").elements<int64_t>();
  const Shape bags = bag_numbers(args, results[0].size(0));
  const std::vector<double> table = weight.elements<double>();
  const std::vector<double> scales = args.has("per_sample_weights")
                                         ? args.tensor("per_sample_weights").elements<double>()
                                         : std::vector<double>(rows.size(), 1);
  std::vector<double> pooled = results[0].elements<double>();
  Shape counts = results[2].elements<int64_t>();
  Shape winners = results[3].elements<int64_t>();
  for (size_t i = 0; i < rows.size(); ++i) {
    const auto row = static_cast<size_t>(checked_index(rows[i], weight.size(0)));
    if (bags[i] == kNowhere || rows[i] == padding_row(args)) continue;
    const auto bag = static_cast<size_t>(bags[i]);
    ++counts[bag];
    for (size_t column = 0; column < width; ++column) {
      const double value = table[(row * width) + column] * scales[i];
      double& kept = pooled[(bag * width) + column];
      if (mode != BagMode::Max) {
        kept += value;
      } else if (counts[bag] == 1 || value > kept) {
        kept = value;
        winners[(bag * width) + column] = rows[i];
      }
    }
  }
  for (size_t i = 0; mode == BagMode::Mean && i < pooled.size(); ++i) {
    pooled[i] /= static_cast<double>(std::max<int64_t>(counts[i / width], 1));
  }
  results[0].assign(pooled);
  if (results[1].numel() > 0) results[1].assign(bags);
  if (mode != BagMode::Sum) results[2].assign(counts);
  if (mode == BagMode::Max) results[3].assign(winners);
}

// PyTorch keeps what the backward pass needs only for a weight that is trained.
Value choose_bag_kernel(const Arguments& args) {
  const TensorType& weight = args.type("weight");
  SymInt padding = args.has("padding_idx") ? args.size("padding_idx") : kNowhere;
  if (args.has("padding_idx") && padding < 0) padding += weight.size(0);
  std::vector<Value> values = args.values();
  values.resize(operator_named("aten._embedding_bag.default").schema.parameters.size());
  values.back() = padding;
  return args.call(weight.requires_grad ? "aten._embedding_bag.default"
                                        : "aten._embedding_bag_forward_only.default",
                   std::move(values));
}

Operand table_operand(Picker& picker, double highest_row) {
  const int64_t rows = static_cast<int64_t>(highest_row) + picker.extent(1);
  return picker.tensor({.dtypes = kFloats, .sizes = Sizes{rows, picker.extent(1)}, .weight = true});
}

NamedValues pick_embedding(Picker& picker) {
  const auto highest = static_cast<double>(picker.extent(1));
  const Operand indices = picker.tensor({.dtypes = {index_dtype(picker)},
                                         .max_rank = 3,
                                         .domain = {.low = 0, .high = highest},
                                         .dynamic = true});
  NamedValues args{{"weight", table_operand(picker, highest).ref}, {"indices", indices.ref}};
  if (picker.unusual()) args.push_back({"padding_idx", picker.choices().between(0, 1)});
  return args;
}

Value one_hot(const Arguments& args) {
  const TensorType& self = args.type("self");
  require_dtype(self, DType::I64, "the classes");
  SymInt count = args.size("num_classes");
  if (!args.is_running()) {
    return TensorType::contiguous(
        DType::I64, joined(self.sizes, {count == -1 ? SymInt::data_dependent() : count}));
  }
  Shape places = args.tensor("self").elements<int64_t>();
  if (count == -1 && !places.empty()) count = SymInt(std::ranges::max(places)) + 1;
  const Tensor result = Tensor::zeros(DType::I64, to_shape(joined(self.sizes, {count})));
  for (size_t i = 0; i < places.size(); ++i) {
    places[i] = checked_index(places[i], count.value()) + (static_cast<int64_t>(i) * count.value());
  }
  put_places(Tensor::of(DType::I64, {std::ssize(places)}, Shape(places.size(), 1)), places, result);
  return result;
}

}  // namespace

void add_embeddings(OperatorRegistry& registry) {
  registry.add(with_out({.name = "aten.embedding.default",
                         .schema = "weight: Tensor, indices: Tensor, padding_idx: int = -1, "
                                   "scale_grad_by_freq: bool = False, sparse: bool = False",
                         .traits = kCoreExact,
                         .infer = infer_embedding,
                         .kernel = embedding,
                         .pick = pick_embedding}));
  const std::string bags =
      "weight: Tensor, indices: Tensor, offsets: Tensor, scale_grad_by_freq: bool = False, "
      "mode: int = 0, sparse: bool = False, per_sample_weights: Tensor? = None, "
      "include_last_offset: bool = False";
  for (const std::string name : {"aten._embedding_bag", "aten._embedding_bag_forward_only"}) {
    registry.add({.name = name + ".default",
                  .schema = bags + ", padding_idx: int = -1",
                  .traits = Trait::Core,
                  .infer = infer_bags(name.ends_with("only")),
                  .kernel = embedding_bag,
                  .out = name + ".out(out0, out1, out2, out3)"});
  }
  registry.add(composite(
      {.name = "aten.embedding_bag.default", .schema = bags, .infer = choose_bag_kernel}));
  registry.add(composite(
      {.name = "aten.embedding_bag.padding_idx",
       .schema = "weight: Tensor, indices: Tensor, offsets: Tensor, scale_grad_by_freq: bool, "
                 "mode: int, sparse: bool, per_sample_weights: Tensor?, include_last_offset: bool, "
                 "padding_idx: int?",
       .infer = choose_bag_kernel}));
  registry.add(composite({.name = "aten.one_hot.default",
                          .schema = "self: Tensor, num_classes: int = -1",
                          .traits = Trait::Exact,
                          .infer = one_hot}));
}

}  // namespace fxsmith::structure
