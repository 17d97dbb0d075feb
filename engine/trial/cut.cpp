#include "engine/trial/cut.h"

#include <algorithm>

#include "engine/ir/errors.h"
#include "engine/ir/name_scope.h"

namespace fxsmith {
namespace {

constexpr int64_t kElementsOfAWeight = 4096;

// A kernel may lay its result out otherwise than the metadata says, which later nodes rely on.
Tensor laid_out_as(const TensorType& type, const Tensor& value) {
  if (value.type().strides == type.strides && value.type().offset == type.offset) return value;
  Tensor copy = Tensor::zeros(type);
  copy.copy_from(value);
  return copy;
}

}  // namespace

Cutter::Cutter(const Program& program) : program_(program) {
  const NodeIndex index(program.graph);
  specs_.resize(program.graph.nodes.size());
  for (const InputSpec& spec : program.signature.inputs)
    specs_[index.position(spec.name).value()] = &spec;
  for (const Node& node : program.graph.nodes) {
    const InputSpec* spec = specs_[operands_.size()];
    bool varies = spec != nullptr && !spec->is_state();
    bool reads_state = !node.is_call() && !varies;
    std::vector<size_t>& operands = operands_.emplace_back();
    for_each_use(node, [&](const Value& use) {
      operands.push_back(index.position(*use.node_name()).value());
      varies = varies || varies_.at(operands.back());
      reads_state = reads_state || reads_state_.at(operands.back());
    });
    varies_.push_back(varies);
    reads_state_.push_back(reads_state);
  }
}

bool Cutter::is_computed_again(size_t node) const {
  const Node& source = program_.graph.nodes[node];
  if (!source.is_call()) return !varies_[node];
  const TensorType* type = source.tensor_type();
  if (type == nullptr) return source.meta.val.has_value();
  return !varies_[node] && reads_state_[node] && type->numel().hint() > kElementsOfAWeight;
}

std::optional<int64_t> Cutter::known_number(size_t node) const {
  const std::optional<Value>& recorded = program_.graph.nodes[node].meta.val;
  const bool is_size = recorded && (recorded->is<SymInt>() || recorded->is<int64_t>());
  return is_size ? recorded->size().hint() : std::nullopt;
}

Cutter::Part Cutter::part_with(const Positions& calls, const std::vector<size_t>& outputs) const {
  Part part;
  std::vector<size_t> wanted(calls.begin(), calls.end());
  wanted.insert(wanted.end(), outputs.begin(), outputs.end());
  while (!wanted.empty()) {
    const size_t node = wanted.back();
    wanted.pop_back();
    if (known_number(node)) continue;
    if (!calls.contains(node) && !is_computed_again(node)) {
      part.inputs.insert(node);
    } else if (part.nodes.insert(node).second) {
      wanted.insert(wanted.end(), operands_[node].begin(), operands_[node].end());
    }
  }
  return part;
}

Value Cutter::at_example(Value recorded) const {
  const SymInt::Replacement hint = [&](const std::string& name) -> std::optional<SymInt> {
    const auto range = program_.symbols.find(name);
    return range == program_.symbols.end() ? std::nullopt : range->second.hint;
  };
  for_each_leaf(recorded, [&](Value& leaf) {
    if (leaf.is<SymInt>()) leaf = leaf.size().substitute(hint);
    if (leaf.is<TypeRef>()) leaf = leaf.type().substitute(hint);
  });
  return recorded;
}

Program Cutter::program_of(const Part& part, const Feed& feed,
                           const std::vector<size_t>& outputs) const {
  const std::vector<Node>& nodes = program_.graph.nodes;
  Program cut{.dialect = program_.dialect, .lifted = program_.lifted};
  NameScope names;
  Replacements replaced;
  std::vector<Node> body;
  std::set<std::string> symbols;
  for (const size_t position : part.nodes) {
    Node node = nodes[position];
    names.reserve(node.name);
    if (node.meta.val) {
      node.meta.val = at_example(*node.meta.val);
      collect_symbols(*node.meta.val, symbols);
    }
    for (const size_t operand : operands_[position]) {
      if (const auto number = known_number(operand)) replaced[nodes[operand].name] = *number;
    }
    if (const Attribute* attribute = program_.graph.attribute(node.target);
        attribute != nullptr && node.kind != NodeKind::CallFunction) {
      cut.graph.attributes[node.target] = *attribute;
    }
    const InputSpec* spec = specs_[position];
    if (spec != nullptr) {
      cut.signature.inputs.push_back(*spec);
      if (const Value* stored = program_.stored(spec->target))
        cut.table_for(*spec)[spec->target] = *stored;
    }
    (spec != nullptr ? cut.graph.nodes : body).push_back(std::move(node));
  }
  for (const auto& [position, value] : feed) {
    TensorType type = value.type();
    if (const TensorType* recorded = nodes[position].tensor_type()) {
      const TensorType known = at_example(*recorded).type();
      if (known.is_static() && known.sizes == type.sizes && known.dtype == type.dtype) type = known;
    }
    type.requires_grad = false;
    const std::string name = names.fresh("x");
    cut.graph.nodes.push_back({.name = name, .kind = NodeKind::Placeholder, .meta = {type}});
    cut.signature.inputs.push_back({.name = name});
    cut.example_inputs[name] = laid_out_as(type, value);
    if (!part.nodes.contains(position)) replaced[nodes[position].name] = NodeRef{name};
  }
  Node& output = body.emplace_back(Node{.name = names.fresh("output"), .kind = NodeKind::Output});
  for (const size_t position : outputs) output.args.push_back(nodes[position].ref());
  for (Node& node : body) {
    replace_uses(node, replaced);
    cut.graph.nodes.push_back(std::move(node));
  }
  for (const Value& result : cut.graph.output().args)
    cut.signature.outputs.push_back({.value = result});
  cut.call_spec = CallSpec::flat(feed.size(), outputs.size());
  for (const auto& [symbol, range] : program_.symbols) {
    if (symbols.contains(symbol)) cut.symbols.emplace(symbol, range);
  }
  return cut;
}

Cutter::Feed feed_from(const Runnable& whole, const Positions& nodes) {
  if (nodes.empty()) return {};
  RunPlan plan = plan_runs(whole.program, whole.program).with_calls(1);
  for (const size_t position : nodes) plan.taps.push_back(whole.program.graph.nodes[position].name);
  const Execution execution = whole.run(plan);
  Cutter::Feed feed;
  for (const size_t position : nodes) {
    const std::string& name = whole.program.graph.nodes[position].name;
    const auto value = execution.tapped.find(name);
    if (value == execution.tapped.end() || !value->second.is<Tensor>())
      throw Unsupported("there is no tensor to feed in for " + name);
    feed.emplace_back(position, value->second.as<Tensor>());
  }
  return feed;
}

}  // namespace fxsmith
