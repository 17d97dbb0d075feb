// The nodes that export adds of its own accord. A model's source must not have them, or they would
// come twice.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/ir/name_scope.h"
#include "frontend/front_end.h"

namespace fxsmith {
namespace {

constexpr std::string_view kAssertMetadata = "aten._assert_tensor_metadata.default";
constexpr std::string_view kAssertScalar = "aten._assert_scalar.default";

class Tracing {
 public:
  Tracing(const Graph& graph, Program& program)
      : graph_(graph), program_(program), index_(graph), names_(graph) {
    for (const Node& node : graph.nodes) {
      for_each_use(node, [&](const Value& use) { read_.insert(*use.node_name()); });
      has_assertions_ = has_assertions_ || node.calls(kAssertScalar);
      if (node.calls(kGetItem)) taken_[node.args.at(0).str()].push_back(&node);
    }
  }

  std::vector<Node> nodes() {
    for (const Node& node : graph_.nodes) {
      if (unpacked_.contains(&node)) continue;
      if (node.calls("aten.detach.default") && !read_.contains(node.name)) continue;
      if (program_.dialect == Dialect::Aten) assert_operand_of_cast(node);
      replace_uses(nodes_.emplace_back(node), handed_back_);
      if (!node.is_call()) continue;
      if (program_.dialect == Dialect::Aten) note_operand_handed_back(node);
      if (program_.dialect == Dialect::Aten) unpack_all_results(node);
      if (!has_assertions_) assert_ranges_of_new_sizes(node);
    }
    return std::move(nodes_);
  }

 private:
  void assert_operand_of_cast(const Node& call) {
    if (!call.is_call() || !call.target.starts_with("aten.to.") ||
        nodes_.back().calls(kAssertMetadata))
      return;
    const Node* operand = index_.resolve(call.args.at(0));
    if (operand == nullptr || operand->tensor_type() == nullptr) return;
    add(call, kAssertMetadata, {operand->ref()}, Value());
    replace_uses(nodes_.back(), handed_back_);
    nodes_.back().kwargs = {{"dtype", operand->tensor_type()->dtype},
                            {"device", Device{"cpu"}},
                            {"layout", Layout::Strided}};
  }

  // Tracing knows a tensor by the last call that gave it, so that is what later calls read.
  void note_operand_handed_back(const Node& call) {
    const Node* operand = call.args.empty() ? nullptr : index_.resolve(call.args[0]);
    const Operator* op = find_operator(call.target);
    if (op == nullptr || operand == nullptr || operand->tensor_type() == nullptr) return;
    const auto given = [&](std::string_view name) {
      const std::optional<size_t> position = op->schema.position(name);
      return position ? op->schema.bind(call.args, call.kwargs).at(*position) : Value();
    };
    const bool is_idle_cast = call.target.starts_with("aten.to.") && given("copy") != true &&
                              call.meta.val == operand->meta.val;
    const bool is_idle_dropout =
        call.calls("aten.dropout.default") && (given("train") == false || given("p").real() == 0);
    if (!is_idle_cast && !is_idle_dropout) return;
    const Value known_as = nodes_.back().args[0];
    for (auto& [name, latest] : handed_back_) {
      if (latest == known_as) latest = call.ref();
    }
    handed_back_[*known_as.node_name()] = call.ref();
  }

  void unpack_all_results(const Node& call) {
    if (!call.meta.val || !call.meta.val->is_sequence()) return;
    const std::vector<Value>& results = call.meta.val->items();
    for (size_t at = 0; at < results.size(); ++at) {
      const size_t before = nodes_.size();
      for (const Node* item : taken_[call.name]) {
        if (item->args.at(1) != Value(at)) continue;
        unpacked_.insert(item);
        nodes_.push_back(*item);
      }
      if (nodes_.size() == before) add(call, kGetItem, {call.ref(), at}, results[at]);
    }
  }

  void assert_ranges_of_new_sizes(const Node& call) {
    const TensorType* type = call.tensor_type();
    for (size_t dim = 0; type != nullptr && dim < type->rank(); ++dim) {
      const std::optional<std::string> symbol = type->sizes[dim].symbol_name();
      const auto range = symbol ? program_.symbols.find(*symbol) : program_.symbols.end();
      if (range == program_.symbols.end() || range->second.hint ||
          !asserted_.insert(*symbol).second)
        continue;
      const Value size = add(call, "aten.sym_size.int", {call.ref(), dim}, type->sizes[dim]);
      const auto assert_bound = [&](const char* test, const char* relation, const char* sign,
                                    int64_t bound) {
        const std::string text =
            fmt::format("{}(Symbol('{}', integer=True), Integer({}))", relation, *symbol, bound);
        const Value holds =
            add(call, test, {size, bound}, SymExpr{.text = text, .symbols = {*symbol}});
        add(call, kAssertScalar,
            {holds, fmt::format("Runtime assertion failed for expression {} {} {} on node '{}'",
                                *symbol, sign, bound, holds.str())},
            Value());
      };
      auto& [min, max, hint] = range->second;
      if (!max) max = most_selected_by(call);
      if (min) assert_bound("operator.ge", "GreaterThan", ">=", *min);
      if (max) assert_bound("operator.le", "LessThan", "<=", *max);
    }
  }

  std::optional<int64_t> most_selected_by(const Node& call) const {
    if (!call.calls("aten.nonzero.default") && !call.calls("aten.masked_select.default"))
      return std::nullopt;
    const TensorType* operand = index_.resolve(call.args.at(0))->tensor_type();
    return operand != nullptr && operand->is_static() ? operand->numel().hint() : std::nullopt;
  }

  Value add(const Node& cause, std::string_view target, std::vector<Value> args, Value val) {
    nodes_.push_back({.name = names_.fresh_for_call(target),
                      .target = std::string(target),
                      .args = std::move(args),
                      .meta = {.val = std::move(val),
                               .module_stack = cause.meta.module_stack,
                               .annotations = cause.meta.annotations}});
    return nodes_.back().ref();
  }

  const Graph& graph_;
  Program& program_;
  NodeIndex index_;
  NameScope names_;
  bool has_assertions_ = false;  // It has been through export before.
  NameMap<std::vector<const Node*>> taken_;
  std::set<const Node*> unpacked_;
  Replacements handed_back_;
  std::set<std::string> read_;
  std::set<std::string> asserted_;
  std::vector<Node> nodes_;
};

}  // namespace

Program as_traced(Program exported) {
  if (exported.dialect == Dialect::Edge) return exported;
  edit_every_graph(exported.graph,
                   [&](Graph& graph) { graph.nodes = Tracing(graph, exported).nodes(); });
  std::vector<OutputSpec>& specs = exported.signature.outputs;
  for (size_t i = 0; i < specs.size(); ++i) specs[i].value = exported.graph.output().args.at(i);
  // `module()` and converters name their inputs after these.
  CallSpec& call = exported.call_spec;
  const auto inputs = exported.signature.user_inputs();
  if (call.argument_names.empty() && call.inputs == TreeSpec::positional_call(inputs.size())) {
    for (const InputSpec* input : inputs) call.argument_names.push_back(input->name);
  }
  return exported;
}

}  // namespace fxsmith
