// Operators that run subgraphs. Inference goes by what a subgraph's outputs record, since its nodes
// are checked on their own.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/ops/inference.h"
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

// So that a loop that a faulty pass made endless is given up.
constexpr int64_t kMostIterations = 100'000;

const Graph& subgraph(const Arguments& args, std::string_view name) {
  return *args[name].as<GraphRef>();
}

std::vector<Value> both(std::vector<Value> first, const Value& rest) {
  first.insert(first.end(), rest.items().begin(), rest.items().end());
  return first;
}

std::vector<Value> leaves_of(const Value& value) {
  std::vector<Value> leaves;
  for_each_leaf(value, [&](const Value& leaf) { leaves.push_back(leaf); });
  return leaves;
}

void require_alike(const Value& found, const Value& wanted, std::string_view what) {
  if (!found.is_tensor() || !wanted.is_tensor()) return;
  require_dtype(found.type(), wanted.type().dtype, what);
  require_sizes(found.type().sizes, wanted.type().sizes, what);
}

// A size that the subgraph alone knows is unknown to its caller.
Value as_seen_outside(Value results, const std::set<std::string>& outer_symbols) {
  const SymInt::Replacement hidden = [&](const std::string& name) {
    return outer_symbols.contains(name) ? std::nullopt : std::optional(SymInt::data_dependent());
  };
  for_each_leaf(results, [&](Value& leaf) {
    if (leaf.is<SymInt>()) leaf = leaf.size().substitute(hidden);
    if (leaf.is_tensor() && !leaf.type().is_static()) leaf = leaf.type().substitute(hidden);
  });
  return results;
}

Value recorded_results(const Graph& graph, const std::vector<Value>& operands) {
  const std::vector<const Node*> inputs = graph.placeholders();
  if (inputs.size() != operands.size()) {
    throw InvalidCall(fmt::format("the subgraph takes {} inputs, and is given {}", inputs.size(),
                                  operands.size()));
  }
  std::set<std::string> outer_symbols;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i]->meta.val) {
      require_alike(operands[i], *inputs[i]->meta.val, "the subgraph's input " + inputs[i]->name);
    }
    collect_symbols(operands[i], outer_symbols);
  }
  const NodeIndex index(graph);
  Value results = Value::tuple(graph.output().args);
  for_each_leaf(results, [&](Value& result) {
    if (!result.is<NodeRef>()) return;
    const Node* node = index.resolve(result);
    if (node == nullptr) throw Unsupported(fmt::format("'{}' is not defined", result.str()));
    result = operand_metadata(graph, *node);
  });
  if (graph.returns_bare_value && results.items().size() == 1) results = results.items().front();
  return as_seen_outside(std::move(results), outer_symbols);
}

Value call_subgraph(const Arguments& args, std::string_view name, std::vector<Value> operands) {
  if (!args.is_running()) return recorded_results(subgraph(args, name), operands);
  return args.runtime().call_graph(subgraph(args, name), std::move(operands));
}

// What holds of a result whichever branch gives it.
Value either(const Value& first, const Value& second) {
  require(first.is_tensor() == second.is_tensor(), "only one branch gives a tensor");
  if (!first.is_tensor()) {
    const bool whole = first.is<int64_t>() || first.is<SymInt>();
    return whole && first != second ? SymInt::data_dependent() : first;
  }
  require_dtype(second.type(), first.type().dtype, "the false branch's result");
  require(first.type().rank() == second.type().rank(), "the branches' results differ in rank");
  Sizes sizes = first.type().sizes;
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    if (sizes[dim] != second.type().sizes[dim]) sizes[dim] = SymInt::data_dependent();
  }
  return TensorType::dense(first.type().dtype, sizes, typical(first.type()).dim_order());
}

Value cond(const Arguments& args) {
  const std::vector<Value>& operands = args["operands"].items();
  if (args.is_running()) {
    return call_subgraph(args, args.flag("pred") ? "true_fn" : "false_fn", operands);
  }
  require(!args["pred"].is_tensor() || may_equal(args.type("pred").numel(), 1),
          "the predicate must have one element");
  Value results = call_subgraph(args, "true_fn", operands);
  const std::vector<Value> others = leaves_of(call_subgraph(args, "false_fn", operands));
  require(leaves_of(results).size() == others.size(),
          "the branches differ in their number of results");
  auto other = others.begin();
  for_each_leaf(results, [&](Value& result) { result = either(result, *other++); });
  return results;
}

Value map_one_row(const Arguments& args, int64_t row) {
  std::vector<Value> rows = args["xs"].items();
  for (Value& x : rows) x = args.call("aten.select.int", {x, 0, row});
  return call_subgraph(args, "f", both(std::move(rows), args["pos_args"]));
}

Value map_rows(const Arguments& args) {
  require(!args["xs"].items().empty(), "there must be a tensor to map over");
  const SymInt count = args["xs"].items().front().type().size(0);
  for (const Value& x : args["xs"].items()) {
    require(may_equal(x.type().size(0), count), "the mapped tensors differ in length");
  }
  Value results = map_one_row(args, 0);
  std::vector<std::vector<Value>> rows{leaves_of(results)};
  if (args.is_running() && count > kMostIterations) throw Unsupported("there are too many rows");
  for (int64_t row = 1; args.is_running() && row < count.value(); ++row) {
    rows.push_back(leaves_of(map_one_row(args, row)));
  }
  size_t position = 0;
  for_each_leaf(results, [&](Value& result) {
    std::vector<Value> column;
    column.reserve(rows.size());
    for (const std::vector<Value>& row : rows) column.push_back(row.at(position));
    ++position;
    if (result.is<Tensor>()) {
      result = args.call("aten.stack.default", {Value::list(std::move(column))});
    } else if (result.is_tensor()) {
      result = TensorType::contiguous(result.type().dtype, joined({count}, result.type().sizes));
    }
  });
  return Value::list(leaves_of(results));
}

Value infer_while_loop(const Arguments& args) {
  std::vector<Value> carried = args["carried_inputs"].items();
  const std::vector<Value> operands = both(carried, args["additional_inputs"]);
  call_subgraph(args, "cond_fn", operands);
  const std::vector<Value> next = leaves_of(call_subgraph(args, "body_fn", operands));
  require(next.size() == carried.size(), "the body must give one result for each carried input");
  for (size_t i = 0; i < carried.size(); ++i) {
    require_alike(next[i], carried[i], "a result of the body");
    carried[i] = carried[i].is_tensor()
                     ? Value(type_like(carried[i].type(), carried[i].type().dtype))
                     : Value(SymInt::data_dependent());
  }
  return Value::tuple(std::move(carried));
}

bool goes_on(const Value& verdict) {
  const std::vector<Value> leaves = leaves_of(verdict);
  require(leaves.size() == 1, "the condition must give one result");
  const auto* tensor = leaves.front().get_if<Tensor>();
  if (tensor == nullptr) return leaves.front().real() != 0;
  require(tensor->numel() == 1, "the condition must have one element");
  return tensor->elements<double>().front() != 0;
}

Value while_loop(const Arguments& args) {
  std::vector<Value> carried = args["carried_inputs"].items();
  // The results never alias the inputs, even if the body never runs.
  for (Value& value : carried) {
    if (value.is<Tensor>()) value = value.as<Tensor>().clone();
  }
  for (int64_t iteration = 0; iteration < kMostIterations; ++iteration) {
    const std::vector<Value> operands = both(carried, args["additional_inputs"]);
    if (!goes_on(call_subgraph(args, "cond_fn", operands))) return Value::tuple(std::move(carried));
    carried = leaves_of(call_subgraph(args, "body_fn", operands));
  }
  throw Unsupported(fmt::format("the loop goes on past {} iterations", kMostIterations));
}

Value call_wrapped(const Arguments& args) {
  if (args.is_running() && args.has("enabled") && args.flag("enabled")) {
    throw Unsupported("fxsmith does not interpret autocast regions");
  }
  return call_subgraph(args, "wrapped_func", args["args"].items());
}

}  // namespace

void add_control_flow(OperatorRegistry& registry) {
  constexpr Trait kCoreFlow = Trait::Core | Trait::HigherOrder | Trait::LooseLayout;
  constexpr Trait kWrapper = Trait::HigherOrder | Trait::MayAlias | Trait::LooseLayout;
  registry.add(
      composite({.name = "higher_order.cond",
                 .schema = "pred: Operand, true_fn: graph, false_fn: graph, operands: any[]",
                 .traits = kCoreFlow,
                 .infer = cond}));
  registry.add(composite({.name = "higher_order.map_impl",
                          .schema = "f: graph, xs: Tensor[], pos_args: any[]",
                          .traits = kCoreFlow,
                          .infer = map_rows}));
  registry.add(
      {.name = "higher_order.while_loop",
       .schema = "cond_fn: graph, body_fn: graph, carried_inputs: any[], additional_inputs: any[]",
       .traits = kCoreFlow,
       .infer = infer_while_loop,
       .evaluate = while_loop});
  registry.add(composite({.name = "higher_order.wrap_with_set_grad_enabled",
                          .schema = "enable_grad: bool, wrapped_func: graph, *args",
                          .traits = kWrapper,
                          .infer = call_wrapped}));
  registry.add(composite({.name = "higher_order.wrap_with_autocast",
                          .schema = "device_type: str, dtype: dtype?, enabled: bool, "
                                    "cache_enabled: bool?, wrapped_func: graph, *args",
                          .traits = kWrapper,
                          .infer = call_wrapped}));
}

}  // namespace fxsmith::structure
