#include "fuzz/campaign/flow_aim.h"

#include <algorithm>
#include <cmath>

#include "engine/ops/registry.h"
#include "generators/repertoire.h"

namespace fxsmith {
namespace {

constexpr size_t kCandidates = 48;
constexpr size_t kUsualCandidates = 2;
constexpr size_t kOperatorsInFocus = 5;
// Flows fail often, and each further call is lost with the trial and must then be reduced away.
constexpr size_t kMostCalls = 4;
constexpr double kOddsOfSwitch = 0.35;
constexpr double kOddsOfTour = 0.5;
constexpr double kWorthOfKnownTrigger = 0.01;
constexpr double kWorthOfPermutedInput = 0.01;  // Few runtimes can be fed one.
constexpr double kWorthOfAnswer = 0.5;          // To whether the backend takes an operator.
// What ordinary models do comes first: their operators, on operands such as theirs.
constexpr double kWorthOfLayerWithWeights = 3;
constexpr double kUrgencyOfLayerWithWeights = 6;
constexpr double kWorthOfRareOperator = 0.15;
constexpr double kWorthOfRareOperand = 0.1;
constexpr double kOddsOfKeepingToFocus = 0.25;
constexpr double kWorthOutsideFocus = 0.01;
constexpr double kMostOddsOfEqualTwin = 0.25;
constexpr double kWorthOfFallingBack = 0.25;  // What fails there is no fault of this backend.
// Exploring stops while fewer trials than this, but for the first few, have held on the backend.
constexpr double kLeastShareHolding = 0.72;
constexpr double kLeastShareForNewLayers = 0.68;  // They come before anything else that is new.
constexpr double kLeastShareForTakenLayers = 0.66;
constexpr double kTrialsToExplore = 8;
constexpr double kLeastSurenessKept = 0.7;
constexpr double kWorthOfAGamble = 1e-4;
constexpr double kWeightOfExcusedAnswer = 0.15;
constexpr double kLeastNews = 0.03;
constexpr double kTrustInKinds = 6;  // In trials: a few early failures must not rule a dtype out.

constexpr auto kLeastOddsForFlows = std::to_array<std::pair<double Policy::*, double>>({
    {&Policy::focus, 0.85},
    {&Policy::twin, 0.4},
    {&Policy::image_layout_factor, 4},
    {&Policy::unusual_argument, 0.35},
});

// Convolutions and linear layers, where a model spends its time and a backend its care.
bool needs_weights(const Operator& op) {
  const auto weight = op.schema.position("weight");
  return weight && !op.schema.parameters[*weight].optional && op.schema.position("bias");
}

CallTraits with_options(CallTraits call, const auto& options) {
  for (const std::string& option : options) call.unusual.insert(std::string(kOptionTrait) + option);
  return call;
}

// With the options that its program has switched on.
std::vector<CallTraits> calls_with_options(const Program& program) {
  std::vector<CallTraits> calls = traits_of_calls(program);
  for (CallTraits& call : calls) call = with_options(std::move(call), options_in(program));
  return calls;
}

// An operator that is declined with such a trait may well be taken without.
bool may_be_declined(const std::string& trait) {
  return is_rare_operand(trait) || trait.starts_with(kOptionTrait);
}

GeneratorOptions for_flows(GeneratorOptions options) {
  for (const auto& [member, least] : kLeastOddsForFlows) {
    double& odds = options.policy.*member;
    if (odds > 0) odds = std::max(odds, least);
  }
  std::vector<size_t>& ranks = options.policy.ranks;
  ranks.insert(ranks.end(), static_cast<size_t>(std::ranges::count(ranks, 4)), 4);
  options.policy.unbounded_size = 0;
  options.policy.identical_twin = std::min(options.policy.identical_twin, kMostOddsOfEqualTwin);
  options.policy.max_calls = std::min(options.policy.max_calls, kMostCalls);
  return options;
}

// It starts as the operator's rate, or as 1.
double rate(double hits, double trials, double prior) { return (hits + prior) / (trials + 1); }

}  // namespace

FlowAim::FlowAim(GeneratorOptions options, std::vector<std::string> switches)
    : options_(for_flows(std::move(options))), switches_(std::move(switches)), tour_(options_) {
  const Repertoire repertoire(options_);
  for (const Operator* op : repertoire.operators) {
    operators_.push_back(op->name);
    if (needs_weights(*op)) with_weights_.insert(op->name);
    if (is_of_layer(*op)) everyday_.insert(op->name);
  }
  for (const std::vector<const Operator*>& named : repertoire.focus) {
    for (const Operator* op : named) named_.insert(op->name);
  }
  for (const Operator* op : repertoire.everyday) everyday_.insert(op->name);
}

FlowAim::Record FlowAim::record_of(const std::string& key) const {
  const auto found = records_.find(key);
  return found != records_.end() ? found->second : Record();
}

bool FlowAim::falls_short_of(double share) const {
  return programs_.taken > 0 && programs_.taken < share * (programs_.trials - kTrialsToExplore);
}

double FlowAim::urgency_of_answer(const std::string& op) const {
  const Record own = record_of(op);
  if (own.taken > 0 || own.trials >= 1) return 0;
  return with_weights_.contains(op) ? kUrgencyOfLayerWithWeights : 1;
}

double FlowAim::odds_of_holding(const CallTraits& call) const {
  const Record own = record_of(call.op);
  const double usual = rate(own.judged, own.trials, 1);
  double least = usual;
  for (const std::string& trait : call.unusual) {
    const Record anywhere = record_of(kind_of_operand(trait));
    const Record here = record_of(call.op + " " + trait);
    const double prior =
        std::min(usual, rate(anywhere.judged + kTrustInKinds, anywhere.trials + kTrustInKinds, 1));
    least = std::min(least, rate(here.judged, here.trials, prior));
  }
  return least;
}

double FlowAim::odds_of_being_taken(const CallTraits& call) const {
  const Record own = record_of(call.op);
  const double unseen = rate(first_calls_.taken, first_calls_.judged, 0.5);
  const double hope = everyday_.contains(call.op) ? std::max(unseen, 0.5) : unseen;
  const double usual = rate(own.taken, own.judged, hope);
  double least = usual;
  for (const std::string& trait : call.unusual) {
    const Record anywhere = record_of(kind_of_operand(trait));
    const Record here = record_of(call.op + " " + trait);
    const double prior = std::min(usual, 2 * rate(anywhere.taken, anywhere.judged, 1));
    least = std::min(least, rate(here.taken, here.judged, prior));
  }
  return least;
}

double FlowAim::novelty(const CallTraits& call) const {
  double sum = 0;
  for (const std::string& key : call.combinations()) {
    // Each new dtype makes many new pairs, and few of them matter.
    const double weight = key.find(" & ") == std::string::npos ? 1 : 0.3;
    sum += weight / std::pow(1 + record_of(key).trials, 2);
  }
  const bool has_rare_operand = std::ranges::any_of(call.unusual, is_rare_operand);
  return std::sqrt(sum) * worth_of_operator(call.op) * (has_rare_operand ? kWorthOfRareOperand : 1);
}

double FlowAim::worth_of_operator(const std::string& op) const {
  if (!everyday_.contains(op) && !named_.contains(op)) return kWorthOfRareOperator;
  return with_weights_.contains(op) ? kWorthOfLayerWithWeights : 1;
}

double FlowAim::sureness(const std::vector<CallTraits>& calls) const {
  double surest = 0;
  double least_odds = 1;
  for (const CallTraits& call : calls) {
    least_odds = std::min(least_odds, odds_of_holding(call));
    if (record_of(call.op).taken > 0) surest = std::max(surest, odds_of_being_taken(call));
  }
  return surest * least_odds;
}

double FlowAim::worth(const Program& program) const {
  const std::vector<CallTraits> calls = calls_with_options(program);
  Features features = features_of(program);
  features.operators.clear();
  features.dtypes.clear();
  double odds = prospects_.odds_of_trying(features);
  if (features.traits.contains("permuted input")) odds *= kWorthOfPermutedInput;
  double least_odds = 1;
  double odds_of_falling_back = 1;
  double gain = 0;
  for (const CallTraits& call : calls) {
    least_odds = std::min(least_odds, odds_of_holding(call));
    const double taken = odds_of_being_taken(call);
    odds_of_falling_back *= 1 - taken;
    odds *= std::lerp(kWorthOfFallingBack, 1, taken);
    gain += novelty(call) * taken * taken;
    if (std::ranges::none_of(call.unusual, may_be_declined))
      gain += kWorthOfAnswer * urgency_of_answer(call.op) * worth_of_operator(call.op);
  }
  odds *= falls_short_of(kLeastShareHolding) ? std::pow(sureness(calls), 6)
                                             : std::pow(1 - odds_of_falling_back, 3);
  odds *= std::pow(kWorthOfKnownTrigger, count_among(triggers_, calls));
  return odds * least_odds * least_odds * gain / cost_of_lowering(program);
}

std::vector<std::string> FlowAim::draw_focus(Choices& choices,
                                             const std::vector<std::string>& switched_on) const {
  std::vector<double> promising;
  std::vector<double> untried;
  for (const std::string& op : operators_) {
    const Record own = record_of(op);
    const CallTraits call = with_options({op}, switched_on);
    const double odds = odds_of_holding(call) * odds_of_being_taken(call);
    const double weight = std::pow(worth_of_operator(op), 1.5);
    const double caution =
        falls_short_of(kLeastShareHolding) && own.taken == 0 ? kWorthOfAGamble : 1;
    promising.push_back(caution * weight * std::pow(odds, 3) * std::max(own.news, kLeastNews));
    untried.push_back(std::max(urgency_of_answer(op) * weight, promising.back()));
  }
  std::vector<std::string> focus;
  while (focus.size() < kOperatorsInFocus && !operators_.empty())
    focus.push_back(operators_[choices.weighted(focus.size() % 2 == 0 ? promising : untried)]);
  // What the user or the flow's own code names gets as much again.
  for (size_t drawn = 0; drawn < kOperatorsInFocus && !options_.focus.empty(); ++drawn)
    focus.push_back(choices.one_of(options_.focus));
  return focus;
}

bool FlowAim::options_spoil(const Program& turn) const {
  const std::vector<CallTraits> calls = calls_with_options(turn);
  return count_among(triggers_, calls) > 0 ||
         sureness(calls) <= kLeastSurenessKept * sureness(traits_of_calls(turn));
}

Program FlowAim::next(Choices& choices, const std::function<Program()>& usual) {
  // Drawn for all candidates, or an option whose first trials failed would never be chosen again.
  std::vector<std::string> switched_on;
  std::ranges::copy_if(switches_, std::back_inserter(switched_on),
                       [&](const std::string&) { return choices.chance(kOddsOfSwitch); });
  const auto with_switches = [&](Program program) {
    for (const std::string& name : switches_)
      program.annotations.erase(std::string(kOptionAnnotation) + name);
    for (const std::string& name : switched_on)
      program.annotations.emplace(std::string(kOptionAnnotation) + name, "");
    return program;
  };
  if (!falls_short_of(kLeastShareForTakenLayers) &&
      choices.chance(named_.empty() ? kOddsOfTour : kOddsOfTour / 2)) {
    if (const std::optional<Program> plain =
            tour_.next(choices, !falls_short_of(kLeastShareForNewLayers), triggers_)) {
      const Program switched = with_switches(*plain);
      return options_spoil(switched) ? *plain : switched;
    }
  }
  GeneratorOptions aimed = options_;
  aimed.focus = draw_focus(choices, switched_on);
  ProgramGenerator generator(std::move(aimed));
  // What is named must be tried again and again, though nothing in it is new.
  const bool keeps_to_focus = !named_.empty() && choices.chance(kOddsOfKeepingToFocus);
  const auto is_named = [&](const Node& node) { return named_.contains(node.target); };
  std::optional<Program> best;
  double most = 0;
  for (size_t drawn = 0; drawn < kCandidates; ++drawn) {
    generator.start_batch(choices);
    Program program =
        with_switches(drawn < kUsualCandidates ? usual() : generator.generate(choices));
    const bool strays = keeps_to_focus && std::ranges::none_of(program.graph.nodes, is_named);
    const double own = worth(program) * (strays ? kWorthOutsideFocus : 1);
    if (best && own <= most) continue;
    most = own;
    best = std::move(program);
  }
  return std::move(best).value();
}

void FlowAim::learn(const Program& program, const Verdict& verdict) {
  const bool has_held = verdict.outcome == Outcome::Held;
  tour_.learn(program, verdict);
  ++programs_.trials;
  programs_.taken += has_held && verdict.changed ? 1 : 0;
  prospects_.learn(features_of(program), has_held ? Outcome::Held : Outcome::Refused);
  const std::vector<CallTraits> calls = calls_with_options(program);
  // A failure is the doing of one call, and most likely of the one that has held least.
  std::vector<double> doubts;
  doubts.reserve(calls.size());
  for (const CallTraits& call : calls) doubts.push_back(1.1 - odds_of_holding(call));
  const double most_doubt = doubts.empty() ? 1 : std::ranges::max(doubts);
  for (size_t at = 0; at < calls.size(); ++at) {
    const CallTraits& call = calls[at];
    const double share = has_held ? 1 : std::pow(doubts[at] / most_doubt, 2) / 2;
    const bool was_taken = verdict.changed && !verdict.declined.contains(call.op);
    std::vector<std::string> keys = call.combinations();
    const auto news =
        std::ranges::count_if(keys, [&](auto& key) { return !records_.contains(key); });
    if (has_held && record_of(call.op).judged == 0) {
      ++first_calls_.judged;
      first_calls_.taken += was_taken ? 1 : 0;
    }
    double& lately = records_[call.op].news;
    lately += (std::min(static_cast<double>(news) / 4, 2.0) - lately) / 4;
    for (const std::string& trait : call.unusual) {
      if (!kind_of_operand(trait).empty()) keys.push_back(kind_of_operand(trait));
    }
    const bool has_excuse = !was_taken && std::ranges::any_of(call.unusual, may_be_declined);
    for (const std::string& key : keys) {
      Record& record = records_[key];
      const double weight = has_excuse && key == call.op ? kWeightOfExcusedAnswer : 1;
      record.trials += weight * share;
      record.judged += has_held ? weight : 0;
      record.taken += has_held && was_taken ? 1 : 0;
    }
  }
}

void FlowAim::steer_round(const Program& trigger) {
  if (std::vector<CallTraits> calls = calls_with_options(trigger); !calls.empty())
    triggers_.push_back(std::move(calls));
}

}  // namespace fxsmith
