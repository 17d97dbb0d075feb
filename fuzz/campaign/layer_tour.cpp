#include "fuzz/campaign/layer_tour.h"

#include <algorithm>
#include <cmath>

#include "engine/checks/check.h"
#include "engine/ops/registry.h"
#include "generators/repertoire.h"

namespace fxsmith {
namespace {

constexpr size_t kCandidatesOfATurn = 32;
// A try can miss a fault through its values, its sizes or the flow's options.
constexpr size_t kTriesOfATrait = 6;
constexpr double kFixedCost = 3;  // In calls.
constexpr size_t kMissesUntilTaken = 2;
constexpr size_t kMissesAfterwards = 5;

// What models do between their layers.
constexpr auto kBetweenLayers = std::to_array<std::string_view>(
    {"aten.permute.default", "aten.transpose.int", "aten.cat.default", "aten.mean.dim"});

Policy for_one_layer(Policy policy) {
  policy.motif = policy.control_flow = policy.mutation = policy.in_place = policy.dynamic = 0;
  policy.other_dtype = policy.empty = policy.dead_code = policy.unusual_interface = 0;
  policy.identical_twin = policy.weight_as_input = 0;
  policy.state = 0;  // A layer on constants alone is folded, and never reaches the backend.
  policy.focus = 1;
  policy.twin = policy.unusual_argument = 0.5;
  policy.chain = 0;
  policy.max_calls = 2;
  return policy;
}

// None if an operand could keep the program from the backend.
std::vector<CallTraits> calls_of_layer(std::vector<CallTraits> calls, const std::string& op) {
  const auto is_rare = [](const CallTraits& call) {
    return std::ranges::any_of(call.unusual, is_rare_operand);
  };
  if (std::ranges::any_of(calls, is_rare)) return {};
  std::erase_if(calls, [&](const CallTraits& call) { return call.op != op; });
  return calls;
}

// Counts the calls as tried. Each is worth as much as its least tried trait.
double worth_of_trying(const std::vector<CallTraits>& calls, NameMap<size_t>& tries) {
  double worth = 0;
  for (const CallTraits& call : calls) {
    size_t least = kTriesOfATrait;
    for (const std::string& trait : call.unusual) least = std::min(least, tries[trait]++);
    worth += std::pow(kTriesOfATrait - least, 2);
  }
  return worth;
}

}  // namespace

double cost_of_lowering(const Program& program) {
  return kFixedCost + static_cast<double>(program.graph.call_count());
}

LayerTour::LayerTour(GeneratorOptions options) : options_(std::move(options)) {
  for (const Operator* op : Repertoire(options_).operators) {
    const bool is_ordinary = is_of_layer(*op) || std::ranges::count(kBetweenLayers, op->name) > 0;
    if (is_ordinary && op->schema.parameters.size() > 1 && options_.calls == 0)
      layers_.push_back({op->name});
  }
  options_.policy = for_one_layer(options_.policy);
}

std::optional<Program> LayerTour::next(Choices& choices, bool may_explore, const Triggers& known) {
  const auto may_go = [&](const Layer& layer) { return may_explore || layer.was_taken; };
  while (true) {
    const auto first = std::ranges::find_if(layers_, may_go);
    if (first == layers_.end()) return std::nullopt;
    Layer layer = std::move(*first);
    layers_.erase(first);
    if (layer.misses >= (layer.was_taken ? kMissesAfterwards : kMissesUntilTaken)) continue;
    if (std::optional<Program> program = turn_of(layer, choices, known)) {
      layers_.push_back(std::move(layer));
      return program;
    }
  }
}

std::optional<Program> LayerTour::turn_of(Layer& layer, Choices& choices,
                                          const Triggers& known) const {
  GeneratorOptions aimed = options_;
  aimed.focus = {layer.op};
  ProgramGenerator generator(std::move(aimed));
  std::optional<Program> best;
  double most = 0;
  for (size_t drawn = 0; drawn < kCandidatesOfATurn; ++drawn) {
    generator.start_batch(choices);
    Program program = generator.generate(choices);
    const std::vector<CallTraits> calls = traits_of_calls(program);
    if (count_among(known, calls) > 0) continue;
    NameMap<size_t> tries = layer.tries;
    const double worth =
        worth_of_trying(calls_of_layer(calls, layer.op), tries) / cost_of_lowering(program);
    if (worth <= most) continue;
    most = worth;
    best = std::move(program);
  }
  if (best) worth_of_trying(calls_of_layer(traits_of_calls(*best), layer.op), layer.tries);
  return best;
}

void LayerTour::learn(const Program& program, const Verdict& verdict) {
  const std::vector<CallTraits> calls = traits_of_calls(program);
  for (Layer& layer : layers_) {
    if (calls_of_layer(calls, layer.op).empty()) continue;
    // A lowering that raises does not say what it would have taken.
    if (verdict.outcome == Outcome::Finding && family_of(verdict.rule()) == "crash") continue;
    const bool is_taken = verdict.changed && !verdict.declined.contains(layer.op);
    layer.was_taken = layer.was_taken || is_taken;
    layer.misses = is_taken ? 0 : layer.misses + 1;
  }
}

}  // namespace fxsmith
