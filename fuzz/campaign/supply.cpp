#include "fuzz/campaign/supply.h"

#include <algorithm>

#include "frontend/front_end.h"

namespace fxsmith {
namespace {

constexpr size_t kBatch = 16;
constexpr size_t kPoolSize = 96;
constexpr size_t kLargestParent = 24;  // Calls.
constexpr size_t kRareHits = 4;

// The pools stay small, so that memory is flat however long a campaign runs.
void keep(std::vector<Program>& pool, const Program& program, Choices& choices) {
  if (pool.size() < kPoolSize) {
    pool.push_back(program);
  } else {
    pool[choices.index(pool.size())] = program;
  }
}

}  // namespace

Program in_valid_dialect(Program generated, const std::vector<std::string>& preserved) {
  bool has_one = false;
  for_each_graph(generated.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    has_one = has_one || std::ranges::find_first_of(graph.nodes, preserved, {}, &Node::target) !=
                             graph.nodes.end();
  });
  if (!has_one) return generated;
  return as_edge(as_exported(std::move(generated)));
}

Supply::Supply(GeneratorOptions options, const std::vector<StoredProgram>& models,
               std::optional<Prospects> prospects)
    : preserved_(options.preserved),
      generator_(std::move(options)),
      models_(&models),
      prospects_(std::move(prospects)) {}

const Program* Supply::parent(Choices& choices) const {
  if (!fired_.empty() && (frontier_.empty() || choices.chance(0.7))) {
    return &fired_[choices.index(fired_.size())];
  }
  // The later a program reached its line, the harder that line is to reach.
  const size_t count = frontier_.size();
  return count == 0 ? nullptr : &frontier_[std::max(choices.index(count), choices.index(count))];
}

void Supply::steer_round(const Program& trigger) {
  if (flow_aim_) flow_aim_->steer_round(trigger);
}

Program Supply::next(Choices& choices) {
  if (flow_aim_) return flow_aim_->next(choices, [&] { return draw(choices); });
  while (true) {
    Program program;
    try {
      program = in_valid_dialect(draw(choices), preserved_);
    } catch (const Refusal&) {
      continue;
    }
    if (!prospects_ || choices.chance(prospects_->odds_of_trying(features_of(program))))
      return program;
  }
}

std::optional<Program> Supply::learnt(Choices& choices) {
  if (!search_) return std::nullopt;
  if (std::optional<Program> found = search_->explore(choices)) return found;
  if (!choices.chance(0.6 - (0.6 * fresh_fire_rate_))) return std::nullopt;
  std::optional<Program> varied = search_->variation(choices);
  // A mutation also gives it other calls and a less plain interface around it.
  return varied && choices.chance(0.2) ? generator_.mutate(*varied, choices) : varied;
}

Program Supply::draw(Choices& choices) {
  if (drawn_++ % kBatch == 0) generator_.start_batch(choices);
  last_was_fresh_ = false;
  if (std::optional<Program> program = learnt(choices)) return std::move(*program);
  // The harder it is to make the subject fire, the more is made of what did.
  const Program* first =
      choices.chance(0.65 - (0.4 * fresh_fire_rate_)) ? parent(choices) : nullptr;
  last_was_fresh_ = first == nullptr;
  if (first != nullptr) {
    return choices.chance(0.12) ? generator_.crossover(*first, *parent(choices), choices)
                                : generator_.mutate(*first, choices);
  }
  if (!models_->empty() && choices.chance(0.2)) {
    return generator_.slice((*models_)[choices.index(models_->size())].program, choices);
  }
  return generator_.generate(choices);
}

bool Supply::learn(const Program& program, const Verdict& verdict, const Features& features,
                   Choices& choices) {
  if (prospects_) prospects_->learn(features_of(program), verdict.outcome);
  if (flow_aim_) flow_aim_->learn(program, verdict);
  if (last_was_fresh_) fresh_fire_rate_ += ((verdict.changed ? 1 : 0) - fresh_fire_rate_) / 64;
  size_t fewest_hits = SIZE_MAX;
  for (const uint32_t line : verdict.lines) {
    if (line >= line_hits_.size()) line_hits_.resize(line + 1);
    fewest_hits = std::min(fewest_hits, line_hits_[line]++);
  }
  bool is_new = fewest_hits == 0;
  if (program.graph.call_count() > kLargestParent) return false;
  if (search_ && is_new) search_->follow(program, choices);
  // The children of a failing program mostly fail in the same way. But while no other has fired,
  // they are the best way into the rewrite, and to the faults behind the first.
  if (verdict.outcome == Outcome::Finding && fired_.empty() && failing_parents_++ < kRareHits)
    keep(frontier_, program, choices);
  if (verdict.outcome != Outcome::Held) return false;
  for (const auto* kind : {&features.operators, &features.dtypes, &features.traits}) {
    for (const std::string& feature : *kind) is_new = seen_.insert(feature).second || is_new;
  }
  if (fewest_hits < kRareHits) keep(frontier_, program, choices);
  if (verdict.changed && (last_was_fresh_ || is_new || choices.chance(0.2)))
    keep(fired_, program, choices);
  return is_new;
}

}  // namespace fxsmith
