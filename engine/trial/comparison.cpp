#include "engine/trial/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "engine/checks/check.h"
#include "engine/checks/layout_rules.h"
#include "engine/ir/errors.h"
#include "engine/ops/registry.h"
#include "engine/trial/chance.h"
#include "engine/trial/matching.h"
#include "engine/trial/regions.h"
#include "engine/trial/rounding.h"

namespace fxsmith {
namespace {

using Ending = Execution::Ending;

// After each of these many noisy runs, what is explained is done with. The last are for marginal
// differences, of which a large tensor has a few by chance.
constexpr std::array kNoisyRuns{2, 4, 8, 12, 20, 32};
constexpr int kUsualNoisyRuns = 12;
constexpr int kFirstCalls = 2;

double coarsest_epsilon_in(const Program& program) {
  double coarsest = 0;
  for (const Node& node : program.graph.nodes) {
    const TensorType* type = node.tensor_type();
    if (type != nullptr) coarsest = std::max(coarsest, epsilon(type->dtype));
  }
  return coarsest;
}

bool makes_floats(const Node& node) {
  return node.tensor_type() != nullptr && !is_discrete(node.tensor_type()->dtype);
}

// Whether some call reads an index, a count or a flag that another has made of floats.
bool steers_by_floats(const Program& program) {
  const NodeIndex index(program.graph);
  const auto reads = [&](const Node& node, const auto& is_wanted) {
    bool found = false;
    for_each_use(node, [&](const Value& use) { found = found || is_wanted(*index.resolve(use)); });
    return found && node.is_call();
  };
  const auto holds_floats = [](const Node& node) {
    bool found = false;
    for_each_leaf(node.meta.val ? *node.meta.val : Value(), [&](const Value& leaf) {
      found = found || (leaf.is_tensor() && !is_discrete(leaf.type().dtype));
    });
    return found;
  };
  const auto jumps = [&](const Node& node) {
    return node.meta.val && is_index(*node.meta.val) && reads(node, holds_floats);
  };
  return std::ranges::any_of(program.graph.nodes,
                             [&](const Node& node) { return reads(node, jumps); });
}

const TensorType* recorded_type(const Program& program, const Place& place) {
  if (place.kind != Place::Kind::Output) return nullptr;
  const std::string* name = program.signature.user_outputs().at(place.number)->value.node_name();
  return name != nullptr ? program.graph.find(*name)->tensor_type() : nullptr;
}

bool differ_in_shape(const Value& left, const Value& right) {
  return left.is_tensor() && right.is_tensor() && left.type().sizes != right.type().sizes;
}

// Both programs at one choice of sizes.
class SeriesComparison {
 public:
  SeriesComparison(const Runnable& before, const Runnable& after, const Changes& changes,
                   RunPlan plan, const OtherSizes* sizes, Comparison& result)
      : before_(before),
        after_(after),
        changes_(changes),
        plan_(std::move(plan)),
        sizes_(sizes),
        result_(result) {}

  // False if these sizes are none that the first program is meant for.
  bool run_first_program() {
    expected_ = before_.run(plan_);
    if (sizes_ == nullptr && expected_.ending != Ending::Ran) throw InvalidCall(expected_.reason);
    // A graph that was traced at other sizes may do something else at size 1, as `squeeze` does.
    const auto contradicts_metadata = [&](const auto& entry) {
      const TensorType* type = recorded_type(before_.program, entry.first);
      const std::optional<Shape> shape = type != nullptr ? sizes_->shape_of(*type) : std::nullopt;
      return shape && *shape != entry.second.value.type().shape();
    };
    return sizes_ == nullptr || (expected_.ending == Ending::Ran &&
                                 std::ranges::none_of(expected_.seen, contradicts_metadata));
  }

  void compare_results() {
    if (!run_second_program()) return;
    pair_places();
    for (const Pair& pair : pairs_) compare_types(pair);
    // Most faults show at once, and noisy runs of a long series are slow.
    if (is_clean()) compare_values(0, std::min(kFirstCalls, expected_.calls));
    if (is_clean() && expected_.calls > kFirstCalls) compare_values(kFirstCalls, expected_.calls);
  }

  void compare_layouts() {
    for (const auto& [place, expected, actual] : pairs_) {
      if (place.kind != Place::Kind::Output || !expected->is_tensor() || actual == nullptr ||
          !actual->is_tensor() || differ_in_shape(*expected, *actual) ||
          keeps_dim_order(expected->type(), actual->type(), changes_.dim_order)) {
        continue;
      }
      // Some kernels give another order than their metadata, which is all that a pass sees.
      const TensorType* recorded = recorded_type(before_.program, place);
      if (recorded != nullptr && recorded->numel().hint()) {
        TensorType order = expected->type();
        order.strides = recorded->at_example().strides;
        if (same_dim_order(order, actual->type())) continue;
      }
      report("layout/dim-order", {place},
             fmt::format("to be laid out as {}, found {}", expected->str(), actual->str()));
    }
  }

  const std::map<Place, ElementCount>& counts() const { return counts_; }

 private:
  struct Pair {
    Place place;
    const Value* expected;
    const Value* actual;  // Null if it is gone.
  };
  using OpenPlaces = std::map<Place, ElementComparison>;

  bool is_clean() const { return result_.diagnostics.empty(); }
  bool is_approximate() const { return changes_.tolerance > 0 || changes_.quantises; }

  bool run_second_program() {
    RunPlan plan = plan_.with_calls(expected_.calls);
    // It may count calls in state of its own.
    if (expected_.settled) plan.most_calls = std::max(plan_.most_calls, expected_.calls);
    actual_ = after_.run(plan);
    if (actual_.ending == Ending::Refused) throw Refusal(actual_.reason);
    if (actual_.ending == Ending::Failed) {
      if (expected_.drew && !draw_alike(before_.program, after_.program))
        throw Unsupported("it fails with other random numbers: " + actual_.reason);
      if ((is_approximate() || changes_.values) && steers_by_floats(before_.program))
        throw Unsupported("it fails where a declared error may move an index: " + actual_.reason);
      report("result/fails-to-run", {{.call = expected_.calls - 1}}, actual_.reason);
      return false;
    }
    if (actual_.calls > expected_.calls) {
      Execution longer = before_.run(plan_.with_calls(actual_.calls));
      if (longer.ending == Ending::Ran) expected_ = std::move(longer);
    }
    return true;
  }

  const Value* value_at(const Place& place, const Observation& seen, const Program& program) const {
    const auto found = seen.find(place);
    return found != seen.end() ? &found->second.value : first_content(place, program, plan_);
  }

  // State that neither program writes is the pass's own business: it may fuse or drop weights.
  void pair_places() {
    std::set<Place> places;
    for (const Observation* seen : {&expected_.seen, &actual_.seen}) {
      for (const auto& [place, content] : *seen) {
        if (content.changed && place.call < expected_.calls) places.insert(place);
      }
    }
    for (const Place& place : places) {
      const Value* expected = value_at(place, expected_.seen, before_.program);
      const Value* actual = value_at(place, actual_.seen, after_.program);
      if (expected == nullptr) continue;
      if (place.kind == Place::Kind::State) {
        const auto was = expected_.seen.find(place);
        const bool was_written = was != expected_.seen.end() && was->second.changed;
        const Value* first = first_content(place, after_.program, plan_);
        const bool is_repurposed =
            !was_written && first != nullptr && !has_same_bits(*expected, *first);
        if (!actual_.shows_state || is_repurposed) continue;
      }
      pairs_.push_back({place, expected, actual});
    }
  }

  void compare_types(const Pair& pair) {
    const auto& [place, expected, actual] = pair;
    if (actual == nullptr) {
      report("result/shape", {place}, "to be there, found it gone");
      return;
    }
    const auto differs = [&](std::string_view rule) {
      report(rule, {pair.place},
             fmt::format("to be {}, found {}", pair.expected->str(), pair.actual->str()));
    };
    if (expected->is_tensor() && actual->is_tensor()
            ? expected->type().dtype != actual->type().dtype && !changes_.dtypes
            : expected->variant().index() != actual->variant().index()) {
      differs("result/dtype");
    } else if (differ_in_shape(*expected, *actual) && is_clean() && !has_open_shape(pair)) {
      differs("result/shape");
    }
  }

  bool has_open_shape(const Pair& pair) {
    if (pair.place.kind != Place::Kind::Output) return false;
    const TensorType* recorded = recorded_type(before_.program, pair.place);
    if (recorded != nullptr && recorded->numel().hint()) return false;
    if (changes_.values || is_approximate() || random_places().contains(pair.place)) return true;
    for (int run = 0; run < kUsualNoisyRuns; ++run) {
      const Execution noisy = run_noisily(run, pair.place.call + 1);
      const auto seen = noisy.seen.find(pair.place);
      if (seen != noisy.seen.end() && differ_in_shape(*pair.expected, seen->second.value))
        return true;
    }
    return false;
  }

  void compare_values(int first_call, int end_call) {
    OpenPlaces open;
    for (const Pair& pair : pairs_) {
      const auto& [place, expected, actual] = pair;
      if (place.call < first_call || place.call >= end_call || actual == nullptr) continue;
      const bool is_numeric = expected->is_tensor() ? actual->is_tensor()
                                                    : expected->is_number() && actual->is_number();
      if (!changes_.values && has_same_bits(*expected, *actual)) {
        counts_[place] = count_elements(*expected);
      } else if (changes_.values || differ_in_shape(*expected, *actual) || is_any_index(pair)) {
        counts_[place] = {.all = count_elements(*expected).all};
      } else if (is_numeric) {
        const auto added = open.emplace(place, ElementComparison(*expected, *actual, leeway()));
        result_.largest_error = std::max(result_.largest_error, added.first->second.largest_gap());
      } else {
        report("result/values", {place},
               fmt::format("to be {}, found {}", expected->str(), actual->str()));
      }
    }
    explain_by_rounding(open, 0, kNoisyRuns[1]);
    explain_by_chance(open);
    if (is_clean()) explain_by_rounding(open, kNoisyRuns[1], kNoisyRuns.back());
    for (const auto& [place, elements] : open) {
      counts_[place] = elements.count();
      if (const std::optional<WrongElements> wrong = elements.wrong()) {
        result_.wrong_places.insert(place);
        report("result/values", {.place = place, .elements = wrong}, wrong->text);
      }
    }
  }

  // Under a declared tolerance, an index or a flag that was made of floats may be any.
  bool is_any_index(const Pair& pair) const {
    return is_index(*pair.expected) && is_approximate() &&
           !places_reached(before_.program, {{pair.place, {}}}, makes_floats).empty();
  }

  void close_explained(OpenPlaces& open) {
    std::erase_if(open, [&](const auto& entry) {
      if (entry.second.wrong()) return false;
      counts_[entry.first] = entry.second.count();
      return true;
    });
  }

  void explain_by_rounding(OpenPlaces& open, int first_run, int end_run) {
    close_explained(open);
    if (open.empty() || noise().calls.empty()) return;
    int failed = 0;
    for (int run = first_run; run < end_run && !open.empty(); ++run) {
      const auto is_marginal = [](const auto& entry) { return entry.second.is_marginal(); };
      if (run == kUsualNoisyRuns && !is_marginal(*open.begin())) break;
      const Execution noisy = run_noisily(run, open.rbegin()->first.call + 1);
      if (noisy.ending != Ending::Ran) {
        // The noise has tripped an assertion or an index. The other runs still count.
        if (++failed == kUsualNoisyRuns / 2)
          throw Unsupported("a rounding error makes it fail: " + noisy.reason);
        continue;
      }
      for (auto& [place, elements] : open) {
        const Value* value = value_at(place, noisy.seen, measured().program);
        if (value != nullptr && changes_.quantises) elements.admit_beside_actual(*value);
        if (value != nullptr && !changes_.quantises) elements.admit(*value, run < 2);
      }
      if (std::ranges::count(kNoisyRuns, run + 1) > 0) close_explained(open);
    }
  }

  void explain_by_chance(OpenPlaces& open) {
    if (!expected_.drew) return;
    const auto is_drawn = [&](const Pair& pair) {
      return random_places().contains(pair.place) &&
             (open.contains(pair.place) ||
              (pair.actual != nullptr && differ_in_shape(*pair.expected, *pair.actual)));
    };
    const bool has_known_draws =
        std::ranges::any_of(before_.program.graph.nodes, draws_random_numbers);
    if (changes_.values || std::ranges::none_of(pairs_, is_drawn) ||
        (has_known_draws && draw_alike(before_.program, after_.program))) {
      return;
    }
    const int calls = open.empty() ? 1 : std::max(open.rbegin()->first.call + 1, kFirstCalls);
    std::set<Place> places = random_places();
    std::erase_if(places, [&](const Place& place) { return place.call >= kFirstCalls; });
    const Draws draws = compare_draws(before_, after_, plan_.with_calls(calls), places);
    if (draws.wrong)
      report("result/random", {.place = draws.wrong->place, .draws = draws.wrong},
             draws.wrong->text);
    for (auto& [place, elements] : open) {
      for (size_t run = 0; run < draws.before.size() && random_places().contains(place); ++run) {
        elements.admit_draws(*value_at(place, draws.before[run], before_.program),
                             *value_at(place, draws.after[run], after_.program));
      }
    }
  }

  const std::set<Place>& random_places() {
    if (!random_places_) {
      const auto may_draw = [](const Node& node) {
        return draws_random_numbers(node) ||
               (node.is_call() && find_operator(node.target) == nullptr);
      };
      random_places_ = expected_.drew ? places_reached(before_.program, expected_.seen, may_draw)
                                      : std::set<Place>();
    }
    return *random_places_;
  }

  double least_error() const { return changes_.dtypes ? coarsest_epsilon_in(after_.program) : 0; }

  // The program whose noisy runs say what is allowed. Only the second knows a quantiser's scales.
  const Runnable& measured() const { return changes_.quantises ? after_ : before_; }

  Noise& noise() {
    if (!noise_) {
      noise_ = noise_for(measured().program, least_error());
      noise_->least_error = std::max(noise_->least_error, changes_.precision);
      if (changes_.casts) add_skipped_casts(measured().program, *noise_);
      if (changes_.quantises) undo_quantisations(after_.program, *noise_);
      if (after_.artifact != nullptr) add_quantisation_steps(before_.program, *noise_);
    }
    return *noise_;
  }

  const Leeway& leeway() {
    if (!leeway_) {
      leeway_ = {changes_.tolerance + least_error(), noise().calls.size(),
                 // An artifact does not say in how many steps it computes.
                 after_.artifact != nullptr ? 4 * noise().calls.size()
                                            : noise_for(after_.program, 0).calls.size()};
    }
    return *leeway_;
  }

  Execution run_noisily(int run, int calls) {
    RunPlan plan = plan_.with_calls(calls);
    plan.noise = &noise();
    noise().run = run;
    return measured().run(plan);
  }

  std::string node_at(const Place& place) const {
    if (after_.artifact != nullptr) return "";
    const Signature& signature = after_.program.signature;
    if (place.kind == Place::Kind::Output) {
      const std::vector<const OutputSpec*> outputs = signature.user_outputs();
      const std::string* name =
          place.number < outputs.size() ? outputs[place.number]->value.node_name() : nullptr;
      return name != nullptr ? *name : "";
    }
    const std::string& target = place.kind == Place::Kind::Input
                                    ? signature.user_inputs().at(place.number)->name
                                    : place.name;
    const auto writes = [&](const OutputSpec& spec) {
      return spec.is_mutation() && spec.target == target;
    };
    const auto spec = std::ranges::find_if(signature.outputs, writes);
    return spec != signature.outputs.end() ? spec->value.str() : "";
  }

  void report(std::string_view rule, Difference difference, const std::string& text) {
    if (!is_clean()) return;
    const Place& place = difference.place;
    // Whatever differs in state or in an input is reported as its mutation.
    if (place.kind != Place::Kind::Output && rule != "result/random")
      rule = place.kind == Place::Kind::Input ? "result/input-mutation" : "result/state";
    Diagnostic diagnostic{.rule = std::string(rule), .message = text};
    if (rule != "result/fails-to-run")
      diagnostic.message = fmt::format("expected {} {}", place.str(), text);
    if (rule != "result/fails-to-run" && rule != "result/random") diagnostic.node = node_at(place);
    if (changes_.waives(diagnostic)) return;
    if (sizes_ != nullptr) {
      difference.shapes = sizes_->shapes;
      diagnostic.message += ", with input sizes";
      for (const auto& [number, shape] : difference.shapes)
        diagnostic.message += " " + sizes_text(to_sizes(shape));
    }
    result_.diagnostics.push_back(std::move(diagnostic));
    result_.difference = std::move(difference);
  }

  const Runnable& before_;
  const Runnable& after_;
  const Changes& changes_;
  RunPlan plan_;
  const OtherSizes* sizes_;  // Null for the example's.
  Comparison& result_;
  Execution expected_;
  Execution actual_;
  std::vector<Pair> pairs_;
  std::map<Place, ElementCount> counts_;
  // Each is worked out when a difference first calls for it.
  std::optional<std::set<Place>> random_places_;
  std::optional<Noise> noise_;
  std::optional<Leeway> leeway_;
};

// An output that both programs compute in the same way is no evidence about the change.
bool is_evidence(const std::list<SeriesComparison>& all, const Runnable& before,
                 const Runnable& after) {
  const std::set<size_t> untouched = after.artifact != nullptr
                                         ? std::set<size_t>()
                                         : outputs_computed_alike(before.program, after.program);
  ElementCount touched;
  for (const SeriesComparison& series : all) {
    for (const auto& [place, count] : series.counts()) {
      if (place.kind != Place::Kind::Output || !untouched.contains(place.number)) touched += count;
    }
  }
  return touched.compared > 0 || touched.all == 0;
}

}  // namespace

Comparison compare_runs(const Runnable& before, const Runnable& after, const Changes& changes) {
  Comparison result;
  RunPlan plan = plan_runs(before.program, after.program);
  // A runtime's second call finds in its memory what the first has left. On a real model, a
  // portable kernel may take minutes to show the same.
  plan.has_effects = plan.has_effects || (after.artifact != nullptr && !is_large(before.program));
  std::list<SeriesComparison> all;
  all.emplace_back(before, after, changes, plan, nullptr, result).run_first_program();
  all.back().compare_results();
  const std::vector<OtherSizes> others =
      other_sizes(before.program, before.executor.affordable_elements());
  for (const OtherSizes& sizes : others) {
    if (!result.diagnostics.empty()) break;
    RunPlan at_sizes = plan.with_calls(plan.least_calls);
    at_sizes.inputs = resized(plan.inputs, sizes.shapes);
    try {
      SeriesComparison& series = all.emplace_back(before, after, changes, at_sizes, &sizes, result);
      if (series.run_first_program()) series.compare_results();
    } catch (const Unsupported&) {
      all.pop_back();  // What the example showed still stands.
    } catch (const Refusal&) {
      all.pop_back();
    }
  }
  for (SeriesComparison& series : all) {
    series.compare_layouts();
    for (const auto& [place, count] : series.counts()) result.elements += count;
  }
  if (result.elements.compared < result.elements.all && result.diagnostics.empty() &&
      !changes.values) {
    result.is_evidence = is_evidence(all, before, after);
  }
  return result;
}

Diagnostics compare_behaviour(const Program& before, const Program& after, const Changes& changes) {
  return compare_runs({reference_executor(), before}, {reference_executor(), after}, changes)
      .diagnostics;
}

}  // namespace fxsmith
