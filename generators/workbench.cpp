#include "generators/workbench.h"

#include <algorithm>

#include "engine/interpreter/interpreter.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"
#include "engine/passes/graph_builder.h"
#include "generators/autograd.h"
#include "generators/steadiness.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

void admit(bool condition, const char* why_not) {
  if (!condition) throw Unsupported(why_not);
}

bool any_tensor(const Value& value, const std::function<bool(const TensorType&)>& test) {
  bool found = false;
  for_each_leaf(
      value, [&](const Value& leaf) { found = found || (leaf.is_tensor() && test(leaf.type())); });
  return found;
}

bool depends_on_data(const Value& val) {
  return any_tensor(val, [](const TensorType& type) { return !type.numel().hint(); }) ||
         (val.is<SymInt>() && !val.size().hint()) || val.is<SymExpr>();
}

// False if `call` dequantises with other parameters than `operand` quantised with.
bool undoes_alike(const Node& call, const Node& operand) {
  return !call.target.starts_with("quantized_decomposed.dequantize") ||
         !operand.target.starts_with("quantized_decomposed.quantize") ||
         std::equal(call.args.begin() + 1, call.args.end(), operand.args.begin() + 1,
                    operand.args.end());
}

// PyTorch 2.14's CPU kernel can crash on a convolution that strides over its only element.
bool may_read_only_padding(const Operator& op, const Node& bound) {
  if (!op.name.starts_with("aten.conv") || !op.schema.position("dilation")) return false;
  const Arguments args(op.schema, op.schema.bind(bound.args, bound.kwargs), nullptr);
  const auto exceeds = [&](const char* name, int64_t limit) {
    bool found = false;
    for_each_leaf(args[name], [&](const Value& item) {
      found = found || (item.is<int64_t>() && item.integer() > limit);
    });
    return found;
  };
  const Shape shape = args.type("input").shape();
  const auto axes = static_cast<std::ptrdiff_t>(args.type("weight").rank() - 2);
  return std::count(shape.end() - axes, shape.end(), 1) > 0 && exceeds("stride", 1) &&
         exceeds("padding", 0);
}

// Models feed these `-inf` on purpose, and every implementation must give the same for it.
bool takes_masks(const Operator& op) {
  constexpr auto kArithmetic = std::to_array<std::string_view>(
      {"aten.add.Tensor", "aten._softmax.default", "aten.softmax.int", "aten.exp.default",
       "aten.scaled_dot_product_attention.default"});
  return op.has(Trait::Exact) || is_filling(op) || std::ranges::count(kArithmetic, op.name) > 0;
}

bool is_counted(const Node& node) { return node.is_call() && !node.calls(kGetItem); }

}  // namespace

bool is_filling(const Operator& op) {
  constexpr auto kFills = std::to_array<std::string_view>(
      {"aten.masked_fill.Scalar", "aten.full.default", "aten.full_like.default",
       "aten.scalar_tensor.default", "aten.constant_pad_nd.default"});
  return std::ranges::count(kFills, op.name) > 0;
}

std::optional<SlotId> Workbench::latest() const {
  for (SlotId id = slots_.size(); id-- > 0;) {
    const Slot& slot = slots_[id];
    if (slot.offered && slot.is_tensor() && (closed_ || !slot.spec)) return id;
  }
  return std::nullopt;
}

std::vector<SlotId> Workbench::results_of(SlotId call) const {
  if (!slots_.at(call).value.is_sequence()) return {call};
  std::vector<SlotId> items;
  for (SlotId id = call + 1; id < slots_.size() && slots_[id].node.calls(kGetItem); ++id) {
    items.insert(items.begin(), id);
  }
  return items;
}

std::vector<SlotId> Workbench::operands_of(const Node& node) const {
  std::vector<SlotId> operands;
  for_each_use(node, [&](const Value& use) { operands.push_back(slot_of(use)); });
  return operands;
}

SlotId Workbench::push(Slot slot) {
  const SlotId id = slots_.size();
  Node& node = slot.node;
  node.name = node.name.empty() ? names_.fresh_for_call(node.target) : names_.fresh(node.name);
  if (slot.spec) slot.spec->name = node.name;
  slot.root = id;
  for (const SlotId operand : operands_of(node)) {
    Slot& used = slots_[operand];
    ++used.users;
    for_each_leaf(used.value, [&](const Value& read) {
      for_each_leaf(slot.value, [&](const Value& made) {
        if (read.is<Tensor>() && made.is<Tensor>() &&
            read.as<Tensor>().storage() == made.as<Tensor>().storage()) {
          slot.root = used.root;
        }
      });
    });
  }
  if (slot.is_tensor()) slot.magnitude = largest_magnitude(slot.tensor());
  if (is_counted(node)) ++calls_;
  ids_.emplace(node.name, id);
  slots_.push_back(std::move(slot));
  return id;
}

SlotId Workbench::add_placeholder(InputSpec spec, Value val, Value value) {
  Node node{.name = spec.name, .kind = NodeKind::Placeholder, .meta = {std::move(val)}};
  // A subgraph may run again on other values.
  Value initial = value;
  return push({.node = std::move(node),
               .value = std::move(value),
               .spec = std::move(spec),
               .initial = std::move(initial),
               .unstable = closed_,
               .rounded = closed_});
}

SlotId Workbench::add_subgraph(std::string_view name, GraphRef graph) {
  const SlotId id =
      push({.node = {.name = std::string(name), .kind = NodeKind::GetAttr}, .value = graph});
  Node& node = slots_[id].node;
  node.target = node.name;
  subgraphs_.attributes[node.target].value = std::move(graph);
  return id;
}

Value Workbench::evaluate(const Operator& op, const Node& call,
                          const std::vector<SlotId>& operands) const {
  Node bound{.args = call.args, .kwargs = call.kwargs};
  for_each_use(bound, [&](Value& use) { use = slots_[slot_of(use)].value; });
  Interpreter runtime;
  Value result = invoke(op, bound.args, bound.kwargs, &runtime);

  admit(!may_read_only_padding(op, bound), "PyTorch may crash on it");

  const bool masks = policy_->infinite > 0 && takes_masks(op);
  double largest_operand = 0;
  double largest_float = 0;
  RoundedCall rounded{op, bound.args, bound.kwargs};
  for (const SlotId id : operands) {
    const Slot& operand = slots_[id];
    const bool is_masked = masks && std::isinf(operand.magnitude);
    largest_operand = std::max(
        largest_operand, is_masked ? largest_magnitude(operand.tensor(), true) : operand.magnitude);
    if (operand.is_tensor() && is_floating(operand.type().dtype))
      largest_float = std::max(largest_float, operand.magnitude);
    if (operand.rounded && operand.is_tensor() && is_floating(operand.type().dtype)) {
      rounded.rounded.push_back(operand.tensor());
    }
  }
  bool jumps = op.has(Trait::Discontinuous);
  for_each_leaf(result, [&](const Value& leaf) {
    if (!leaf.is<Tensor>()) return;
    const auto& tensor = leaf.as<Tensor>();
    jumps = jumps || is_discrete(tensor.dtype());
    admit(!is_integer(tensor.dtype()) || largest_float <= INT8_MAX,
          "a cast out of range is undefined");
    if (is_discrete(tensor.dtype())) return;
    // Values at a dtype's limits may be moved and compared, but arithmetic on them overflows.
    const double allowed = op.has(Trait::Exact) ? 0x1p101 : kLargeMagnitude;
    admit(largest_operand <= allowed && largest_magnitude(tensor, masks) <= allowed,
          "a value is too large");
  });
  const bool checked = jumps && !rounded.rounded.empty() && !op.has(Trait::Random);
  admit(!checked || is_steady(rounded, result), "a rounding error could change the result");
  return result;
}

void Workbench::write_in_place(const Node& call, const std::vector<SlotId>& operands,
                               const Value& result) {
  const SlotId target = slot_of(call.args.at(0));
  const SlotId root = slots_[target].root;
  admit(may_mutate(target), "the target may not be written");
  const Value* dtype = find_named(call.kwargs, "dtype");
  admit(dtype == nullptr || *dtype == Value(slots_[target].type().dtype),
        "it asks for another dtype");
  admit(std::ranges::count_if(operands, [&](SlotId id) { return slots_[id].root == root; }) == 1,
        "an operand overlaps the target");
  Slot& owner = slots_[root];
  if (owner.spec && !owner.mutated) owner.initial = TensorCopier().copy(owner.tensor());
  owner.mutated = true;
  mark_unstable(root);
  slots_[target].tensor().copy_from(result.as<Tensor>());
  for (Slot& alias : slots_) {
    if (alias.root != root || !alias.is_tensor()) continue;
    alias.rounded = true;
    alias.magnitude = largest_magnitude(alias.tensor());
  }
  // Tracing reads the in-place call's result from here on, and never the target's own node.
  withhold(target);
}

SlotId Workbench::push_result(Node node, Value value, const Slot& traits) {
  const bool floating =
      any_tensor(value, [](const TensorType& t) { return !is_discrete(t.dtype); });
  node.meta.module_stack = module_stack_for(module_path);
  return push({.node = std::move(node),
               .value = std::move(value),
               .unstable = traits.unstable,
               .rounded = traits.rounded && floating,
               .offered = traits.offered});
}

SlotId Workbench::add_call(const Operator& op, std::vector<Value> args, NamedValues kwargs) {
  admit(calls_ < max_calls_, "the program has calls enough");
  Node call{.target = op.name, .args = std::move(args), .kwargs = std::move(kwargs)};
  const std::vector<SlotId> operands = operands_of(call);
  const bool is_custom = find_operator(op.name) == nullptr;
  admit(!is_custom ||
            std::ranges::all_of(
                operands,
                [&](SlotId id) { return slots_[id].is_tensor() && slots_[id].type().is_static(); }),
        "nothing tells how its sizes follow from symbols");
  Value val = is_custom ? metadata_of(evaluate(op, call, operands))
                        : infer_node(subgraphs_, call, [&](const std::string& name) {
                            return &slots_[ids_.at(name)].node;
                          });
  Slot traits{.unstable = op.has(Trait::Random),
              .rounded = !op.has(Trait::Exact),
              .offered = !depends_on_data(val)};
  admit(traits.offered || !closed_, "a subgraph's sizes depend on data");
  admit(!traits.offered ||
            !any_tensor(
                val, [&](const TensorType& type) { return type.numel().value() > element_limit; }),
        "a result is too large");
  for (const SlotId id : operands) {
    traits.unstable = traits.unstable || slots_[id].unstable;
    traits.rounded = traits.rounded || slots_[id].rounded;
  }
  admit(operands.empty() || undoes_alike(call, slots_[operands.front()].node),
        "the parameters differ");
  const bool in_place = op.writes_argument();
  const bool derived = op.form == Operator::Form::InPlace;
  admit(!in_place || derived || op.name == "aten.copy_.default", "its effect is not known");
  Value result = evaluate(
      in_place ? (derived ? *op.base : operator_named("aten.copy.default")) : op, call, operands);
  if (in_place) {
    write_in_place(call, operands, result);
    result = slots_[operands.front()].value;
    traits.unstable = true;
  }
  name_data_dependent_sizes(val, symbols);
  call.meta.val = val;
  const SlotId id = push_result(std::move(call), result, traits);
  // A view that is returned would show the write-back, which the graph itself does not hold.
  admit(dialect_ == Dialect::Aten || !slots_[slots_[id].root].mutated, "it aliases mutated state");
  for (size_t i = result.is_sequence() ? result.items().size() : 0; i-- > 0;) {
    const Value& item = result.items()[i];
    // The empty statistics of a batch norm in inference are nothing that a model reads.
    if (!item.is<Tensor>() || (i > 0 && item.as<Tensor>().numel() == 0)) continue;
    push_result(
        {.target = std::string(kGetItem), .args = {ref(id), i}, .meta = {val.items().at(i)}}, item,
        traits);
  }
  admit(!results_of(id).empty(), "it has no result");
  return id;
}

SlotId Workbench::add_call(std::string_view target, std::vector<Value> args, NamedValues kwargs) {
  const Operator* op = find_operator(target);
  admit(op != nullptr, "the operator is unknown");
  return add_call(*op, std::move(args), std::move(kwargs));
}

bool Workbench::may_mutate(SlotId id) const {
  const Slot& slot = slots_.at(id);
  const Slot& owner = slots_[slot.root];
  if (closed_ || !slot.is_tensor() || !slot.offered || slot.tensor().numel() == 0) return false;
  if (owner.spec && (owner.pinned || (owner.spec->kind != InputKind::Buffer &&
                                      owner.spec->kind != InputKind::User))) {
    return false;
  }
  if (dialect_ != Dialect::Aten) {
    const auto aliases = std::ranges::count(slots_, id, &Slot::root);
    return slot.spec && !slot.mutated && aliases == 1;
  }
  // Autograd forbids writing through one of several views, and overlap makes a write undefined.
  for (SlotId at = id; at != slot.root; at = operands_of(slots_[at].node).front()) {
    const Node& view = slots_[at].node;
    const Operator* op = find_operator(view.target);
    if (view.calls(kGetItem) || op->has(Trait::ReadsLayout | Trait::MayAlias) ||
        op->name == "aten.unfold.default" || op->name.starts_with("aten.expand")) {
      return false;
    }
  }
  return true;
}

void Workbench::add_write_back(SlotId target, SlotId value) {
  const SlotId source = slots_.at(value).root;
  admit(may_mutate(target) && source != target && !slots_[source].mutated,
        "the order of write-backs would matter");
  admit(std::ranges::count(write_backs_, value, &std::pair<SlotId, SlotId>::second) == 0,
        "export gives each mutation a node of its own");
  slots_[source].pinned = slots_[source].pinned || slots_[source].spec.has_value();
  slots_[target].mutated = true;
  mark_unstable(target);
  ++slots_[value].users;
  write_backs_.emplace_back(target, value);
}

void Workbench::rely_on(SlotId id) {
  admit(!slots_.at(id).unstable, "its value changes from call to call");
  for (std::vector<SlotId> pending{id}; !pending.empty();) {
    Slot& slot = slots_[pending.back()];
    pending.pop_back();
    if (std::exchange(slot.pinned, true) || slot.value.is_number()) continue;
    for (const SlotId operand : operands_of(slot.node)) pending.push_back(operand);
  }
}

void Workbench::mark_unstable(SlotId id) {
  slots_.at(id).unstable = true;
  for (SlotId later = id + 1; later < slots_.size(); ++later) {
    for (const SlotId operand : operands_of(slots_[later].node)) {
      slots_[later].unstable = slots_[later].unstable || slots_[operand].unstable;
    }
  }
}

bool Workbench::attempt(const std::function<void()>& step) {
  const size_t kept = slots_.size();
  try {
    step();
    return true;
  } catch (const InvalidCall&) {  // NOLINT(bugprone-empty-catch): both end in the same way.
  } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch)
  }
  for (; slots_.size() > kept; slots_.pop_back()) {
    const Node& node = slots_.back().node;
    for (const SlotId operand : operands_of(node)) --slots_[operand].users;
    if (is_counted(node)) --calls_;
    if (node.kind == NodeKind::GetAttr) subgraphs_.attributes.erase(node.target);
    ids_.erase(node.name);
    names_.release(node.name);
  }
  return false;
}

Program Workbench::assemble(const std::vector<Value>& outputs) const {
  Program program{.graph = subgraphs_, .dialect = dialect_};
  std::set<std::string> used_symbols;
  program.graph.nodes.reserve(slots_.size() + 1);
  for (const Slot& slot : slots_) {
    const bool unread = slot.users == 0 && std::ranges::count(outputs, slot.node.ref()) == 0;
    if (unread && slot.node.calls(kGetItem) && dialect_ != Dialect::Aten) continue;
    program.graph.nodes.push_back(slot.node);
    if (slot.node.meta.val) collect_symbols(*slot.node.meta.val, used_symbols);
    if (!slot.spec) continue;
    program.signature.inputs.push_back(*slot.spec);
    if (slot.spec->is_state()) {
      program.table_for(*slot.spec).emplace(slot.spec->target, slot.initial);
    } else if (slot.is_tensor()) {
      program.example_inputs.emplace(slot.node.name, slot.initial);
      for (const SymInt& size : slot.type().sizes) used_symbols.insert(size.str());
    }
  }
  for (const auto& [name, range] : symbols) {
    if (used_symbols.contains(name)) program.symbols.emplace(name, range);
  }
  // Export lists mutations in the order of their targets.
  for (const auto& [target, value] : std::map(write_backs_.begin(), write_backs_.end())) {
    const InputSpec& spec = *slots_[target].spec;
    program.signature.outputs.push_back(
        spec.is_state() ? OutputSpec{OutputKind::BufferMutation, ref(value), spec.target}
                        : OutputSpec{OutputKind::InputMutation, ref(value), spec.name});
  }
  for (const Value& output : outputs) program.signature.outputs.push_back({.value = output});
  settle_signature(program);
  freeze_for_export(program);
  program.call_spec = CallSpec::flat(program.signature.user_inputs().size(), outputs.size());
  return program;
}

}  // namespace fxsmith
