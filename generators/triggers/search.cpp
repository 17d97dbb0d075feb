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
constexpr size_t kIdleTracesUntilRestart = 24;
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

// The calls whose operator the pass took, or whose arguments it read.
std::set<std::string> calls_matched_in(const std::vector<Condition>& path) {
  std::set<std::string> names;
  for (const Condition& condition : path) {
    for (const Value& variable : variables_in(condition)) {
      constexpr std::array<std::string_view, 5> kOfCalls{"arg", "class", "len", "count",
                                                         "keywords"};
      const std::string& kind = kind_of(variable);
      const bool is_taken = (kind == "op" || condition.relation == "like") && condition.outcome;
      if (is_taken || std::ranges::count(kOfCalls, kind) > 0) names.insert(node_of(variable));
      if (kind == "op" || kind == "kind") names.insert(variable.items().at(2).as<std::string>());
    }
  }
  return names;
}

// A matcher's own tests are not traced, nor those of some helpers, so all of a program may count.
// Otherwise only what the pass has matched at this anchor does, and the node of the wish.
Trigger trigger_at(const PassTrace& trace, const std::string& anchor, const Lead* lead,
                   const Workshop& shop) {
  const std::vector<Condition> all = path_to(trace, anchor, trace.conditions.size());
  std::set<std::string> calls = calls_matched_in(all);
  if (lead != nullptr) calls.merge(nodes_in({lead->wish}));
  const bool keeps_all = origins_of(trace.program).contains(std::string(kMatched)) ||
                         (is_learnt(trace.program) && (anchor.empty() || shop.choices.chance(0.2)));
  Trigger trigger =
      trigger_of(trace.program, shop, keeps_all ? std::nullopt : std::optional(calls));
  trigger.conditions = lead != nullptr ? path_to(trace, anchor, lead->position) : all;
  std::erase_if(trigger.conditions, [&](const Condition& it) { return !is_met(it, trigger); });
  return trigger;
}

std::string text_of(const Graph& pattern) {
  std::string text;
  for (const Node& node : pattern.nodes) text += node.target + Value::list(node.args).str();
  return text;
}

}  // namespace

TriggerSearch::TriggerSearch(const GeneratorOptions& options, PassTracer tracer)
    : options_(std::make_shared<GeneratorOptions>(options)),
      repertoire_(*options_),
      policy_(plain(options.policy)),
      dialect_(options.dialect == Dialect::Aten ? Dialect::Aten : Dialect::Core),
      tracer_(std::move(tracer)) {
  for (const std::vector<const Operator*>& named : repertoire_.focus) {
    if (std::ranges::count(starts_, named.front()) == 0) starts_.push_back(named.front());
  }
  for (const GraphRef& pattern : layer_patterns(options.layers, dialect_))
    patterns_.emplace_back(pattern, kTriesOfAPattern);
  std::ranges::reverse(starts_);
  if (starts_.empty()) starts_.push_back(&operator_named("aten.neg.default"));
  first_.untried = starts_;
}

std::optional<Program> TriggerSearch::explore(Choices& choices) {
  const bool is_eager = !has_fired_ && rounds_ < kRoundsOfFullEffort;
  ++rounds_;
  if (!is_eager && !choices.chance(0.4)) return std::nullopt;
  for (size_t step = 0; step < (is_eager ? kTracesInARound : 1); ++step) {
    try {
      Climb& climb = choose_climb(choices);
      ++climb.idle_traces;
      std::optional<Program> program = next_program(climb, choices);
      if (program && study(*program, climb, choices)) return program;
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

TriggerSearch::Climb& TriggerSearch::choose_climb(Choices& choices) {
  if (has_fired_) return first_;
  const Climb& latest = later_ ? *later_ : first_;
  if (latest.untried.empty() && latest.idle_traces > kIdleTracesUntilRestart + (4 * restarts_)) {
    later_ = Climb{.untried = starts_};
    ++restarts_;
  }
  return later_ && choices.chance(0.5) ? *later_ : first_;
}

std::optional<Program> TriggerSearch::next_program(Climb& climb, Choices& choices) {
  if (!patterns_.empty() && choices.chance(0.6)) {
    const auto [pattern, tries] = patterns_.front();
    patterns_.pop_front();
    Trigger trigger = trigger_of_pattern(*pattern, shop(choices));
    if (tries > 1) patterns_.emplace_back(pattern, tries - 1);
    std::optional<Program> program = solve(trigger, std::nullopt, shop(choices));
    if (program) add_origin(*program, kMatched);
    return program;
  }
  const size_t patience = has_fired_ ? kPatienceAfterwards : kPatienceUntilFired;
  std::optional<Lead> lead;
  if (climb.untried.empty() || (traces_ > 0 && choices.chance(0.7))) {
    if (has_fired_ || choices.chance(0.7)) lead = climb.branches.take(patience, choices);
    if (!lead && (!has_fired_ || choices.chance(0.03)))
      lead = climb.branches.take_on_new_path(choices);
  }
  if (lead) return pursue(*lead, choices);
  if (climb.untried.empty()) return std::nullopt;
  Trigger single;
  single.add_call(*climb.untried.back());
  climb.untried.pop_back();
  std::optional<Program> program = solve(single, std::nullopt, shop(choices));
  if (program) add_origin(*program, kTraced);
  return program;
}

std::optional<Program> TriggerSearch::pursue(const Lead& lead, Choices& choices) {
  const Condition& wish = lead.wish;
  const std::set<std::string> looked_at =
      nodes_in(path_to(*lead.trace, wish.anchor, lead.position + 1));
  Trigger trigger = trigger_at(*lead.trace, wish.anchor, &lead, shop(choices));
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

bool TriggerSearch::study(const Program& program, Climb& climb, Choices& choices) {
  // A pass may make its patterns only once it has seen some operator.
  ++traces_;
  std::optional<PassTrace> traced = tracer_(program, std::has_single_bit(traces_) || traces_ < 8);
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
  const bool is_news = first_.branches.note(trace, choices);
  if (&climb == &first_ ? is_news : climb.branches.note(trace, choices)) climb.idle_traces = 0;
  // What a pass fails on is the nearest thing to what it rewrites, until there is that.
  if (trace->has_fired && !std::exchange(has_fired_, true)) found_.clear();
  const bool is_near = trace->has_fired || (trace->has_failed && !has_fired_);
  if (is_near && (is_news || found_.size() < kMostFound / 8)) keep(*trace, choices);
  return trace->has_fired || (trace->has_failed && is_news);
}

void TriggerSearch::take_patterns(const PassTrace& trace) {
  for (const GraphRef& pattern : trace.patterns) {
    if (known_patterns_.insert(text_of(*pattern)).second)
      patterns_.emplace_back(pattern, kTriesOfAPattern);
  }
}

void TriggerSearch::keep(const PassTrace& trace, Choices& choices) {
  const std::string anchor = busiest_anchor(trace);
  const bool is_matched = origins_of(trace.program).contains(std::string(kMatched));
  Found found{trigger_at(trace, anchor, nullptr, shop(choices)),
              std::string(is_matched ? kMatched : kTraced)};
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
    study(program, first_, choices);
}

std::optional<Program> TriggerSearch::variation(Choices& choices) {
  constexpr size_t kTries = 4;
  for (size_t tried = 0; tried < kTries && !found_.empty(); ++tried) {
    const Found& found = found_[choices.index(found_.size())];
    if (std::optional<Program> program = vary(found.trigger, shop(choices))) {
      add_origin(*program, found.origin);
      if (choices.chance(policy_.reordered_users)) program->annotations.emplace(kReversedUsers, "");
      return program;
    }
  }
  return std::nullopt;
}

std::optional<UnmetTest> TriggerSearch::furthest_unmet() const {
  const std::optional<Lead> lead = first_.branches.furthest_unmet();
  if (!lead) return std::nullopt;
  UnmetTest unmet{lead->trace->sites.at(lead->wish.site), "",
                  path_to(*lead->trace, lead->wish.anchor, lead->position).size()};
  if (kind_of(lead->wish.left) == "meta")
    unmet.metadata = lead->wish.left.items().at(2).as<std::string>();
  if (kind_of(lead->wish.left) != "op" || !lead->wish.outcome) return unmet;
  for (const Value& name : lead->wish.right.items()[1].items())
    unmet.operators += (unmet.operators.empty() ? "" : ", ") + name.as<std::string>();
  return unmet;
}

}  // namespace fxsmith
