#include "generators/triggers/resizing.h"

#include <algorithm>

#include "generators/values.h"

namespace fxsmith {
namespace {

// What an operand becomes if it follows the change of the result that it feeds.
TensorType following(const TensorType& operand, const TensorType& was, const TensorType& wanted,
                     Choices& choices) {
  Sizes sizes = operand.sizes;
  if (was.rank() != wanted.rank()) {
    if (operand.sizes == was.sizes) {
      sizes = wanted.sizes;
    } else if (operand.rank() >= was.rank() || operand.rank() > wanted.rank()) {
      for (size_t rank = was.rank(); rank < wanted.rank(); ++rank) sizes.insert(sizes.begin(), 2);
      for (size_t rank = wanted.rank(); rank < was.rank() && !sizes.empty(); ++rank)
        sizes.erase(sizes.begin());
    }
  }
  for (size_t dim = 0; was.rank() == wanted.rank() && dim < was.rank(); ++dim) {
    if (was.sizes[dim] == wanted.sizes[dim]) continue;
    std::vector<size_t> alike;
    for (size_t own = 0; own < sizes.size(); ++own) {
      if (operand.sizes[own] == was.sizes[dim]) alike.push_back(own);
    }
    const size_t aligned = dim + sizes.size() - was.rank();
    const bool is_aligned = std::ranges::count(alike, aligned) > 0;
    if (is_aligned && (operand.sizes == was.sizes || choices.chance(0.8))) {
      sizes[aligned] = wanted.sizes[dim];
    } else if (!alike.empty() && was.sizes[dim] != 1 && choices.chance(0.8)) {
      sizes[choices.one_of(alike)] = wanted.sizes[dim];
    } else if (aligned < sizes.size() && sizes[aligned] != 1 && was.sizes[dim] != 0) {
      // As for the halves of a join, or what a slice is taken from.
      const int64_t scaled = sizes[aligned].value() * wanted.sizes[dim].value();
      sizes[aligned] = std::max<int64_t>(1, scaled / was.sizes[dim].value());
    }
  }
  return TensorType::contiguous(operand.dtype == was.dtype ? wanted.dtype : operand.dtype, sizes);
}

void adopt(const Guess& guess, Trigger& trigger, const Workshop& shop) {
  trigger.at(guess.call.name).arguments = guess.call.arguments;
  for (const auto& [operand, type] : guess.operands) demand(trigger, operand, type, shop);
}

}  // namespace

void redraw(Part& source, const TensorType& type, const Workshop& shop) {
  require(type.numel().value() <= shop.policy.max_elements, "it is too large");
  const Tensor* was = source.tensor ? &*source.tensor : nullptr;
  if (was != nullptr && was->numel() == 1 && type.numel() == 1 && !is_complex(was->dtype())) {
    source.tensor = Tensor::of<double>(type.dtype, type.shape(), was->elements<double>());
  } else {
    const bool is_alike = was != nullptr && category(was->dtype()) == category(type.dtype);
    Domain domain = domain_like(is_alike ? was : nullptr, type.dtype);
    // It may be a list of places to write to.
    domain.distinct = is_alike && type.dtype == DType::I64 && was->rank() == 1 &&
                      lies_in(*was, {.low = 0, .distinct = true});
    if (domain.distinct)
      domain.high = std::max(domain.high, static_cast<double>(type.numel().value() - 1));
    source.tensor = draw_tensor(shop.choices, shop.policy, type, domain);
  }
  source.val = source.tensor->type();
}

void demand(Trigger& trigger, const std::string& name, const TensorType& wanted,
            const Workshop& shop) {
  Part& part = trigger.at(name);
  const Value recorded = first_result(part.val);
  if (recorded.is_tensor() && recorded.type().sizes == wanted.sizes &&
      recorded.type().dtype == wanted.dtype)
    return;
  if (part.is_source()) return redraw(part, wanted, shop);
  part.val = wanted;
  if (part.is_item()) return demand(trigger, part.operands().front(), wanted, shop);
  std::optional<Guess> start = guess_for(trigger, name);
  if (!start || !recorded.is_tensor() || !recorded.type().is_static()) return;
  const TensorType& was = recorded.type();
  if (const std::optional<size_t> dtype = part.op->schema.position("dtype");
      dtype && part.arguments[*dtype] == Value(was.dtype)) {
    start->call.arguments[*dtype] = wanted.dtype;
  }
  Guess followed = *start;
  for (auto& [operand, type] : followed.operands) {
    type = following(type, was, wanted, shop.choices);
    if (type.dtype != start->operands.at(operand).dtype)
      start->operands.at(operand).dtype = type.dtype;
  }
  Value* sizes = size_list_of(followed.call);
  const bool spells_sizes = sizes != nullptr && sizes->items().size() == was.rank();
  if (spells_sizes) *sizes = wanted.sizes;
  std::optional<Guess> best;
  if (spells_sizes) best = best_guess(*start, wanted.sizes, std::nullopt, trigger, shop.choices);
  if (!best) best = best_guess(followed, wanted.sizes, std::nullopt, trigger, shop.choices);
  adopt(best.value_or(followed), trigger, shop);
}

void resize_everywhere(Trigger& trigger, const Resize& resize, const Workshop& shop) {
  for (Part& part : trigger.parts) {
    if (Value* list = part.is_source() ? nullptr : size_list_of(part)) {
      std::ranges::replace(list->get_if<Sequence>()->items, Value(resize.from), Value(resize.to));
    } else if (part.tensor && std::ranges::count(part.tensor->type().sizes, resize.from) > 0) {
      Sizes sizes = part.tensor->type().sizes;
      std::ranges::replace(sizes, resize.from, resize.to);
      redraw(part, TensorType::contiguous(part.tensor->dtype(), sizes), shop);
    }
  }
}

void retype_everywhere(Trigger& trigger, DType from, DType to, const Workshop& shop) {
  for (Part& part : trigger.parts) {
    if (part.tensor && part.tensor->dtype() == from)
      redraw(part, TensorType::contiguous(to, part.tensor->type().sizes), shop);
    std::ranges::replace(part.arguments, std::optional<Value>(from), std::optional<Value>(to));
  }
}

bool fit_sizes(Trigger& trigger, const std::string& name, const std::optional<Resize>& latest,
               const Workshop& shop) {
  const std::optional<Guess> start = guess_for(trigger, name);
  const std::optional<Guess> best =
      start ? best_guess(*start, std::nullopt, latest, trigger, shop.choices) : std::nullopt;
  if (!best || best->cost == 0) return false;
  adopt(*best, trigger, shop);
  return true;
}

}  // namespace fxsmith
