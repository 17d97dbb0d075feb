// Operators that give the same elements, in the same order, other sizes.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

// Works out the size that is given as -1.
Sizes resolved_sizes(const Sizes& given, const SymInt& count) {
  Sizes sizes = joined(given, {});
  const auto open = std::ranges::find(sizes, SymInt(-1));
  if (open != sizes.end()) *open = 1;
  bool fits = std::ranges::none_of(sizes, [](const SymInt& size) { return known_less(size, 0); });
  if (fits && open != sizes.end()) {
    const SymInt rest = product_of(sizes);
    fits = !known_equal(rest, 0);
    if (fits) *open = floor_div(count, rest);
  }
  if (!fits || !may_equal(product_of(sizes), count)) {
    throw InvalidCall(
        fmt::format("the sizes {} do not suit {} elements", sizes_text(given), count.str()));
  }
  return sizes;
}

TensorType view_with_sizes(const TensorType& self, const Sizes& sizes) {
  if (std::optional<TensorType> view = viewed(self, resolved_sizes(sizes, self.numel()))) {
    return std::move(*view);
  }
  throw InvalidCall(fmt::format("{} has no view of sizes {}", self.str(), sizes_text(sizes)));
}

Value infer_view(const Arguments& args) {
  return view_with_sizes(args.type("self"), args.sizes("size"));
}

Value reshaped(const Arguments& args, const Sizes& given) {
  const TensorType& self = args.type("self");
  const Sizes sizes = resolved_sizes(given, self.numel());
  const std::optional<TensorType> view = viewed(self, sizes);
  const TensorType type = view ? *view : TensorType::contiguous(self.dtype, sizes);
  if (!args.is_running()) return type;
  return (view ? args.tensor("self") : args.tensor("self").to(self.dtype)).view(type);
}

Sizes with_replaced(const Sizes& sizes, size_t first, size_t end, const Sizes& replacement) {
  return joined(joined(sizes_between(sizes, 0, first), replacement),
                sizes_between(sizes, end, sizes.size()));
}

Sizes with_merged(const Sizes& sizes, size_t first, size_t last) {
  return with_replaced(sizes, first, last + 1, {product_of(sizes_between(sizes, first, last + 1))});
}

Value flatten(const Arguments& args) {
  const size_t first = dim_of(args, "start_dim");
  const size_t last = dim_of(args, "end_dim");
  require(first <= last, "start_dim comes after end_dim");
  return reshaped(args, with_merged(at_least_1d(args.type("self").sizes), first, last));
}

Value infer_unflatten(const Arguments& args) {
  const TensorType& self = args.type("self");
  const Sizes parts = resolved_sizes(args.sizes("sizes"), self.size(args.integer("dim")));
  require(!parts.empty(), "unflatten needs at least one size");
  const size_t dim = dim_of(args);
  return view_with_sizes(self, with_replaced(self.sizes, dim, dim + 1, parts));
}

Sizes two_factors(Picker& picker, const SymInt& size) {
  Shape divisors{1};
  for (int64_t divisor = 2; size.is_static() && divisor <= size.value(); ++divisor) {
    if (size.value() % divisor == 0) divisors.push_back(divisor);
  }
  // The size itself comes last, and stands in for 1, so that proper factors are the usual ones.
  const int64_t factor = divisors.size() > 2 && !picker.unusual()
                             ? divisors[1 + picker.choices().index(divisors.size() - 2)]
                             : picker.choices().one_of(divisors);
  return {floor_div(size, factor), factor};
}

// Only merging dimensions asks anything of the strides.
Sizes regrouped_sizes(Picker& picker, Sizes sizes, bool may_merge) {
  Choices& choices = picker.choices();
  for (int64_t edits = picker.unusual() ? choices.between(0, 3) : 1; edits > 0; --edits) {
    const size_t dim = choices.index(std::max<size_t>(sizes.size(), 1));
    if (may_merge && dim + 1 < sizes.size()) {
      sizes = with_merged(sizes, dim, dim + 1 + choices.index(sizes.size() - dim - 1));
      if (choices.chance(0.3)) {
        sizes = with_replaced(sizes, dim, dim + 1, two_factors(picker, sizes[dim]));
      }
    } else if (!sizes.empty() && sizes[dim] == 1) {
      sizes = with_replaced(sizes, dim, dim + 1, {});
    } else if (sizes.size() < 5 && !sizes.empty() && !choices.chance(0.3)) {
      sizes = with_replaced(sizes, dim, dim + 1, two_factors(picker, sizes[dim]));
    } else if (sizes.size() < 5) {
      sizes = with_replaced(sizes, dim, dim, {1});
    }
  }
  return sizes;
}

Value spelt_sizes(Picker& picker, Sizes sizes) {
  if (!sizes.empty() && product_of(sizes) != 0 && picker.choices().chance(0.3)) {
    sizes[picker.choices().index(sizes.size())] = -1;
  }
  return size_list(picker, sizes);
}

NamedValues pick_view(Picker& picker) {
  const bool merges = picker.choices().chance(0.6);
  const Operand self = picker.tensor({.contiguous = merges, .dynamic = true});
  return {{"self", self.ref},
          {"size", spelt_sizes(picker, regrouped_sizes(picker, self.type.sizes, merges))}};
}

NamedValues pick_reshape(Picker& picker) {
  const Operand self = any_operand(picker);
  const Sizes sizes = regrouped_sizes(picker, self.type.sizes, picker.choices().chance(0.7));
  return {{"self", self.ref}, {"shape", spelt_sizes(picker, sizes)}};
}

NamedValues pick_reshape_as(Picker& picker) {
  const Operand self = picker.tensor({.contiguous = true});
  const Sizes sizes = regrouped_sizes(picker, self.type.sizes, true);
  return {{"self", self.ref}, {"other", picker.tensor({.sizes = sizes}).ref}};
}

NamedValues pick_flatten(Picker& picker) {
  const Operand self = any_operand(picker);
  const size_t first = any_dim(picker, self);
  NamedValues args{{"self", self.ref}, {"start_dim", picker.spell_dim(first, self.rank())}};
  if (picker.unusual()) args.push_back({"end_dim", std::max(first, any_dim(picker, self))});
  return args;
}

NamedValues pick_unflatten(Picker& picker) {
  const Operand self = any_operand(picker, 1, 4, 1);
  const size_t dim = any_dim(picker, self);
  return {{"self", self.ref},
          {"dim", picker.spell_dim(dim, self.rank())},
          {"sizes", spelt_sizes(picker, two_factors(picker, self.type.sizes[dim]))}};
}

// Keeps what fits of the old storage, as resize_ does.
Value resize(const Arguments& args) {
  const TensorType& self = args.type("self");
  TensorType type = new_type(args, self.dtype, args.sizes("size"));
  if (type.sizes == self.sizes && !args.has("memory_format")) return args["self"];
  type.offset = self.offset;
  if (!args.is_running()) return type;
  const std::shared_ptr<Storage>& storage = args.tensor("self").storage();
  require(storage != nullptr, "a fake tensor cannot be resized");
  if (storage_bytes_needed(type) <= storage->size()) return Tensor::over(storage, type);
  const Tensor grown = Tensor::zeros(type);
  std::ranges::copy(storage->bytes(), grown.storage()->bytes().begin());
  return grown;
}

}  // namespace

void add_reshapes(OperatorRegistry& registry) {
  constexpr Trait kReshape = Trait::Exact | Trait::MayAlias;
  registry.add(copyable_view({.name = "aten.view.default",
                              .schema = "self: Tensor, size: int[]",
                              .traits = Trait::Core,
                              .infer = infer_view,
                              .pick = pick_view}));
  registry.add(plain_view({.name = "aten._unsafe_view.default",
                           .schema = "self: Tensor, size: int[]",
                           .infer = infer_view}));
  registry.add(plain_view({.name = "aten.view_as.default",
                           .schema = "self: Tensor, other: Tensor",
                           .infer =
                               [](const Arguments& args) {
                                 return view_with_sizes(args.type("self"),
                                                        args.type("other").sizes);
                               },
                           .pick = pick_reshape_as}));
  registry.add(plain_view({.name = "aten.unflatten.int",
                           .schema = "self: Tensor, dim: int, sizes: int[]",
                           .infer = infer_unflatten,
                           .pick = pick_unflatten}));
  registry.add(
      composite({.name = "aten.reshape.default",
                 .schema = "self: Tensor, shape: int[]",
                 .traits = kReshape,
                 .infer = [](const Arguments& args) { return reshaped(args, args.sizes("shape")); },
                 .pick = pick_reshape}));
  registry.add(composite(
      {.name = "aten.reshape_as.default",
       .schema = "self: Tensor, other: Tensor",
       .traits = kReshape,
       .infer = [](const Arguments& args) { return reshaped(args, args.type("other").sizes); },
       .pick = pick_reshape_as}));
  registry.add(composite({.name = "aten.flatten.using_ints",
                          .schema = "self: Tensor, start_dim: int = 0, end_dim: int = -1",
                          .traits = kReshape,
                          .infer = flatten,
                          .pick = pick_flatten}));
  registry.add(composite({.name = "aten.resize_.default",
                          .schema = "self: Tensor!, size: int[], *, memory_format: format? = None",
                          .traits = kReshape | Trait::ReadsLayout,
                          .infer = resize}));
}

}  // namespace fxsmith::structure
