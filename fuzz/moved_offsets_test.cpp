// Generated programs are planned, and one tensor is moved. The `memory` rules must report every
// plan that then runs to another result, and exactly those that a byte-by-byte check rejects.
#include <gtest/gtest.h>

#include <algorithm>

#include <cstdlib>
#include <iostream>

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/memory/program_plan.h"
#include "engine/ops/alloc_spec.h"
#include "engine/passes/plan_memory.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

// Walks every path, with each loop run twice, and records which tensor owns each byte.
class ByteWalk {
 public:
  explicit ByteWalk(const Plan& plan) : plan_(plan) {}

  bool is_sound() {
    walk(0, plan_.steps.size(), {{.owners = std::vector<TensorId>(plan_.arenas.at(0), kNobody)}});
    return sound_;
  }

 private:
  static constexpr TensorId kNobody = ~TensorId{0};
  struct Path {
    std::vector<TensorId> owners;
    std::map<TensorId, TensorId> bound;
    TensorId source(TensorId id) const { return bound.contains(id) ? bound.at(id) : id; }
    auto operator<=>(const Path&) const = default;
  };

  std::span<TensorId> bytes_of(Path& path, TensorId id) const {
    const PlannedTensor& tensor = plan_.tensors[id];
    if (!tensor.occupies_arena()) return {};
    return std::span(path.owners).subspan(tensor.address->offset, tensor.bytes());
  }

  void run(const PlanStep& step, Path& path) {
    if (step.kind == PlanStep::Kind::Bind) {
      path.bound[step.writes[0]] = path.source(step.reads[0]);
      return;
    }
    const auto require_intact = [&](TensorId id) {
      for (const TensorId owner : bytes_of(path, id)) sound_ = sound_ && owner == id;
    };
    for (const TensorId read : step.reads) require_intact(path.source(read));
    for (const TensorId written : step.writes) {
      path.bound.erase(written);
      std::ranges::fill(bytes_of(path, written), written);
    }
    for (const TensorId written : step.writes) require_intact(written);
    for (const TensorId read : step.reads) {
      const PlannedTensor& operand = plan_.tensors[path.source(read)];
      const PlannedTensor* result =
          step.pointwise && !step.writes.empty() ? &plan_.tensors[step.writes[0]] : nullptr;
      const bool in_place = result != nullptr && result->address == operand.address &&
                            result->bytes() == operand.bytes() &&
                            result->element_bytes == operand.element_bytes;
      if (!in_place) require_intact(path.source(read));
    }
  }

  std::set<Path> walk(size_t position, size_t end, std::set<Path> paths) {
    for (; position < end; position = std::max(position + 1, plan_.steps[position].end)) {
      const PlanStep& step = plan_.steps[position];
      std::set<Path> next;
      for (Path path : paths) {
        run(step, path);
        next.insert(std::move(path));
      }
      paths = next;
      if (step.kind == PlanStep::Kind::Branch) {
        paths = walk(position + 1, step.middle, next);
        paths.merge(walk(step.middle, step.end, next));
      } else if (step.kind == PlanStep::Kind::Loop) {
        paths = walk(position + 1, step.end, next);
        paths.merge(walk(position + 1, step.end, paths));
      }
    }
    return paths;
  }

  const Plan& plan_;
  bool sound_ = true;
};

// To the start of another tensor, or to any aligned offset at which it fits.
bool move_one_tensor(Program& program, Choices& choices) {
  const Plan plan = plan_of(program);
  std::vector<const PlannedTensor*> tensors;
  for (const PlannedTensor& tensor : plan.tensors) {
    if (tensor.occupies_arena()) tensors.push_back(&tensor);
  }
  if (tensors.empty()) return false;
  const PlannedTensor& moved = *tensors[choices.below(tensors.size())];
  const uint64_t room = plan.arenas.at(0) - moved.bytes();
  const uint64_t wanted = choices.below(2) == 0
                              ? choices.below(room + 1)
                              : tensors[choices.below(tensors.size())]->address->offset;
  const uint64_t offset = std::min(wanted, room) / moved.element_bytes * moved.element_bytes;
  const std::function<void(Graph&, std::string_view)> edit = [&](Graph& graph,
                                                                 std::string_view path) {
    if (Node* alloc = graph.find(path)) {
      for_each_leaf(alloc->kwargs.back().value, [&](Value& old) {
        if (old == Value(moved.address->offset)) old = offset;
      });
      return;
    }
    Value& inner = graph.attributes.find(path.substr(0, path.find('.')))->second.value;
    auto copy = std::make_shared<Graph>(*inner.as<GraphRef>());
    edit(*copy, path.substr(path.find('.') + 1));
    inner = GraphRef(copy);
  };
  edit(program.graph, moved.node);
  return offset != moved.address->offset;
}

std::optional<Program> generated_plan(Choices& choices) {
  GeneratorOptions options;
  options.policy.control_flow = 0.1;
  Program program = generate_program(choices, options);
  try {
    plan_memory(program);
  } catch (const Refusal&) {
    return std::nullopt;
  }
  return program;
}

TEST(MovedOffsets, AreReportedExactlyWhereTheyDoHarm) {
  const char* asked = std::getenv("FXSMITH_MOVED_PLANS");  // NOLINT(concurrency-mt-unsafe)
  const size_t wanted = asked != nullptr ? std::stoul(asked) : 60;
  size_t plans = 0;
  size_t reported = 0;
  size_t wrong = 0;
  for (uint64_t seed = 0; plans < wanted; ++seed) {
    SeededChoices choices(seed);
    const std::optional<Program> planned = generated_plan(choices);
    if (!planned) continue;
    ASSERT_EQ(check_program(*planned).diagnostics, Diagnostics{}) << graph_text(*planned);
    Program moved = *planned;
    if (!move_one_tensor(moved, choices)) continue;
    const bool is_reported = !check_program(moved).diagnostics.empty();
    // A while loop that has lost its counter may never end.
    const bool may_hang =
        is_reported && std::ranges::any_of(moved.graph.nodes, [](const Node& node) {
          return node.calls("higher_order.while_loop");
        });
    const bool is_wrong = !may_hang && !compare_behaviour(*planned, moved, {}).empty();
    ASSERT_TRUE(is_reported || !is_wrong) << graph_text(moved);
    ASSERT_NE(is_reported, ByteWalk(plan_of(moved)).is_sound()) << graph_text(moved);
    ++plans;
    reported += is_reported ? 1 : 0;
    wrong += is_wrong ? 1 : 0;
  }
  std::cout << plans << " plans: " << reported << " reported, " << wrong << " run wrong\n";
  EXPECT_GT(wrong, plans / 10);
  EXPECT_LT(reported, plans - (plans / 10));
}

}  // namespace
}  // namespace fxsmith
