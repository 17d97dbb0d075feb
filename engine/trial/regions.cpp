#include "engine/trial/regions.h"

#include <algorithm>

#include "engine/ir/dataflow.h"
#include "engine/ir/errors.h"
#include "engine/trial/matching.h"

namespace fxsmith {
namespace {

constexpr size_t kCallsOfASmallProgram = 32;
// Of the values that go into and come out of the regions that are judged.
constexpr int64_t kRegionElements = int64_t{1} << 24U;
constexpr size_t kMostCallsAtCentre = 12;

struct Cones {
  Matching::Seam seam;
  Positions before;
  Positions after;
  bool is_first_of_its_kind = false;
};

// In their order.
template <class Test>
void move_to_front(std::vector<Cones>& all, const Test& test) {
  std::vector<Cones> ordered;
  for (const bool wanted : {true, false}) {
    for (const Cones& cones : all) {
      if (std::invoke(test, cones) == wanted) ordered.push_back(cones);
    }
  }
  all = std::move(ordered);
}

// The calls without a partner that lead to `root`.
Positions cone_of(size_t root, const Program& program, const Cutter& cutter,
                  const std::vector<std::optional<size_t>>& partners) {
  Positions cone;
  for (std::vector<size_t> wanted{root}; !wanted.empty();) {
    const size_t node = wanted.back();
    wanted.pop_back();
    if (partners[node] || !program.graph.nodes[node].is_call() || !cone.insert(node).second)
      continue;
    wanted.insert(wanted.end(), cutter.operands(node).begin(), cutter.operands(node).end());
  }
  return cone;
}

class ChangedRegions {
 public:
  ChangedRegions(const Program& before, const Program& after)
      : before_(before),
        after_(after),
        was_(before),
        is_(after),
        matching_(match_nodes(before, after)) {
    std::set<std::string> kinds;
    size_t budget = 16 * (before.graph.nodes.size() + after.graph.nodes.size());
    for (const Matching::Seam& seam : matching_.seams) {
      Cones cones{seam, cone_of(seam.before, before, was_, matching_.of_before),
                  cone_of(seam.after, after, is_, matching_.of_after)};
      // Cones overlap where a pass has changed nearly all, and their sum grows with the square.
      const size_t size = cones.before.size() + cones.after.size();
      if (size > budget) break;
      budget -= size;
      std::string kind;
      for (const size_t call : cones.before) kind += before.graph.nodes[call].target;
      for (const size_t call : cones.after) kind += after.graph.nodes[call].target;
      cones.is_first_of_its_kind = kinds.insert(kind).second;
      all_.push_back(std::move(cones));
    }
    move_to_front(all_, &Cones::is_first_of_its_kind);
  }

  std::vector<Region> holding_first(std::string_view node) {
    const size_t position = NodeIndex(after_.graph).position(node).value_or(SIZE_MAX);
    move_to_front(all_, [&](const Cones& it) { return it.after.contains(position); });
    std::vector<Region> regions;
    regions.reserve(all_.size());
    for (const Cones& cones : all_) regions.push_back(region_of(cones));
    return regions;
  }

  JudgedRegions judge(Executor& executor, Changes changes) {
    keep_to_budget();
    if (all_.empty()) return {};
    Positions calls_before;
    Positions calls_after;
    std::vector<size_t> outputs_before;
    std::vector<size_t> outputs_after;
    for (const Cones& cones : all_) {
      calls_before.insert(cones.before.begin(), cones.before.end());
      calls_after.insert(cones.after.begin(), cones.after.end());
      outputs_before.push_back(cones.seam.before);
      outputs_after.push_back(cones.seam.after);
    }
    const Cutter::Part was = was_.part_with(calls_before, outputs_before);
    const Cutter::Part is = is_.part_with(calls_after, outputs_after);
    Positions inputs = was.inputs;
    for (const size_t input : is.inputs) inputs.insert(partner_of(input, matching_.of_after));
    Cutter::Feed feed = feed_from({executor, before_}, inputs);
    const Program first = was_.program_of(was, feed, outputs_before);
    for (auto& [position, value] : feed) position = partner_of(position, matching_.of_before);
    const Program second = is_.program_of(is, feed, outputs_after);

    changes.dim_order = Changes::DimOrder::Free;
    const Comparison comparison = compare_runs({executor, first}, {executor, second}, changes);
    JudgedRegions judged{.elements = comparison.elements};
    for (const Place& place : comparison.wrong_places) {
      if (place.kind == Place::Kind::Output && place.call == 0)
        judged.suspects.push_back(region_of(all_[place.number]));
    }
    return judged;
  }

 private:
  static size_t partner_of(size_t node, const std::vector<std::optional<size_t>>& partners) {
    const std::optional<size_t> partner = partners[node];
    if (!partner) throw Unsupported("a region reads what the other program does not have");
    return *partner;
  }

  Region region_of(const Cones& cones) const {
    return {cones.before.empty() ? Positions{cones.seam.before} : cones.before,
            after_.graph.nodes[cones.seam.after].name};
  }

  void keep_to_budget() {
    const auto elements_of = [&](size_t node) {
      const TensorType* type = before_.graph.nodes[node].tensor_type();
      return type != nullptr ? type->numel().hint().value_or(0) : 0;
    };
    int64_t left = kRegionElements;
    std::erase_if(all_, [&](const Cones& cones) {
      int64_t elements = elements_of(cones.seam.before);
      for (const size_t input : was_.part_with(cones.before, {cones.seam.before}).inputs)
        elements += elements_of(input);
      if (elements > left) return true;
      left -= elements;
      return false;
    });
  }

  const Program& before_;
  const Program& after_;
  Cutter was_;
  Cutter is_;
  Matching matching_;
  std::vector<Cones> all_;
};

template <class Neighbours>
Positions grown(Positions calls, int steps, const Graph& graph, const Neighbours& neighbours) {
  for (int step = 0; step < steps && calls.size() < kCallsOfASmallProgram; ++step) {
    for (const size_t call : Positions(calls)) {
      for (const size_t next : neighbours(call)) {
        if (graph.nodes[next].is_call() && calls.size() < kCallsOfASmallProgram) calls.insert(next);
      }
    }
  }
  return calls;
}

}  // namespace

bool is_large(const Program& program) { return program.graph.call_count() > kCallsOfASmallProgram; }

std::vector<Region> changed_regions(const Program& before, const Program& after,
                                    std::string_view node) {
  return ChangedRegions(before, after).holding_first(node);
}

JudgedRegions judge_regions(const Program& before, const Program& after, Executor& executor,
                            const Changes& changes) try {
  return ChangedRegions(before, after).judge(executor, changes);
} catch (const Unsupported&) {
  return {};
} catch (const InvalidCall&) {
  return {};
}

std::vector<Program> excerpts_around(const Region& region, const Program& before,
                                     const Runnable& source) {
  const Graph& graph = source.program.graph;
  const std::vector<size_t> origins = origins_in(source.program, before);
  Positions centre;
  for (auto node = region.before.rbegin();
       node != region.before.rend() && centre.size() < kMostCallsAtCentre; ++node) {
    if (graph.nodes[origins[*node]].is_call()) centre.insert(origins[*node]);
  }
  const Cutter cutter(source.program);
  const Dataflow flow(graph);
  std::vector<std::pair<Cutter::Part, std::vector<size_t>>> parts;
  Positions inputs;
  // What follows a region may hide a small error, so the excerpt grows upwards first.
  for (const auto& [up, down] : {std::pair(0, 0), {2, 0}, {2, 2}, {5, 4}}) {
    Positions calls = grown(centre, down, graph, [&](size_t call) { return flow.users(call); });
    calls = grown(calls, up, graph, [&](size_t call) { return flow.operands(call); });
    std::vector<size_t> outputs;
    for (const size_t call : calls) {
      const auto is_inside = [&](size_t user) { return calls.contains(user); };
      if (graph.nodes[call].tensor_type() != nullptr &&
          std::ranges::none_of(flow.users(call), is_inside))
        outputs.push_back(call);
    }
    if (outputs.empty()) continue;
    const Cutter::Part& part = parts.emplace_back(cutter.part_with(calls, outputs), outputs).first;
    inputs.insert(part.inputs.begin(), part.inputs.end());
  }
  const Cutter::Feed all = feed_from(source, inputs);
  std::vector<Program> excerpts;
  for (const auto& [part, outputs] : parts) {
    Cutter::Feed feed;
    for (const auto& input : all) {
      if (part.inputs.contains(input.first)) feed.push_back(input);
    }
    excerpts.push_back(cutter.program_of(part, feed, outputs));
  }
  return excerpts;
}

}  // namespace fxsmith
