#include "engine/memory/program_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/ops/alloc_spec.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

constexpr size_t kVisitsPerNode = 16;

// For each result of a node, the tensors whose bytes it may be made of. One that lies outside the
// arenas has none.
using Parts = std::vector<std::vector<TensorId>>;

std::vector<TensorId> all_of(const Parts& parts) {
  std::vector<TensorId> tensors;
  for (const auto& part : parts) tensors.insert(tensors.end(), part.begin(), part.end());
  return tensors;
}

// One call of one graph.
struct Scope {
  const Graph& graph;
  std::string prefix;
  NodeIndex index{graph};
  std::unordered_map<std::string_view, Parts> values;

  // One part for each leaf, and all parts of a node that has several.
  Parts parts_of(const Value& argument) const {
    Parts parts;
    for_each_leaf(argument, [&](const Value& leaf) {
      const auto found = leaf.is<NodeRef>() ? values.find(*leaf.node_name()) : values.end();
      const bool outside = found == values.end() || found->second.empty();
      if (outside) parts.emplace_back();
      if (!outside) parts.insert(parts.end(), found->second.begin(), found->second.end());
    });
    return parts;
  }
};

class PlanExtractor {
 public:
  Plan extract(const Program& program) {
    for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
      visits_left_ += kVisitsPerNode * graph.nodes.size();
    });
    const Parts results = walk({program.graph, ""}, {});
    plan_.steps.push_back(
        {.name = "the caller", .node = program.graph.output().name, .reads = all_of(results)});
    return std::move(plan_);
  }

 private:
  PlanStep& add_step(PlanStep::Kind kind, const Scope& scope, const Node& node) {
    const std::string path = scope.prefix + node.name;
    return plan_.steps.emplace_back(PlanStep{kind, fmt::format("'{}'", path), path});
  }

  Parts walk(Scope scope, const Parts& inputs) {
    size_t next_input = 0;
    for (const Node& node : scope.graph.nodes) {
      if (visits_left_-- == 0) throw Unsupported("its subgraphs are called from too many places");
      if (node.kind == NodeKind::Placeholder && next_input < inputs.size()) {
        scope.values[node.name] = {inputs[next_input++]};
      } else if (node.is_call()) {
        scope.values[node.name] = add_call(scope, node);
      }
    }
    return scope.parts_of(Value::list(scope.graph.output().args));
  }

  Parts add_call(const Scope& scope, const Node& node) {
    const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
    if (op == nullptr) {
      std::vector<TensorId>& reads = add_step(PlanStep::Kind::Call, scope, node).reads;
      for_each_use(node, [&](const Value& use) {
        std::ranges::copy(all_of(scope.parts_of(use)), std::back_inserter(reads));
      });
      return {};
    }
    const Arguments args(op->schema, op->schema.bind(node.args, node.kwargs), nullptr);
    if (node.calls(kAlloc)) return add_tensors(scope.prefix + node.name, args);
    if (node.calls(kGetItem)) return item_of(scope, args);
    if (op->has(Trait::HigherOrder)) return add_control_flow(scope, node, args);
    if (node.calls(kArenas)) {
      if (!plan_.arenas.empty() || !plan_.steps.empty() || !scope.prefix.empty()) {
        throw Unsupported("the arenas must be declared once, before the first call");
      }
      plan_.arenas = byte_counts(args["sizes"]);
      return {};
    }
    if (op->has(Trait::View)) return {all_of(scope.parts_of(args.at(0)))};
    if (op->name.starts_with("aten.sym_")) return {};  // Sizes are not in the arenas.
    return add_kernel_call(scope, node, *op, args);
  }

  static Parts item_of(const Scope& scope, const Arguments& args) {
    const auto found =
        args.at(0).is<NodeRef>() ? scope.values.find(*args.at(0).node_name()) : scope.values.end();
    if (found == scope.values.end() || found->second.empty()) return {};
    const auto count = static_cast<int64_t>(found->second.size());
    return {found->second[static_cast<size_t>(floor_mod(args.size("index"), count).value())]};
  }

  Parts add_tensors(const std::string& node, const Arguments& args) {
    Parts parts;
    for (const AllocatedTensor& allocated : allocated_tensors(args)) {
      parts.push_back({plan_.tensors.size()});
      PlannedTensor tensor{.name = fmt::format("'{}'", node),
                           .node = node,
                           .dtype = dtype_name(allocated.type.dtype),
                           .element_bytes = element_size(allocated.type.dtype),
                           .sizes = allocated.type.shape(),
                           .dim_order = DimOrder(allocated.type.rank()),
                           .needs_address = true};
      std::iota(tensor.dim_order.begin(), tensor.dim_order.end(), size_t{0});
      if (allocated.offset) tensor.address = {allocated.arena, *allocated.offset};
      plan_.tensors.push_back(std::move(tensor));
    }
    return parts;
  }

  Parts add_kernel_call(const Scope& scope, const Node& node, const Operator& op,
                        const Arguments& args) {
    PlanStep& step = add_step(PlanStep::Kind::Call, scope, node);
    const bool is_out = op.form == Operator::Form::Out;
    const bool refills = op.name == "aten.copy_.default" && is_whole_alloc(scope, args.at(0));
    if (refills) step.kind = PlanStep::Kind::Refill;
    const size_t dot = op.name.find('.') + 1;
    step.pointwise = is_pointwise(op.name.substr(dot, op.name.rfind('.') - dot));
    Parts results;
    for (size_t i = 0; i < args.values().size(); ++i) {
      const Parameter& parameter = op.schema.parameters[i];
      const Parts parts = scope.parts_of(args.at(i));
      const bool is_result = parameter.written && (refills || (is_out && parameter.keyword_only));
      std::ranges::copy(all_of(parts), std::back_inserter(is_result ? step.writes : step.reads));
      if (is_result || (i == 0 && !is_out && (parameter.written || op.has(Trait::MayAlias)))) {
        results.insert(results.end(), parts.begin(), parts.end());
      }
    }
    for (const TensorId written : step.writes) plan_.tensors[written].name = step.name;
    return results;
  }

  static bool is_whole_alloc(const Scope& scope, const Value& argument) {
    const Node* node = scope.index.resolve(argument);
    return node != nullptr && node->calls(kAlloc);
  }

  Parts walk_subgraph(const Scope& scope, const Value& argument, const Parts& inputs) {
    const Node* reader = scope.index.resolve(argument);
    const Attribute* attribute =
        reader != nullptr ? scope.graph.attribute(reader->target) : nullptr;
    if (attribute == nullptr) throw Unsupported("a subgraph is not read from an attribute");
    return walk({*attribute->value.as<GraphRef>(), scope.prefix + reader->target + "."}, inputs);
  }

  Parts add_control_flow(const Scope& scope, const Node& node, const Arguments& args) {
    if (args.has("true_fn")) return add_branch(scope, node, args);
    if (args.has("wrapped_func")) {
      return walk_subgraph(scope, args["wrapped_func"], scope.parts_of(args["args"]));
    }
    // A map reads its rows where they lie, and a while loop copies what it carries.
    const bool maps = args.has("xs");
    Parts inputs = scope.parts_of(args[maps ? "xs" : "carried_inputs"]);
    if (!maps) {
      add_step(PlanStep::Kind::Call, scope, node).reads = all_of(inputs);
      inputs = Parts(inputs.size());
    }
    std::ranges::copy(scope.parts_of(args[maps ? "pos_args" : "additional_inputs"]),
                      std::back_inserter(inputs));
    const size_t loop = plan_.steps.size();
    add_step(PlanStep::Kind::Loop, scope, node);
    for (const char* name : {"cond_fn", "body_fn", "f"}) {
      if (!args.has(name)) continue;
      const Parts results = walk_subgraph(scope, args[name], inputs);
      add_step(PlanStep::Kind::Call, scope, node).reads = all_of(results);
    }
    plan_.steps[loop].end = plan_.steps.size();
    return {};
  }

  Parts add_branch(const Scope& scope, const Node& node, const Arguments& args) {
    const size_t branch = plan_.steps.size();
    add_step(PlanStep::Kind::Branch, scope, node).reads = all_of(scope.parts_of(args["pred"]));
    Parts results;
    for (const char* arm : {"true_fn", "false_fn"}) {
      plan_.steps[branch].middle = plan_.steps.size();
      const Parts given = walk_subgraph(scope, args[arm], scope.parts_of(args["operands"]));
      for (size_t i = 0; i < given.size(); ++i) {
        if (i == results.size()) {
          results.push_back({plan_.tensors.size()});
          plan_.tensors.push_back({.name = plan_.steps[branch].name});
        }
        PlanStep& step =
            add_step(given[i].empty() ? PlanStep::Kind::Call : PlanStep::Kind::Bind, scope, node);
        step.reads = given[i];
        step.writes = results[i];
      }
    }
    plan_.steps[branch].end = plan_.steps.size();
    return results;
  }

  Plan plan_;
  size_t visits_left_ = 0;
};

}  // namespace

bool is_planned(const Program& program) {
  bool found = false;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    found = found || std::ranges::any_of(graph.nodes, [](const Node& node) {
              return node.calls(kArenas) || is_placed_alloc(node);
            });
  });
  return found;
}

bool is_loop(const Node& call) {
  return call.calls("higher_order.map_impl") || call.calls("higher_order.while_loop");
}

Plan plan_of(const Program& program) { return PlanExtractor().extract(program); }

}  // namespace fxsmith
