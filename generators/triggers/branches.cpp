#include "generators/triggers/branches.h"

#include <algorithm>

#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

constexpr size_t kMostBranches = 4000;
constexpr size_t kMembersTried = 24;

std::vector<Value> members_of(const Condition& test, Choices& choices) {
  if (test.relation != "in" || kind_of(test.left) == "class") return {};
  Trigger none;
  const std::optional<Value> list = evaluate(test.right, none);
  if (!list || !list->is_sequence() || list->items().size() < 2) return {};
  std::vector<Value> members = list->items();
  choices.shuffle(members);
  members.resize(std::min(members.size(), kMembersTried));
  return members;
}

}  // namespace

bool Branches::note(const std::shared_ptr<const PassTrace>& trace, Choices& choices) {
  bool is_news = false;
  NameMap<int> depths;
  for (size_t position = 0; position < trace->conditions.size(); ++position) {
    const Condition& test = trace->conditions[position];
    const int depth = depths[test.anchor]++;
    if (!branches_.contains(test.key)) {
      if (branches_.size() >= kMostBranches) continue;
      branches_[test.key].members = members_of(test, choices);
    }
    Side& side = branches_[test.key].sides.at(test.outcome ? 1 : 0);
    if (depth > side.depth) {
      side = {depth, trace, position};
      is_news = true;
    } else if (depth == side.depth && choices.chance(0.2) &&
               trace->program.graph.nodes.size() <= side.trace->program.graph.nodes.size() + 2) {
      side = {depth, trace, position, side.tries};
    }
  }
  return is_news;
}

Lead Branches::flipped(const Side& side) {
  Lead lead{side.trace, side.position, side.trace->conditions[side.position]};
  lead.wish.outcome = !lead.wish.outcome;
  return lead;
}

std::optional<Lead> Branches::take(size_t patience, Choices& choices) {
  Branch* best = nullptr;
  double best_worth = 0;
  int deepest = 1;
  for (const auto& [key, branch] : branches_)
    deepest = std::max({deepest, branch.sides[0].depth, branch.sides[1].depth});
  const auto deeper_side = [](Branch& branch) -> Side& {
    return branch.sides.at(branch.sides[0].depth > branch.sides[1].depth ? 0 : 1);
  };
  for (auto& [key, branch] : branches_) {
    const Side& side = deeper_side(branch);
    // Other members of a list, and outcomes that were had before, matter less than a new outcome.
    const bool is_new = std::min(branch.sides[0].depth, branch.sides[1].depth) < 0;
    const double reach = static_cast<double>(side.depth) / deepest;
    const double weight = (is_new ? 1 : 0.4) * (1 + (5 * reach * reach * reach));
    const bool is_open = branch.sides[0].depth != branch.sides[1].depth &&
                         static_cast<double>(side.tries) < static_cast<double>(patience) * weight;
    if (!is_open && branch.members.empty()) continue;
    const double worth = (is_open ? weight / static_cast<double>(side.tries + 1) : 0.45) *
                         static_cast<double>(choices.between(90, 110));
    if (worth > best_worth) std::tie(best, best_worth) = std::pair(&branch, worth);
  }
  if (best == nullptr) return std::nullopt;
  Side& side = deeper_side(*best);
  const bool is_open = best->sides[0].depth != best->sides[1].depth && side.tries++ % 4 != 3;
  Lead lead = flipped(side);
  if (!best->members.empty() && (!is_open || lead.wish.outcome)) {
    lead.wish.outcome = true;
    lead.wish.right = Value::tuple({"const", Value::list({best->members.back()})});
    best->members.pop_back();
  }
  return lead;
}

std::optional<Lead> Branches::take_any(Choices& choices) {
  if (branches_.empty()) return std::nullopt;
  const auto at = static_cast<std::ptrdiff_t>(choices.index(branches_.size()));
  const std::array<Side, 2>& sides = std::next(branches_.begin(), at)->second.sides;
  const size_t outcome = choices.index(2);
  return flipped(sides.at(sides.at(outcome).trace ? outcome : 1 - outcome));
}

std::optional<Lead> Branches::furthest_unmet() const {
  const Side* furthest = nullptr;
  for (const auto& [key, branch] : branches_) {
    if (branch.sides[0].trace && branch.sides[1].trace) continue;
    const Side& side = branch.sides.at(branch.sides[0].trace ? 0 : 1);
    if (furthest == nullptr || side.depth > furthest->depth) furthest = &side;
  }
  return furthest != nullptr ? std::optional(flipped(*furthest)) : std::nullopt;
}

}  // namespace fxsmith
