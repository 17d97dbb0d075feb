// Lifetimes are intervals on one clock that runs through the subgraphs too. In order of birth, each
// alloc takes the smallest gap that fits. None of this is shared with the rules that check a plan.
#include "engine/passes/plan_memory.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/memory/program_plan.h"
#include "engine/ops/alloc_spec.h"
#include "engine/ops/registry.h"
#include "engine/passes/to_out_variant.h"
#include "engine/passes/write_back.h"

namespace fxsmith {
namespace {

constexpr int64_t kPlanAlignment = 16;

// The tensors of one alloc, side by side.
struct Block {
  std::string path;
  Shape offsets;
  int64_t bytes = 0;
  size_t birth = 0;
  size_t death = 0;
};

class Lifetimes {
 public:
  explicit Lifetimes(const Graph& graph) { walk(graph, ""); }
  std::vector<Block> blocks;

 private:
  using Blocks = std::set<size_t>;
  using HomeOf = std::function<const Blocks&(const Value&)>;

  void keep_alive(const Blocks& used) {
    for (const size_t block : used) blocks[block].death = clock_;
  }

  size_t add_block(const Node& alloc, const std::string& prefix) {
    Block block{.path = prefix + alloc.name, .birth = clock_, .death = clock_};
    const Value types = invoke(operator_named(kAlloc), alloc.args, alloc.kwargs, nullptr);
    for_each_leaf(types, [&](const Value& type) {
      block.offsets.push_back(block.bytes);
      const SymInt bytes =
          type.type().numel() * static_cast<int64_t>(element_size(type.type().dtype));
      const SymInt padded =
          floor_div(bytes + (kPlanAlignment - 1), kPlanAlignment) * kPlanAlignment;
      block.bytes = (padded + block.bytes).value();
    });
    blocks.push_back(std::move(block));
    return blocks.size() - 1;
  }

  // The blocks that the graph's results may lie in, those of its inputs aside.
  Blocks walk(const Graph& graph, const std::string& prefix) {
    if (!walked_.insert(prefix).second) {
      throw Refusal(
          fmt::format("two calls share the subgraph {}", prefix.substr(0, prefix.size() - 1)));
    }
    const NodeIndex index(graph);
    std::vector<Blocks> homes;  // Of the nodes so far.
    const HomeOf home_of = [&](const Value& use) -> const Blocks& {
      return homes.at(index.position(*use.node_name()).value());
    };
    for (const Node& node : graph.nodes) {
      Blocks used;
      for_each_use(node, [&](const Value& use) {
        used.merge(Blocks(home_of(use)));
        const Node& operand = *index.resolve(use);
        const Attribute* read =
            operand.kind == NodeKind::GetAttr ? graph.attribute(operand.target) : nullptr;
        if (const auto* body = read != nullptr ? read->value.get_if<GraphRef>() : nullptr) {
          used.merge(walk(**body, prefix + operand.target + "."));
        }
      });
      ++clock_;
      keep_alive(used);
      if (node.kind == NodeKind::Output) return used;
      homes.push_back(node.calls(kAlloc) ? Blocks{add_block(node, prefix)}
                                         : result_blocks(node, std::move(used), home_of));
    }
    return {};
  }

  static Blocks result_blocks(const Node& node, Blocks used, const HomeOf& home_of) {
    if (is_loop(node) || (node.meta.val && node.meta.val->is_number())) return {};
    const Operator* op = find_operator(node.target);
    if (op == nullptr || !op->writes_argument()) return used;
    Blocks written;
    const std::vector<Value> bound = op->schema.bind(node.args, node.kwargs);
    for (size_t i = 0; i < bound.size(); ++i) {
      if (!op->schema.parameters[i].written) continue;
      for_each_leaf(bound[i], [&](const Value& leaf) {
        if (leaf.is<NodeRef>()) written.merge(Blocks(home_of(leaf)));
      });
    }
    return written;
  }

  std::set<std::string> walked_;
  size_t clock_ = 0;
};

class BestFit {
 public:
  int64_t size() const { return size_; }

  int64_t take(int64_t bytes) {
    const auto fit = by_size_.lower_bound({bytes, 0});
    if (fit != by_size_.end()) {
      const auto [room, offset] = *fit;
      close_gap(offset);
      if (room > bytes) open_gap(offset + bytes, room - bytes);
      return offset;
    }
    const int64_t offset = close_gap_before(size_);
    size_ = (SymInt(offset) + bytes).value();
    return offset;
  }

  void give_back(int64_t offset, int64_t bytes) {
    const int64_t end = offset + bytes + close_gap(offset + bytes);
    const int64_t begin = close_gap_before(offset);
    open_gap(begin, end - begin);
  }

 private:
  void open_gap(int64_t offset, int64_t bytes) {
    gaps_.emplace(offset, bytes);
    by_size_.emplace(bytes, offset);
  }

  // Gives its size, or 0 if no gap starts there.
  int64_t close_gap(int64_t offset) {
    const auto gap = gaps_.extract(offset);
    if (gap.empty()) return 0;
    by_size_.erase({gap.mapped(), offset});
    return gap.mapped();
  }

  // Gives its start, or `end` if no gap ends there.
  int64_t close_gap_before(int64_t end) {
    auto gap = gaps_.lower_bound(end);
    if (gap == gaps_.begin()) return end;
    --gap;
    return gap->first + gap->second == end ? end - close_gap(gap->first) : end;
  }

  std::map<int64_t, int64_t> gaps_;
  std::set<std::pair<int64_t, int64_t>> by_size_;
  int64_t size_ = 0;
};

// Moves the blocks' offsets to their places, and gives the size of the arena.
int64_t place_blocks(std::vector<Block>& blocks) {
  BestFit arena;
  std::multimap<size_t, const Block*> by_death;
  for (Block& block : blocks) {
    if (block.bytes == 0) continue;
    while (!by_death.empty() && by_death.begin()->first < block.birth) {
      const Block& dead = *by_death.extract(by_death.begin()).mapped();
      arena.give_back(dead.offsets.front(), dead.bytes);
    }
    const int64_t start = arena.take(block.bytes);
    for (int64_t& offset : block.offsets) offset += start;
    by_death.emplace(block.death, &block);
  }
  return arena.size();
}

void record_offsets(Graph& graph, const std::string& prefix,
                    const std::unordered_map<std::string_view, const Shape*>& placed) {
  for (Node& node : graph.nodes) {
    const auto found = node.calls(kAlloc) ? placed.find(prefix + node.name) : placed.end();
    if (found == placed.end()) continue;
    const Shape& offsets = *found->second;
    node.kwargs.push_back({"offset", offsets.size() == 1 ? Value(offsets[0]) : Value(offsets)});
  }
  for (auto& [path, attribute] : graph.attributes) {
    if (!attribute.value.is<GraphRef>()) continue;
    auto copy = std::make_shared<Graph>(*attribute.value.as<GraphRef>());
    record_offsets(*copy, prefix + path + ".", placed);
    attribute.value = GraphRef(std::move(copy));
  }
}

// Gives what to read in place of the nodes that it erased from this graph.
Replacements erase_plan(Graph& graph) {
  edit_subgraphs(graph, [](Graph& inner) { replace_uses(inner, erase_plan(inner)); });
  Replacements erased;
  for (Node& node : graph.nodes) {
    if (node.calls(kArenas)) erased[node.name] = Value();
    if (!node.calls(kAlloc)) continue;
    std::erase_if(node.kwargs, [](const NamedValue& keyword) {
      return keyword.name == "arena" || keyword.name == "offset";
    });
  }
  std::erase_if(graph.nodes, [](const Node& node) { return node.calls(kArenas); });
  return erased;
}

// A GraphEditor would index every node and use for this one insertion.
void declare_arena(Program& program, int64_t size) {
  Graph& graph = program.graph;
  std::string name = "arenas";
  while (graph.find(name) != nullptr) name += "_";
  const auto in_body = [](const Node& node) { return node.kind != NodeKind::Placeholder; };
  graph.nodes.insert(
      std::ranges::find_if(graph.nodes, in_body),
      {.name = name, .target = std::string(kArenas), .args = {Shape{size}}, .meta = {Value()}});
}

}  // namespace

bool plan_memory(Program& program) {
  Program planned = program;
  replace_uses(planned, erase_plan(planned.graph));
  const bool gained_allocs = to_out_variant(planned);
  const bool gained_copies = write_back(planned);
  if (is_planned(program) && !gained_allocs && !gained_copies) return false;
  std::vector<Block> blocks = Lifetimes(planned.graph).blocks;
  const int64_t size = place_blocks(blocks);
  std::unordered_map<std::string_view, const Shape*> placed;
  for (const Block& block : blocks) placed.emplace(block.path, &block.offsets);
  record_offsets(planned.graph, "", placed);
  declare_arena(planned, size);
  program = std::move(planned);
  return true;
}

Pass plan_memory_pass() {
  return {.name = "plan-memory",
          .summary = "lowers to out variants, and gives every alloc an offset in an arena",
          .contract = to_out_variant_pass().contract,
          .create = [] { return plan_memory; }};
}

}  // namespace fxsmith
