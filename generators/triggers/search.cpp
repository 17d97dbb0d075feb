#include "generators/triggers/search.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/layers.h"
#include "generators/motifs.h"
#include "generators/triggers/rewiring.h"
#include "generators/triggers/solver.h"
#include "generators/triggers/terms.h"
#include "generators/triggers/variation.h"

namespace fxsmith {
namespace {

constexpr size_t kTracesInARound = 6;
constexpr size_t kPatienceUntilFired = 12;
constexpr size_t kPatienceAfterwards = 2;
constexpr size_t kRoundsOfFullEffort = 400;
constexpr size_t kTriesOfAPattern = 8;
constexpr size_t kMostFound = 48;
constexpr size_t kLargestTrigger = 32;  // Calls.
constexpr std::string_view kTraced = "learnt from the pass's comparisons";
constexpr std::string_view kMatched = "learnt from a pattern of the pass";

// The picks of a trigger add nothing but the operands that they need.
Policy plain(Policy policy) {
  policy.chain = policy.reuse = policy.computed_operand = policy.tied = policy.empty = 0;
  policy.odd_name = policy.edge_values = policy.weight_as_input = 0;
  policy.other_layout = std::min(policy.other_layout, 0.01);
  policy.other_dtype /= 4;
  policy.size_one /= 4;
  policy.max_elements *= policy.large_factor;
  return policy;
}

// The tests at one anchor before `end`, and those made at none.
std::vector<Condition> path_to(const PassTrace& trace, const std::string& anchor, size_t end) {
  std::vector<Condition> path;
  std::copy_if(trace.conditions.begin(), trace.conditions.begin() + static_cast<ptrdiff_t>(end),
               std::back_inserter(path),
               [&](const Condition& it) { return it.anchor == anchor || it.anchor.empty(); });
  return path;
}

std::set<std::string> nodes_in(const std::vector<Condition>& path) {
  std::set<std::string> names;
  for (const Condition& condition : path) {
    for (const Value& variable : variables_in(condition)) {
      names.insert(node_of(variable));
      if (is_structural(condition) && variable.items().size() > 2 &&
          variable.items()[2].is<std::string>()) {
        names.insert(variable.items()[2].as<std::string>());
      }
    }
  }
  names.erase("");
  return names;
}

bool is_learnt(const Program& program) {
  return origins_of(program).contains(std::string(kTraced)) ||
         origins_of(program).contains(std::string(kMatched));
}

// A matcher's own tests are not traced, so all of a learnt program stays. Of any other, only what
// the pass looked at does.
Trigger trigger_along(const PassTrace& trace, std::vector<Condition> path,
                      const std::set<std::string>& looked_at, const Workshop& shop) {
  Trigger trigger = trigger_of(trace.program, shop,
                               is_learnt(trace.program) ? std::nullopt : std::optional(looked_at));
  std::erase_if(path, [&](const Condition& it) { return !is_met(it, trigger); });
  trigger.conditions = std::move(path);
  return trigger;
}

std::string text_of(const Graph& pattern) {
  std::string text;
  for (const Node& node : pattern.nodes) text += node.target + Value::list(node.args).str();
  return text;
}

}  // namespace

TriggerSearch::TriggerSearch(const GeneratorOptions& options, Tracer tracer)
    : options_(std::make_shared<GeneratorOptions>(options)),
      repertoire_(*options_),
      policy_(plain(options.policy)),
      dialect_(options.dialect == Dialect::Aten ? Dialect::Aten : Dialect::Core),
      tracer_(std::move(tracer)) {
  for (const std::vector<const Operator*>& named : repertoire_.focus) {
    if (std::ranges::count(untried_, named.front()) == 0) untried_.push_back(named.front());
  }
  for (const GraphRef& pattern : layer_patterns(options.layers, dialect_))
    patterns_.emplace_back(pattern, kTriesOfAPattern);
  std::ranges::reverse(untried_);
  if (untried_.empty()) untried_.push_back(&operator_named("aten.neg.default"));
}

std::optional<Program> TriggerSearch::explore(Choices& choices) {
  const bool is_eager = found_.empty() && rounds_ < kRoundsOfFullEffort;
  ++rounds_;
  if (!is_eager && !choices.chance(0.4)) return std::nullopt;
  for (size_t step = 0; step < (is_eager ? kTracesInARound : 1); ++step) {
    try {
      std::optional<Program> program = next_program(choices);
      if (program && study(*program, choices)) return program;
    } catch (const Unsupported&) {
      continue;
    } catch (const InvalidCall&) {
      continue;
    } catch (const Refusal&) {
      continue;
    }
  }
  return std::nullopt;
}

std::optional<Program> TriggerSearch::next_program(Choices& choices) {
  if (!patterns_.empty() && choices.chance(0.6)) {
    const auto [pattern, tries] = patterns_.front();
    patterns_.pop_front();
    Trigger trigger = trigger_of_pattern(*pattern, shop(choices));
    if (tries > 1) patterns_.emplace_back(pattern, tries - 1);
    std::optional<Program> program = solve(trigger, std::nullopt, shop(choices));
    if (program) add_origin(*program, kMatched);
    return program;
  }
  const size_t patience = found_.empty() ? kPatienceUntilFired : kPatienceAfterwards;
  std::optional<Lead> lead;
  if (untried_.empty() || (traces_ > 0 && choices.chance(0.7)))
    lead = branches_.take(patience, choices);
  if (!lead && untried_.empty() && choices.chance(found_.empty() ? 0.3 : 0.02))
    lead = branches_.take_any(choices);
  if (lead) return pursue(*lead, choices);
  if (untried_.empty()) return std::nullopt;
  Trigger single;
  single.add_call(*untried_.back());
  untried_.pop_back();
  std::optional<Program> program = solve(single, std::nullopt, shop(choices));
  if (program) add_origin(*program, kTraced);
  return program;
}

std::optional<Program> TriggerSearch::pursue(const Lead& lead, Choices& choices) {
  const Condition& wish = lead.wish;
  std::vector<Condition> path = path_to(*lead.trace, wish.anchor, lead.position);
  path.push_back(wish);
  const std::set<std::string> looked_at = nodes_in(path);
  path.pop_back();
  Trigger trigger = trigger_along(*lead.trace, std::move(path), looked_at, shop(choices));
  if (is_structural(wish)) {
    // The first thing that the pass asks of a node: the rest of the program has no part in it.
    if (looked_at.size() == 1 && !wish.anchor.empty() && kind_of(wish.left) == "op" &&
        wish.outcome && choices.chance(0.8)) {
      trigger = {};
    }
    rewire_for(wish, trigger, sought_, shop(choices));
  }
  if (trigger.parts.size() > 2 * kLargestTrigger) return std::nullopt;
  std::optional<Program> program =
      solve(trigger, is_structural(wish) ? std::nullopt : std::optional(wish), shop(choices));
  if (!program) return std::nullopt;
  if (origins_of(lead.trace->program).contains(std::string(kMatched)))
    add_origin(*program, kMatched);
  add_origin(*program, kTraced);
  return program;
}

bool TriggerSearch::study(const Program& program, Choices& choices) {
  // A pass may make its patterns only once it has seen some operator.
  std::optional<PassTrace> traced = tracer_(program, std::has_single_bit(++traces_) || traces_ < 8);
  if (!traced) return false;
  traced->program.annotations = program.annotations;
  const auto trace = std::make_shared<const PassTrace>(std::move(*traced));
  take_patterns(*trace);
  for (const Condition& condition : trace->conditions) {
    const bool is_one =
        kind_of(condition.left) == "op" && condition.right.items()[1].items().size() == 1;
    const Operator* op =
        is_one ? find_operator(condition.right.items()[1].items()[0].as<std::string>()) : nullptr;
    if (op != nullptr) op = repertoire_.operator_for(op->name);
    if (op != nullptr && op->name != kGetItem && std::ranges::count(sought_, op) == 0)
      sought_.push_back(op);
  }
  const bool is_news = branches_.note(trace, choices);
  if (trace->has_fired && (is_news || found_.size() < kMostFound / 8)) keep(*trace, choices);
  return trace->has_fired || (trace->has_failed && is_news);
}

void TriggerSearch::take_patterns(const PassTrace& trace) {
  for (const GraphRef& pattern : trace.patterns) {
    if (known_patterns_.insert(text_of(*pattern)).second)
      patterns_.emplace_back(pattern, kTriesOfAPattern);
  }
}

void TriggerSearch::keep(const PassTrace& trace, Choices& choices) {
  NameMap<size_t> tests{{"", 0}};
  for (const Condition& condition : trace.conditions)
    tests[condition.anchor] += condition.anchor.empty() ? 0U : 1U;
  const std::string anchor =
      std::ranges::max_element(tests, {}, [](const auto& it) { return it.second; })->first;
  std::vector<Condition> path = path_to(trace, anchor, trace.conditions.size());
  const std::set<std::string> looked_at = nodes_in(path);
  Found found{
      trigger_along(trace, std::move(path), looked_at, shop(choices)),
      std::string(origins_of(trace.program).contains(std::string(kMatched)) ? kMatched : kTraced)};
  if (found.trigger.parts.empty()) return;
  if (found_.size() < kMostFound) {
    found_.push_back(std::move(found));
  } else {
    found_[choices.index(found_.size())] = std::move(found);
  }
}

void TriggerSearch::follow(const Program& program, Choices& choices) {
  if (program.symbols.empty() && program.graph.call_count() <= kLargestTrigger &&
      !is_learnt(program))
    study(program, choices);
}

std::optional<Program> TriggerSearch::variation(Choices& choices) {
  constexpr size_t kTries = 4;
  for (size_t tried = 0; tried < kTries && !found_.empty(); ++tried) {
    const Found& found = found_[choices.index(found_.size())];
    if (std::optional<Program> program = vary(found.trigger, shop(choices))) {
      add_origin(*program, found.origin);
      return program;
    }
  }
  return std::nullopt;
}

std::optional<UnmetTest> TriggerSearch::furthest_unmet() const {
  const std::optional<Lead> lead = branches_.furthest_unmet();
  if (!lead) return std::nullopt;
  UnmetTest unmet{lead->trace->sites.at(lead->wish.site), "",
                  path_to(*lead->trace, lead->wish.anchor, lead->position).size()};
  if (kind_of(lead->wish.left) != "op" || !lead->wish.outcome) return unmet;
  for (const Value& name : lead->wish.right.items()[1].items())
    unmet.operators += (unmet.operators.empty() ? "" : ", ") + name.as<std::string>();
  return unmet;
}

}  // namespace fxsmith
