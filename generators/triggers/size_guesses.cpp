#include "generators/triggers/size_guesses.h"

#include <algorithm>

#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

constexpr size_t kGuesses = 40;
constexpr int64_t kLargestLiteralSize = 1024;

class SizeGuesser {
 public:
  SizeGuesser(const Guess& start, const std::optional<Sizes>& wanted,
              const std::optional<Resize>& latest, Trigger& trigger, Choices& choices)
      : start_(start), wanted_(wanted), latest_(latest), choices_(choices) {
    for (const auto& [name, type] : start.operands)
      std::ranges::copy(type.sizes, std::back_inserter(pool_));
    for (const SymInt& size : wanted.value_or(Sizes{}))
      pool_.insert(pool_.end(), {size, size, size * 2});
    for (size_t at = 0; at < start.call.arguments.size(); ++at) {
      is_free_.push_back(!is_held(trigger, start.call.name, at));
      for_each_leaf(*start.call.arguments[at], [&](const Value& leaf) {
        if (leaf.is<int64_t>() && leaf.integer() > 1 && leaf.integer() <= kLargestLiteralSize)
          pool_.insert(pool_.end(), {leaf.size(), leaf.size() * 2});
      });
    }
  }

  Guess next() {
    Guess guess = start_;
    do {
      change(guess);
    } while (choices_.chance(0.35));
    for (auto& [name, type] : guess.operands) {
      if (type.sizes != start_.operands.at(name).sizes)
        type = TensorType::contiguous(type.dtype, type.sizes);
    }
    return guess;
  }

 private:
  void change(Guess& guess) {
    if (Value* sizes = size_list_of(guess.call); sizes != nullptr && choices_.chance(0.5))
      return match_list(guess, sizes->get_if<Sequence>()->items);
    switch (choices_.weighted({4, 2, 2, 2, 1})) {
      case 0:
        return substitute(guess, latest_ && choices_.chance(0.6)
                                     ? *latest_
                                     : Resize{choices_.one_of(pool_), choices_.one_of(pool_)});
      case 1: return change_rank(guess);
      case 2: return change_literal(guess);
      case 3: return change_size(guess);
      default: return fit_order(guess);
    }
  }

  Sizes& some_operand(Guess& guess) {
    const auto at = static_cast<std::ptrdiff_t>(choices_.index(guess.operands.size()));
    return std::next(guess.operands.begin(), at)->second.sizes;
  }

  // To take back what was just asked for would only lead round in a circle.
  size_t cost_of_changing(const SymInt& size) const {
    return latest_ && size == latest_->to ? 6 : 1;
  }

  void substitute(Guess& guess, const Resize& resize) {
    const double odds = choices_.one_of({0.3, 0.6, 1.0});
    const auto takes = [&](const SymInt& size) {
      const bool changes = size == resize.from && choices_.chance(odds);
      guess.cost += changes ? cost_of_changing(size) : 0;
      return changes;
    };
    for (auto& [name, type] : guess.operands) {
      for (SymInt& size : type.sizes) size = takes(size) ? resize.to : size;
    }
    if (Value* sizes = size_list_of(guess.call)) {
      for (Value& size : sizes->get_if<Sequence>()->items) {
        if (size.is<int64_t>() && takes(size.size())) size = resize.to;
      }
    }
  }

  void change_size(Guess& guess) {
    Sizes& sizes = some_operand(guess);
    if (sizes.empty()) return;
    SymInt& size = sizes[choices_.index(sizes.size())];
    guess.cost += cost_of_changing(size);
    size = choices_.one_of(pool_);
    guess.cost += size == 1 ? 2U : 0U;  // That fits by broadcasting, and shows less.
  }

  void change_rank(Guess& guess) {
    Sizes& sizes = some_operand(guess);
    if (choices_.chance(0.4)) {
      sizes = wanted_ && choices_.chance(0.5) ? *wanted_ : Sizes(some_operand(guess));
    } else if (!sizes.empty() && choices_.chance(0.3)) {
      sizes.erase(sizes.begin());
      guess.cost += 3;
    } else {
      for (size_t more = 1 + choices_.index(3); more > 0 && sizes.size() < 5; --more)
        sizes.insert(sizes.begin(), choices_.between(1, 3));
    }
    guess.cost += 3;
  }

  void change_literal(Guess& guess) {
    std::vector<Value*> numbers;
    for (size_t at = 0; at < is_free_.size(); ++at) {
      if (!is_free_[at] || guess.call.op->schema.parameters[at].type != Parameter::Type::Int)
        continue;
      for_each_leaf(*guess.call.arguments[at], [&](Value& leaf) { numbers.push_back(&leaf); });
    }
    if (numbers.empty()) return;
    *choices_.one_of(numbers) =
        choices_.chance(0.6) ? Value(choices_.one_of(pool_)) : Value(choices_.between(-1, 3));
    guess.cost += 2;
  }

  // An order of dimensions gets the operand's rank, or two of its items change places.
  void fit_order(Guess& guess) {
    const std::optional<size_t> at = guess.call.op->schema.position("dims");
    auto* order = at ? guess.call.arguments[*at]->get_if<Sequence>() : nullptr;
    if (order == nullptr) return;
    const size_t rank = some_operand(guess).size();
    std::vector<Value> dims;
    for (const Value& dim : order->items) {
      const bool fits =
          dim.is<int64_t>() && dim.integer() >= 0 && dim.integer() < static_cast<int64_t>(rank);
      if (fits && std::ranges::count(dims, dim) == 0) dims.push_back(dim);
    }
    for (size_t dim = 0; dim < rank; ++dim) {
      if (std::ranges::count(dims, Value(dim)) == 0) dims.emplace_back(dim);
    }
    order->items = std::move(dims);
    guess.cost += 1;
  }

  // One size of the list, or of the first operand, takes up the difference in their products.
  void match_list(Guess& guess, std::vector<Value>& list) {
    if (wanted_) list = Value(*wanted_).items();
    if (list.empty() || !std::ranges::all_of(list, &Value::is<int64_t>)) return;
    Sizes& sizes = guess.operands.at(guess.call.operands().front()).sizes;
    Shape listed;
    for (const Value& size : list)
      listed.push_back(std::min(std::abs(size.integer()), 4 * kLargestLiteralSize));
    const int64_t has = element_count(to_shape(sizes));
    const int64_t wants = element_count(listed);
    guess.cost += 2;
    if (has == wants) return;
    if (has == 0 || wants == 0 || sizes.empty() || choices_.chance(0.15)) {
      sizes = to_sizes(listed);
      guess.cost += 6;
    } else if (choices_.chance(0.5)) {
      const size_t at = choices_.index(list.size());
      list[at] = listed[at] * has / wants;
      guess.cost += cost_of_changing(listed[at]);
    } else {
      SymInt& size = sizes[choices_.index(sizes.size())];
      guess.cost += cost_of_changing(size);
      size = size.value() * wants / has;
    }
  }

  const Guess& start_;
  const std::optional<Sizes>& wanted_;
  const std::optional<Resize>& latest_;
  Choices& choices_;
  Sizes pool_{1};
  std::vector<bool> is_free_;  // By parameter.
};

}  // namespace

Value* size_list_of(Part& call) {
  for (const char* name : {"size", "shape", "sizes", "normalized_shape"}) {
    const std::optional<size_t> at = call.op->schema.position(name);
    if (at && call.arguments[*at] && call.arguments[*at]->is_sequence())
      return &*call.arguments[*at];
  }
  return nullptr;
}

std::optional<TensorType> Guess::result() const try {
  std::vector<Value> bound;
  for (const std::optional<Value>& argument : call.arguments) {
    bound.push_back(argument.value());
    for_each_leaf(bound.back(), [&](Value& leaf) {
      if (leaf.is<NodeRef>()) leaf = operands.at(*leaf.node_name());
    });
  }
  call.op->schema.check_types(bound);
  return first_result(call.op->infer(Arguments(call.op->schema, std::move(bound), nullptr))).type();
} catch (const std::runtime_error&) {
  return std::nullopt;
}

std::optional<Guess> guess_for(Trigger& trigger, const std::string& name) {
  Guess guess{trigger.at(name)};
  if (std::ranges::count(guess.call.arguments, std::optional<Value>()) > 0) return std::nullopt;
  for (const std::string& operand : guess.call.operands()) {
    const Value& val = first_result(trigger.at(operand).val);
    if (!val.is_tensor() || !val.type().is_static()) return std::nullopt;
    guess.operands.emplace(operand, val.type());
  }
  return guess;
}

std::optional<Guess> best_guess(const Guess& start, const std::optional<Sizes>& wanted,
                                const std::optional<Resize>& latest, Trigger& trigger,
                                Choices& choices) {
  const auto suits = [&](const Guess& guess) {
    const std::optional<TensorType> result = guess.result();
    return result && (wanted ? result->sizes == *wanted : result->numel() != 0);
  };
  if (suits(start)) return start;
  if (start.operands.empty()) return std::nullopt;
  SizeGuesser guesser(start, wanted, latest, trigger, choices);
  std::optional<Guess> best;
  for (size_t tried = 0; tried < kGuesses; ++tried) {
    Guess guess = guesser.next();
    if (guess.cost > 0 && (!best || guess.cost < best->cost) && suits(guess))
      best = std::move(guess);
    if (best && best->cost == 1) break;
  }
  return best;
}

}  // namespace fxsmith
