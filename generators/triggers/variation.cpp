#include "generators/triggers/variation.h"

#include <algorithm>

#include "generators/sources.h"
#include "generators/triggers/repicking.h"
#include "generators/triggers/rewiring.h"
#include "generators/triggers/solver.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

class Varying {
 public:
  Varying(Trigger& trigger, const Workshop& shop)
      : trigger_(trigger), shop_(shop), choices_(shop.choices) {}

  std::optional<Resize> resized;

  void change(Variation kind) {
    switch (kind) {
      case Variation::Literal: return other_literal();
      case Variation::Arguments: return pick_again(trigger_, some_call().name, 0.5, false, shop_);
      case Variation::Swapped: return swap_operands();
      case Variation::OtherOperand:
        return split_a_use(trigger_, some_part(is_shared()).name, choices_);
      case Variation::SameOperand:
        return merge_parts(trigger_, std::string(some_source().name),
                           std::string(some_source().name));
      case Variation::SecondUser: some_call().is_returned = true; return;
      case Variation::Size: return other_size();
      case Variation::Shape: return other_shape();
      case Variation::DType: return other_dtype();
      case Variation::Values: return other_values();
      case Variation::Source: return other_source();
    }
  }

 private:
  using Filter = std::function<bool(const Part&)>;

  Filter is_shared() const {
    return [this](const Part& part) {
      size_t uses = 0;
      for (const Part& user : trigger_.parts)
        uses += static_cast<size_t>(std::ranges::count(user.operands(), part.name));
      return uses > 1 && part.type() != nullptr;
    };
  }

  Part& some_part(const Filter& suits) {
    std::vector<Part*> found;
    for (Part& part : trigger_.parts) {
      if (suits(part)) found.push_back(&part);
    }
    require(!found.empty(), "no part suits the change");
    return *choices_.one_of(found);
  }
  Part& some_call() {
    return some_part([](const Part& it) { return !it.is_source() && !it.is_item(); });
  }
  Part& some_source() {
    return some_part([](const Part& it) { return it.tensor.has_value(); });
  }

  // A step away, which an operator's own pick may never take.
  void other_literal() {
    std::vector<Value*> literals;
    for (Part& part : trigger_.parts) {
      for (std::optional<Value>& argument : part.arguments) {
        if (argument->is_sequence() && argument->items().size() > 1) literals.push_back(&*argument);
        for_each_leaf(*argument, [&](Value& leaf) {
          if (leaf.is<bool>() || leaf.is<int64_t>() || leaf.is<double>()) literals.push_back(&leaf);
        });
      }
    }
    require(!literals.empty(), "there is no literal");
    Value& literal = *choices_.one_of(literals);
    if (auto* list = literal.get_if<Sequence>()) {
      const size_t at = choices_.index(list->items.size() - 1);
      std::swap(list->items[at], list->items[at + 1]);
    } else if (literal.is<bool>()) {
      literal = literal == false;
    } else if (literal.is<double>()) {
      literal = choices_.one_of({literal.real() * 2, literal.real() + 0.5, -literal.real(), 0.25});
    } else if (std::abs(literal.real()) < 1e6) {
      literal = literal.integer() + choices_.one_of({-1, 1, 1, 2});
    }
  }

  void swap_operands() {
    std::vector<Value*> uses =
        some_part([](const Part& it) { return it.operands().size() > 1; }).uses();
    choices_.shuffle(uses);
    std::swap(*uses[0], *uses[1]);
  }

  void other_size() {
    Part& source = some_part([](const Part& it) { return it.tensor && it.tensor->rank() > 0; });
    Sizes sizes = source.tensor->type().sizes;
    SymInt& size = sizes[choices_.index(sizes.size())];
    resized = {size,
               choices_.chance(shop_.policy.large_variation)
                   ? choices_.one_of(shop_.policy.large_sizes)
                   : choices_.one_of({size.value() * 2, size.value() + 1, choices_.between(1, 5)})};
    if (size != 1 && choices_.chance(0.4)) return resize_everywhere(trigger_, *resized, shop_);
    size = resized->to;
    redraw(source, TensorType::contiguous(source.tensor->dtype(), sizes), shop_);
  }

  // Those that broadcast in another way.
  void other_shape() {
    Part& source = some_source();
    Sizes sizes = source.tensor->type().sizes;
    const size_t way = choices_.index(sizes.empty() ? 2 : 5);
    if (way == 0) sizes.insert(sizes.begin(), choices_.between(1, 3));
    if (way == 1) sizes.emplace_back(1);
    if (way == 2) sizes.erase(sizes.begin());
    if (way == 3) sizes[choices_.index(sizes.size())] = 1;
    if (way == 4) std::ranges::reverse(sizes);
    require(sizes.size() <= 5, "the rank is too high");
    redraw(source, TensorType::contiguous(source.tensor->dtype(), sizes), shop_);
  }

  void other_dtype() {
    Part& source = some_source();
    const DType was = source.tensor->dtype();
    const DTypeSet alike = shop_.policy.dtypes & (is_floating(was) ? kFloats : kIntegers);
    const DType dtype = choices_.one_of(
        (alike.empty() || choices_.chance(0.25) ? shop_.policy.dtypes : alike).members());
    if (choices_.chance(0.7)) return retype_everywhere(trigger_, was, dtype, shop_);
    redraw(source, TensorType::contiguous(dtype, source.tensor->type().sizes), shop_);
  }

  // Small values show an epsilon, and large ones a bound or an overflow.
  void other_values() {
    const double scale = choices_.one_of({1.0, 1.0, 0x1p-10, 8.0, 64.0});
    for (Part& source : trigger_.parts) {
      if (!source.tensor || !choices_.chance(0.6)) continue;
      const TensorType type = source.tensor->type();
      if (source.tensor->numel() == 1 && is_floating(type.dtype)) source.tensor.reset();
      redraw(source, type, shop_);
      if (!is_floating(type.dtype)) continue;
      std::vector<double> elements = source.tensor->elements<double>();
      for (double& element : elements) element *= scale;
      if (type.is_dense()) source.tensor->assign(elements);
    }
  }

  void other_source() {
    Part& source = some_source();
    source.kind = choices_.one_of(
        {InputKind::User, InputKind::Parameter, InputKind::Buffer, InputKind::Constant});
    if (shop_.policy.other_layout > 0 && source.tensor->rank() == 4 && choices_.chance(0.5)) {
      redraw(source,
             TensorType::dense(source.tensor->dtype(), source.tensor->type().sizes,
                               MemoryFormat::ChannelsLast),
             shop_);
    }
  }

  Trigger& trigger_;
  const Workshop& shop_;
  Choices& choices_;
};

}  // namespace

std::optional<Program> vary(Trigger trigger, const Workshop& shop) try {
  // A condition may have been seen wrongly, or guard less than it should.
  std::erase_if(trigger.conditions, [&](const Condition&) {
    return shop.choices.chance(shop.policy.dropped_condition);
  });
  Varying varying(trigger, shop);
  do {
    varying.change(shop.choices.one_of(shop.policy.variation_kinds));
  } while (shop.choices.chance(shop.policy.further_variation));
  return solve(trigger, std::nullopt, shop, varying.resized);
} catch (const Unsupported&) {
  return std::nullopt;
} catch (const InvalidCall&) {
  return std::nullopt;
}

}  // namespace fxsmith
