// The `result` family. Most passes keep every bit, so that is tried first. Only a difference is
// then weighed against what the program leaves open: rounding, chance and uninitialised memory.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/checks/chance.h"
#include "engine/checks/check.h"
#include "engine/checks/layout_rules.h"
#include "engine/checks/rounding.h"
#include "engine/ir/equality.h"
#include "engine/ir/quoting.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// A few noisy runs only sample what rounding can do.
constexpr double kSpreadMargin = 4;

bool leaves_values_undefined(const Node& node) {
  const Operator* op = node.is_call() && !node.calls(kAlloc) ? find_operator(node.target) : nullptr;
  return op != nullptr && op->has(Trait::Undefined);
}

double coarsest_epsilon_in(const Program& program) {
  double coarsest = 0;
  for (const Node& node : program.graph.nodes) {
    const TensorType* type = node.tensor_type();
    if (type != nullptr) coarsest = std::max(coarsest, epsilon(type->dtype));
  }
  return coarsest;
}

bool has_same_bits(const Value& left, const Value& right) {
  if (left == right || (left.is<ObjectRef>() && same_content(left, right))) return true;
  return left.is<Tensor>() && right.is<Tensor>() && left.type().dtype == right.type().dtype &&
         left.as<Tensor>().packed_bytes() == right.as<Tensor>().packed_bytes();
}

bool holds_integers(const Value& value) {
  return value.is_tensor() ? is_discrete(value.type().dtype)
                           : value.is<int64_t>() || value.is<bool>();
}

// Doubles would merge integers past 2^53.
std::vector<int64_t> integers_in(const Value& value) {
  return value.is_tensor() ? value.as<Tensor>().elements<int64_t>() : std::vector{value.integer()};
}

std::string element_text(const Value& value, size_t element) {
  if (holds_integers(value)) return std::to_string(integers_in(value)[element]);
  const Complex number = numbers_in(value)[element];
  return number.imag() == 0 ? float_text(number.real()) : Value(number).str();
}

class BehaviourComparison {
 public:
  BehaviourComparison(const Program& before, const Program& after, const Changes& changes)
      : before_(before),
        after_(after),
        changes_(changes),
        plan_(plan_runs(before, after)),
        expected_(observe(before, plan_, 0)) {}

  Diagnostics run() {
    try {
      actual_ = observe(after_, plan_, 0);
    } catch (const InvalidCall& error) {
      if (plan_.has_effects && !draw_alike(before_, after_) && !random().empty()) {
        throw Unsupported(fmt::format("it fails with other random numbers: {}", error.what()));
      }
      return {{"result/fails-to-run", "", error.what()}};
    }
    // Each stage reports its first difference only, and the next may be a consequence of that.
    for (const auto stage :
         {&BehaviourComparison::compare_types, &BehaviourComparison::compare_values,
          &BehaviourComparison::compare_layouts}) {
      for (const auto& [place, seen] : expected_) {
        if (found_.empty()) (this->*stage)(place, seen);
      }
      if (found_.empty() && std::exchange(drew_differently_, false)) {
        found_ = compare_randomness(before_, after_, plan_, random());
      }
    }
    return std::move(found_);
  }

 private:
  // State that neither program mutates is the pass's own business: it may fuse or drop weights.
  const Value* counterpart(const Place& place, const Seen& seen) const {
    const auto found = actual_.find(place);
    return found != actual_.end() && (seen.changed || found->second.changed) ? &found->second.value
                                                                             : nullptr;
  }

  void compare_types(const Place& place, const Seen& seen) {
    const Value* actual = counterpart(place, seen);
    if (actual == nullptr) {
      if (seen.changed) report(place, "result/shape", "to be there, found it gone");
      return;
    }
    const Value& expected = seen.value;
    const bool tensors = expected.is_tensor() && actual->is_tensor();
    const auto differs = [&](std::string_view rule) {
      report(place, rule, fmt::format("to be {}, found {}", expected.str(), actual->str()));
    };
    if (tensors ? expected.type().dtype != actual->type().dtype && !changes_.dtypes
                : expected.variant().index() != actual->variant().index()) {
      differs("result/dtype");
    } else if (tensors && expected.type().sizes != actual->type().sizes &&
               !(has_data_dependent_sizes(place) && sizes_are_open(place))) {
      differs("result/shape");
    }
  }

  bool has_data_dependent_sizes(const Place& place) const {
    if (place.kind != Place::Kind::Output) return false;
    const std::string* name = before_.signature.user_outputs()[place.number]->value.node_name();
    const TensorType* type = name != nullptr ? before_.graph.find(*name)->tensor_type() : nullptr;
    return type == nullptr || !type->numel().hint();
  }

  bool sizes_are_open(const Place& place) {
    return changes_.values || changes_.tolerance > 0 || is_left_open(place) ||
           spread().reshaped.contains(place);
  }

  void compare_values(const Place& place, const Seen& seen) {
    const Value* actual = changes_.values ? nullptr : counterpart(place, seen);
    if (actual == nullptr || has_same_bits(seen.value, *actual) || is_left_open(place)) return;
    if (!actual->is_tensor() && !actual->is_number()) {
      report(place, "result/values",
             fmt::format("to be {}, found {}", seen.value.str(), actual->str()));
    } else if (!actual->is_tensor() || seen.value.type().sizes == actual->type().sizes) {
      compare_elements(place, seen.value, *actual);
    }
  }

  void compare_elements(const Place& place, const Value& expected, const Value& actual) {
    const bool integers = holds_integers(expected) && holds_integers(actual);
    // An index or a mask has no small error.
    if (spread().reshaped.contains(place) || (integers && changes_.tolerance > 0)) return;
    const std::vector<Complex> was = numbers_in(expected);
    const std::vector<Complex> is = numbers_in(actual);
    const std::vector<int64_t> was_exactly = integers ? integers_in(expected) : Shape();
    const std::vector<int64_t> is_exactly = integers ? integers_in(actual) : Shape();
    const double share = changes_.tolerance + (changes_.dtypes ? coarsest_epsilon_in(after_) : 0);
    const double declared = integers ? 0 : share * largest_finite_magnitude(was);
    std::vector<size_t> wrong;
    for (size_t i = 0; i < was.size(); ++i) {
      const double moved = spread().distance(place, i);
      // Rewriting arithmetic may turn NaN or infinity into anything: `x * 0`, `x - x`.
      const bool undefined = spread().rounds && !std::isfinite(std::abs(was[i]));
      if (integers ? moved == 0 && was_exactly[i] != is_exactly[i]
                   : !undefined &&
                         distance_between(was[i], is[i]) > declared + (kSpreadMargin * moved)) {
        wrong.push_back(i);
      }
    }
    if (wrong.empty()) return;
    report(place, "result/values",
           fmt::format("to have {} at element {}, found {}; {} of {} elements differ",
                       element_text(expected, wrong[0]), wrong[0], element_text(actual, wrong[0]),
                       wrong.size(), was.size()));
  }

  void compare_layouts(const Place& place, const Seen& seen) {
    const Value* actual = place.kind == Place::Kind::Output ? counterpart(place, seen) : nullptr;
    if (actual != nullptr && actual->is_tensor() &&
        seen.value.type().sizes == actual->type().sizes &&
        !keeps_dim_order(seen.value.type(), actual->type(), changes_.dim_order)) {
      report(place, "layout/dim-order",
             fmt::format("to be laid out as {}, found {}", seen.value.str(), actual->str()));
    }
  }

  bool is_left_open(const Place& place) {
    if (!undefined_) undefined_ = places_reached(before_, expected_, leaves_values_undefined);
    if (undefined_->contains(place)) return true;
    const bool by_chance = random().contains(place) && !draw_alike(before_, after_);
    drew_differently_ = drew_differently_ || by_chance;
    return by_chance;
  }

  const std::set<Place>& random() {
    if (!random_) random_ = places_reached(before_, expected_, draws_random_numbers);
    return *random_;
  }

  const RoundingSpread& spread() {
    if (!spread_) {
      spread_ = measure_rounding(before_, plan_, expected_,
                                 changes_.dtypes ? coarsest_epsilon_in(after_) : 0);
    }
    return *spread_;
  }

  // Whatever differs in state or in an input is reported as its mutation.
  void report(const Place& place, std::string_view rule, const std::string& difference) {
    std::string node;
    if (place.kind == Place::Kind::Output) {
      const std::vector<const OutputSpec*> outputs = after_.signature.user_outputs();
      const std::string* name =
          place.number < outputs.size() ? outputs[place.number]->value.node_name() : nullptr;
      if (name != nullptr) node = *name;
    } else {
      const bool of_input = place.kind == Place::Kind::Input;
      rule = of_input ? "result/input-mutation" : "result/state";
      const std::string& target =
          of_input ? after_.signature.user_inputs().at(place.number)->name : place.name;
      for (const OutputSpec& spec : after_.signature.outputs) {
        if (spec.is_mutation() && spec.target == target) node = spec.value.str();
      }
    }
    found_.push_back({std::string(rule), std::move(node),
                      fmt::format("expected {} {}", place.str(), difference)});
  }

  const Program& before_;
  const Program& after_;
  const Changes& changes_;
  RunPlan plan_;
  Observation expected_;
  Observation actual_;
  // Each is worked out when a difference first calls for it.
  std::optional<std::set<Place>> random_;
  std::optional<std::set<Place>> undefined_;
  std::optional<RoundingSpread> spread_;
  bool drew_differently_ = false;
  Diagnostics found_;
};

}  // namespace

Diagnostics compare_behaviour(const Program& before, const Program& after, const Changes& changes) {
  return BehaviourComparison(before, after, changes).run();
}

}  // namespace fxsmith
