#include "generators/triggers/branches.h"

#include <algorithm>

#include "generators/triggers/terms.h"

namespace fxsmith {
namespace {

constexpr size_t kMostBranches = 4000;
constexpr size_t kMostPaths = 64;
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

std::string busiest_anchor(const PassTrace& trace) {
  NameMap<size_t> tests{{"", 0}};
  for (const Condition& test : trace.conditions)
    tests[test.anchor] += test.anchor.empty() ? 0U : 1U;
  return std::ranges::max_element(tests, {}, [](const auto& it) { return it.second; })->first;
}

bool Branches::note(const std::shared_ptr<const PassTrace>& trace, Choices& choices) {
  bool is_news = false;
  NameMap<int> depths;
  for (size_t position = 0; position < trace->conditions.size(); ++position) {
    const Condition& test = trace->conditions[position];
    const int depth = depths[test.anchor]++;
    if (!branches_.contains(test.key)) {
      if (branches_.size() >= kMostBranches) continue;
      branches_[test.key].members = members_of(test, choices);
      branches_[test.key].first_outcome = test.outcome;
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
  note_path(trace);
  return is_news;
}

void Branches::note_path(const std::shared_ptr<const PassTrace>& trace) {
  const std::string anchor = busiest_anchor(*trace);
  Path path{trace};
  uint64_t hash = 0;
  for (size_t position = 0; position < trace->conditions.size(); ++position) {
    const Condition& test = trace->conditions[position];
    if ((test.anchor != anchor && !test.anchor.empty()) || !branches_.contains(test.key)) continue;
    path.positions.push_back(position);
    hash = (hash * 1000003) + (uint64_t{test.key} * 2) + (test.outcome ? 1 : 0);
  }
  if (path.positions.empty() || known_paths_.size() >= kMostBranches ||
      !known_paths_.insert(hash).second)
    return;
  if (paths_.size() == kMostPaths) paths_.erase(std::ranges::min_element(paths_, {}, &Path::worth));
  paths_.push_back(std::move(path));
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

std::optional<Lead> Branches::take_on_new_path(Choices& choices) {
  if (paths_.empty()) return std::nullopt;
  Path& path = choices.chance(0.7) ? *std::ranges::max_element(paths_, {}, &Path::worth)
                                   : paths_[choices.index(paths_.size())];
  ++path.tries;
  std::vector<double> odds;
  for (const size_t position : path.positions) {
    const Condition& test = path.trace->conditions[position];
    const Branch& branch = branches_.at(test.key);
    // Whether an operand is a node, or a node a call, seldom hides anything by being so.
    const bool is_guard = kind_of(test.left) == "class" || kind_of(test.left) == "kind" ||
                          kind_of(test.left) == "dtype";
    const bool is_failed = !test.outcome && !is_guard && kind_of(test.left) != "meta";
    odds.push_back((test.outcome == branch.first_outcome ? 2 : 0.5) * (is_failed ? 8 : 1));
  }
  return flipped({.trace = path.trace, .position = path.positions[choices.weighted(odds)]});
}

std::optional<Lead> Branches::furthest_unmet() const {
  const auto rank = [](const Side& side) {
    return std::pair(side.depth, kind_of(side.trace->conditions[side.position].left) == "meta");
  };
  const Side* furthest = nullptr;
  for (const auto& [key, branch] : branches_) {
    if (branch.sides[0].trace && branch.sides[1].trace) continue;
    const Side& side = branch.sides.at(branch.sides[0].trace ? 0 : 1);
    if (furthest == nullptr || rank(side) > rank(*furthest)) furthest = &side;
  }
  return furthest != nullptr ? std::optional(flipped(*furthest)) : std::nullopt;
}

}  // namespace fxsmith
