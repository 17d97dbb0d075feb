#include "fuzz/campaign/layer_tour.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/repertoire.h"

namespace fxsmith {
namespace {

constexpr size_t kCandidatesOfATurn = 32;
// A try can miss a fault through its values, its sizes or the flow's options.
constexpr size_t kTriesOfATrait = 3;
constexpr size_t kMissesUntilTaken = 2;
constexpr size_t kMissesAfterwards = 5;

Policy for_one_layer(Policy policy) {
  policy.motif = policy.control_flow = policy.mutation = policy.in_place = policy.dynamic = 0;
  policy.other_dtype = policy.empty = policy.dead_code = policy.unusual_interface = 0;
  policy.identical_twin = policy.weight_as_input = 0;
  policy.focus = 1;
  policy.twin = policy.unusual_argument = 0.5;
  policy.max_calls = 1;
  return policy;
}

// What its calls of `op` would try. Nothing if an operand could keep it from the backend.
std::set<std::string> ways_tried_by(const Program& program, const std::string& op) {
  std::set<std::string> ways;
  for (const CallTraits& call : traits_of_calls(program)) {
    if (std::ranges::any_of(call.unusual, is_rare_operand)) return {};
    if (call.op == op) ways.insert(call.unusual.begin(), call.unusual.end());
  }
  return ways;
}

}  // namespace

LayerTour::LayerTour(GeneratorOptions options) : options_(std::move(options)) {
  for (const Operator* op : Repertoire(options_).operators) {
    if (is_of_layer(*op) && op->schema.parameters.size() > 1 && options_.calls == 0)
      layers_.push_back({op->name});
  }
  options_.policy = for_one_layer(options_.policy);
}

std::optional<Program> LayerTour::next(Choices& choices) {
  while (!layers_.empty()) {
    Layer layer = std::move(layers_.front());
    layers_.pop_front();
    if (layer.misses >= (layer.was_taken ? kMissesAfterwards : kMissesUntilTaken)) continue;
    if (std::optional<Program> program = turn_of(layer, choices)) {
      layers_.push_back(std::move(layer));
      return program;
    }
  }
  return std::nullopt;
}

std::optional<Program> LayerTour::turn_of(Layer& layer, Choices& choices) const {
  GeneratorOptions aimed = options_;
  aimed.focus = {layer.op};
  ProgramGenerator generator(std::move(aimed));
  std::optional<Program> best;
  double most = 0;
  for (size_t drawn = 0; drawn < kCandidatesOfATurn; ++drawn) {
    generator.start_batch(choices);
    Program program = generator.generate(choices);
    // The way that has been tried least decides, and then how few other calls could hide it.
    size_t least = kTriesOfATrait;
    for (const std::string& way : ways_tried_by(program, layer.op))
      least = std::min(least, layer.tries[way]);
    const auto calls = static_cast<double>(program.graph.call_count());
    const double worth = static_cast<double>(kTriesOfATrait - least) * (1 + (0.1 / calls));
    if (worth <= most) continue;
    most = worth;
    best = std::move(program);
  }
  for (const std::string& way : best ? ways_tried_by(*best, layer.op) : std::set<std::string>())
    ++layer.tries[way];
  return best;
}

void LayerTour::learn(const Program& program, const Verdict& verdict) {
  for (Layer& layer : layers_) {
    if (ways_tried_by(program, layer.op).empty()) continue;
    const bool is_taken = verdict.outcome == Outcome::Finding ||
                          (verdict.changed && !verdict.declined.contains(layer.op));
    layer.was_taken = layer.was_taken || is_taken;
    layer.misses = is_taken ? 0 : layer.misses + 1;
  }
}

}  // namespace fxsmith
