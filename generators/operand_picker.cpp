#include "generators/operand_picker.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/sources.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

// Only the newest values are candidates, so that a long program costs linear time.
constexpr size_t kCandidateWindow = 48;

bool broadcasts(const Sizes& sizes, const Want& want) {
  const Sizes& target = *want.broadcast_to;
  if (sizes.size() > target.size() && !want.may_grow) return false;
  for (size_t back = 1; back <= sizes.size(); ++back) {
    const SymInt& size = sizes[sizes.size() - back];
    const SymInt goal = back <= target.size() ? target[target.size() - back] : SymInt(1);
    const bool grows = want.may_grow && goal == 1 && (want.dynamic || size.is_static());
    if (size != goal && size != 1 && !grows) return false;
  }
  return true;
}

bool fits(const Slot& slot, const Want& want) {
  if (!slot.offered || !slot.is_tensor()) return false;
  const TensorType& type = slot.type();
  if (!want.dtypes.contains(type.dtype) || (want.contiguous && !type.is_contiguous())) return false;
  if (want.sizes) {
    if (type.sizes != *want.sizes) return false;
  } else if (type.rank() < want.min_rank || type.rank() > want.max_rank ||
             (want.broadcast_to ? !broadcasts(type.sizes, want)
                                : !want.dynamic && !type.is_static()) ||
             std::ranges::any_of(slot.tensor().shape(),
                                 [&](int64_t n) { return n < want.min_size; })) {
    return false;
  }
  return is_unconstrained(want.domain) || (!slot.unstable && lies_in(slot.tensor(), want.domain));
}

Sizes draw_broadcasting_sizes(Workbench& bench, const Want& want) {
  Choices& choices = bench.choices();
  Sizes sizes = *want.broadcast_to;
  const size_t longest = std::min(sizes.size(), want.max_rank);
  const bool smaller = bench.roll(&Policy::smaller_operand);
  const auto rank = static_cast<std::ptrdiff_t>(
      smaller ? std::max(choices.index(longest + 1), std::min(want.min_rank, longest)) : longest);
  sizes.erase(sizes.begin(), sizes.end() - rank);
  for (SymInt& size : sizes) {
    if (smaller && want.min_size <= 1 && bench.roll(&Policy::broadcast_size)) {
      size = 1;
    } else if (want.may_grow && size == 1 && bench.roll(&Policy::larger_operand)) {
      size = draw_extent(bench, 1);
    }
  }
  return sizes;
}

Sizes draw_sizes(Workbench& bench, const Want& want) {
  if (want.sizes) return *want.sizes;
  if (want.broadcast_to) return draw_broadcasting_sizes(bench, want);
  Choices& choices = bench.choices();
  if (!bench.slots().empty() && bench.roll(&Policy::known_shape)) {
    // Tensors of one shape can meet later on.
    const Slot& model = bench[choices.index(bench.slots().size())];
    const Want shape_only{.min_rank = want.min_rank,
                          .max_rank = want.max_rank,
                          .min_size = want.min_size,
                          .dynamic = want.dynamic};
    if (fits(model, shape_only)) return model.type().sizes;
  }
  const size_t usual = choices.one_of(bench.policy().ranks);
  Sizes sizes(std::clamp(usual, want.min_rank, std::max(want.min_rank, want.max_rank)));
  for (SymInt& size : sizes) size = draw_extent(bench, want.min_size);
  if (bench.dynamic && want.dynamic && !want.weight && !sizes.empty() && want.min_size <= 2 &&
      !bench.roll(&Policy::static_input)) {
    sizes[bench.roll(&Policy::any_dynamic_dim) ? choices.index(sizes.size()) : 0] =
        draw_symbolic_size(bench);
  }
  return sizes;
}

std::optional<SlotId> existing_operand(Workbench& bench, const Want& want, bool is_main) {
  const std::optional<SlotId> latest = bench.latest();
  if (is_main && latest && bench.roll(&Policy::chain) && fits(bench[*latest], want)) return latest;
  const bool reuse = bench.roll(want.weight ? &Policy::tied : &Policy::reuse);
  if (!reuse && !bench.closed()) return std::nullopt;
  std::vector<SlotId> candidates;
  const size_t count = bench.slots().size();
  for (SlotId id = count - std::min(count, kCandidateWindow); id < count; ++id) {
    if (!fits(bench[id], want)) continue;
    // Results that nothing reads yet count more, so that branches join again.
    const bool is_unread = bench[id].users == 0 && !bench[id].spec;
    const int64_t weight = is_unread ? bench.policy().unread_operand_weight : 1;
    candidates.insert(candidates.end(), static_cast<size_t>(weight), id);
  }
  if (candidates.empty()) return std::nullopt;
  return bench.choices().one_of(candidates);
}

SlotId new_operand(Workbench& bench, const Want& want) {
  DType dtype = draw_dtype(bench, want.dtypes);
  Sizes sizes = draw_sizes(bench, want);
  // Promotion has rules of its own for a 0-d tensor, which the main dtype does not show.
  for (int64_t redraws = sizes.empty() ? bench.policy().scalar_dtype_redraws : 0;
       redraws > 0 && dtype == bench.policy().main_dtype; --redraws) {
    dtype = draw_dtype(bench, want.dtypes);
  }
  SlotId id = add_source(bench, {.dtype = dtype,
                                 .sizes = std::move(sizes),
                                 .domain = want.domain,
                                 .contiguous = want.contiguous,
                                 .weight = want.weight});
  if (bench.calls_left() > 1 && is_unconstrained(want.domain) &&
      bench.roll(&Policy::computed_operand)) {
    bench.attempt([&] {
      const SlotId computed = add_type_preserving_call(bench, id);
      require(fits(bench[computed], want), "the computed operand does not fit");
      id = computed;
    });
  }
  return id;
}

class BenchPicker final : public Picker {
 public:
  BenchPicker(Workbench& bench, std::vector<SlotId> preferred)
      : bench_(bench), preferred_(std::move(preferred)) {}

  std::function<void(const Want&)> on_request;
  bool is_bold = false;  // It looks for other arguments than a call has.

  size_t operands_left() const { return preferred_.size(); }

  Choices& choices() override { return bench_.choices(); }

  Operand tensor(const Want& want) override {
    if (on_request) on_request(want);
    const bool is_main = !std::exchange(asked_, true);
    const auto found =
        std::ranges::find_if(preferred_, [&](SlotId id) { return fits(bench_[id], want); });
    if (found == preferred_.end()) return operand(pick_operand(bench_, want, is_main));
    const SlotId id = *found;
    preferred_.erase(found);
    if (!is_unconstrained(want.domain)) bench_.rely_on(id);
    return operand(id);
  }

  Operand constant(const Tensor& values) override {
    const SlotId id = add_source(bench_, {.kind = InputKind::Constant}, values.type(), values);
    return operand(id);
  }

  Value size_argument(const SymInt& size) override { return fxsmith::size_argument(bench_, size); }
  DType dtype(DTypeSet among) override { return draw_dtype(bench_, among); }
  int64_t extent(int64_t at_least) override { return draw_extent(bench_, at_least); }
  Value scalar(DType dtype, const Domain& domain) override {
    return draw_scalar(choices(), bench_.policy(), dtype, domain);
  }
  bool unusual() override {
    return bench_.roll(is_bold ? &Policy::near_miss_argument : &Policy::unusual_argument);
  }

 private:
  Operand operand(SlotId id) const {
    return {bench_.ref(id), bench_[id].type(), bench_[id].tensor()};
  }

  Workbench& bench_;
  std::vector<SlotId> preferred_;
  bool asked_ = false;
};

// Export computes each size once.
Value size_call(Workbench& bench, std::string_view target, const std::vector<Value>& args) {
  for (const Slot& slot : bench.slots()) {
    if (slot.node.calls(target) && slot.node.args == args) return slot.node.ref();
  }
  return bench.ref(bench.add_call(target, args));
}

// As in `x / x.shape[0]`. A dynamic size is at least 2, so it suits these as any number does.
void use_a_size_as_operand(Workbench& bench, const Operator& op, NamedValues& named) {
  constexpr auto kArithmetic = std::to_array<std::string_view>(
      {"aten.add.Tensor", "aten.sub.Tensor", "aten.mul.Tensor", "aten.div.Tensor"});
  if (bench.symbols.empty() || std::ranges::count(kArithmetic, op.name) == 0) return;
  const auto other = std::ranges::find(named, "other", &NamedValue::name);
  if (!other->value.is_number() || bench.calls_left() < 2 || !bench.roll(&Policy::size_as_operand))
    return;
  const auto& [symbol, range] = *bench.symbols.begin();
  if (source_of_symbol(bench, symbol))
    other->value = size_argument(bench, SymInt::symbol(symbol, range.hint));
}

bool is_literal(const Value& value) {
  bool literal = true;
  for_each_leaf(value, [&](const Value& leaf) { literal = literal && !leaf.is<NodeRef>(); });
  return literal;
}

// The literal arguments in which a new pick on the call's operands differs from it.
NamedValues other_literals(Workbench& bench, const Operator& op, const Node& call) {
  const Pick& pick = op.base != nullptr ? op.base->pick : op.pick;
  if (!pick) throw Unsupported("the operator is never generated");
  std::vector<SlotId> operands;
  for_each_use(call, [&](const Value& use) { operands.push_back(bench.slot_of(use)); });
  const bool is_static = std::ranges::all_of(
      operands, [&](SlotId id) { return bench[id].is_tensor() && bench[id].type().is_static(); });
  NamedValues picked;
  bench.attempt([&] {
    BenchPicker picker(bench, operands);
    picker.is_bold = true;
    NamedValues named = pick(picker);
    if (operands.empty() || picker.operands_left() < operands.size()) picked = std::move(named);
    throw Unsupported("the operands that it added are not wanted");
  });
  const std::vector<Value> bound = op.schema.bind(call.args, call.kwargs);
  std::erase_if(picked, [&](const NamedValue& argument) {
    const size_t at = op.schema.position(argument.name).value();
    // A dimension or a bound that suits the example need not suit the other dynamic sizes.
    const bool may_pin_sizes = !is_static && op.schema.parameters[at].type == Parameter::Type::Int;
    // A zero point, a range and a dtype hold only together.
    const bool is_tied = op.schema.position("quant_min") && argument.name != "scale";
    return may_pin_sizes || is_tied || argument.value == bound[at] || !is_literal(argument.value) ||
           !is_literal(bound[at]);
  });
  return picked;
}

}  // namespace

SlotId pick_operand(Workbench& bench, const Want& want, bool is_main) {
  const std::optional<SlotId> existing = existing_operand(bench, want, is_main);
  const SlotId id = existing ? *existing : new_operand(bench, want);
  if (!is_unconstrained(want.domain)) bench.rely_on(id);
  return id;
}

Value size_argument(Workbench& bench, const SymInt& size) {
  if (size.is_static()) return size;
  const auto join = [&](std::optional<Value>& total, std::string_view target, const Value& next) {
    total = total ? size_call(bench, target, {*total, next}) : next;
  };
  std::optional<Value> sum;
  for (const SizeTerm& term : size.terms()) {
    std::optional<Value> product;
    for (const auto& factor : term.factors) {
      const auto source = source_of_symbol(bench, factor->text);
      if (!source) throw Unsupported("no input has that size");
      join(product, "operator.mul",
           size_call(bench, "aten.sym_size.int", {bench.ref(source->first), source->second}));
    }
    if (term.coefficient != 1) join(product, "operator.mul", term.coefficient);
    join(sum, "operator.add", *product);
  }
  if (size.constant_term() != 0) join(sum, "operator.add", size.constant_term());
  return *sum;
}

NamedValues pick_arguments(Workbench& bench, const Operator& op, std::vector<SlotId> preferred,
                           bool is_bold) {
  const Pick& pick = op.base != nullptr ? op.base->pick : op.pick;
  if (!pick) throw Unsupported("the operator is never generated");
  BenchPicker picker(bench, std::move(preferred));
  picker.is_bold = is_bold;
  return pick(picker);
}

SlotId add_picked_call(Workbench& bench, const Operator& op, std::vector<SlotId> preferred) {
  const Value required = preferred.empty() ? Value() : bench.ref(preferred.front());
  NamedValues named = pick_arguments(bench, op, std::move(preferred), false);
  bool reads_required = required.is_none();
  for (const NamedValue& argument : named) {
    for_each_leaf(argument.value, [&](const Value& leaf) { reads_required |= leaf == required; });
  }
  if (!reads_required) throw Unsupported("the operand does not suit the operator");
  use_a_size_as_operand(bench, op, named);
  for (NamedValue& argument : named) {
    if (is_filling(op) && argument.value.is<double>() && bench.roll(&Policy::infinite))
      argument.value = -std::numeric_limits<double>::infinity();
  }
  Schema::Call call = op.schema.arrange(std::move(named));
  return bench.add_call(op, std::move(call.args), std::move(call.kwargs));
}

Schema::Call with_another_argument(Workbench& bench, const Operator& op, const Node& call) {
  NamedValues others = other_literals(bench, op, call);
  if (others.empty()) others = other_literals(bench, op, call);
  if (others.empty()) throw Unsupported("it has no other arguments");
  NamedValues named = call.kwargs;
  for (size_t at = 0; at < call.args.size(); ++at)
    named.push_back({op.schema.parameters.at(at).name, call.args[at]});
  NamedValue& other = others[bench.choices().index(others.size())];
  std::erase_if(named, [&](const NamedValue& argument) { return argument.name == other.name; });
  named.push_back(std::move(other));
  return op.schema.arrange(std::move(named));
}

bool may_take(Workbench& bench, const Operator& op, SlotId operand) {
  const Pick& pick = op.base != nullptr ? op.base->pick : op.pick;
  if (!pick) return false;
  // The main operand has the widest choice; inference holds the others to it.
  struct Answered {
    bool yes;
  };
  BenchPicker picker(bench, {});
  const DType dtype = bench[operand].type().dtype;
  picker.on_request = [&](const Want& want) { throw Answered{want.dtypes.contains(dtype)}; };
  try {
    pick(picker);
  } catch (const Answered& answer) {
    return answer.yes;
  }
  return false;
}

SlotId add_type_preserving_call(Workbench& bench, SlotId operand, const Operator* first_choice) {
  const auto usual = [&] {
    return find_operator(bench.choices().one_of(
        {"aten.neg.default", "aten.add.Tensor", "aten.mul.Tensor", "aten.sub.Tensor",
         "aten.abs.default", "aten.relu.default", "aten.sin.default", "aten.tanh.default",
         "aten.maximum.default", "aten.bitwise_not.default"}));
  };
  SlotId result = 0;
  for (const Operator* op : {first_choice, usual(), usual()}) {
    const bool added = op != nullptr && bench.attempt([&] {
      result = bench.results_of(add_picked_call(bench, *op, {operand})).front();
      const TensorType& made = bench[result].type();
      const TensorType& wanted = bench[operand].type();
      require(bench[result].offered && bench[result].root == result && made.dtype == wanted.dtype &&
                  made.sizes == wanted.sizes && (!bench.closed() || made.strides == wanted.strides),
              "the type is another");
    });
    if (added) return result;
  }
  return bench.add_call("aten.clone.default", {bench.ref(operand)});
}

void add_consumer(Workbench& bench, SlotId tensor) {
  require(bench[tensor].is_tensor() && bench[tensor].type().dtype != DType::Bool,
          "it is no number");
  const Value read = bench.ref(tensor);
  const auto [target, args] = bench.choices().one_of<std::pair<const char*, std::vector<Value>>>({
      {"aten.mul.Tensor", {read, 2}},
      {"aten.add.Tensor", {read, read}},
      {"aten.neg.default", {read}},
      {"aten.unsqueeze.default", {read, 0}},
      {"aten.sum.dim_IntList", {read, Shape{0}}},
  });
  bench.add_call(target, args);
}

void add_twin_call(Workbench& bench, SlotId call) {
  const Node original = bench[call].node;
  const Operator& op = operator_named(original.target);
  std::vector<SlotId> operands;
  for_each_use(original, [&](const Value& use) { operands.push_back(bench.slot_of(use)); });
  std::vector<Value> args = original.args;
  const auto is_stored = [&](SlotId id) { return bench[id].spec && bench[id].spec->is_state(); };
  // A layer that is called twice.
  const bool has_other_input = operands.size() > 1 && !is_stored(operands.front()) &&
                               is_stored(operands[1]) && args.front().is<NodeRef>() &&
                               bench.roll(&Policy::shared_layer);
  if (has_other_input) {
    const TensorType type = bench[operands.front()].type();
    args.front() = bench.ref(add_source(bench, {.dtype = type.dtype, .sizes = type.sizes}));
  }
  const SlotId twin = has_other_input || bench.roll(&Policy::identical_twin)
                          ? bench.add_call(op, args, original.kwargs)
                          : add_picked_call(bench, op, std::move(operands));
  const char* join = bench.choices().one_of(
      {"aten.add.Tensor", "aten.sub.Tensor", "aten.mul.Tensor", "aten.cat.default"});
  add_picked_call(bench, operator_named(join),
                  {bench.results_of(twin).front(), bench.results_of(call).front()});
}

}  // namespace fxsmith
