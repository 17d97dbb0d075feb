#include "generators/graft.h"

#include <algorithm>

#include "engine/ir/dataflow.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"
#include "generators/effects.h"
#include "generators/graft_inputs.h"
#include "generators/motifs.h"
#include "generators/operand_picker.h"
#include "generators/repertoire.h"
#include "generators/sources.h"

namespace fxsmith {
namespace {

// The form of a donor's operator that the dialect has, or null.
const Operator* form_for(const Workbench& bench, const Repertoire& repertoire, const Node& call) {
  const Operator* op =
      call.kind == NodeKind::CallFunction ? repertoire.operator_for(call.target) : nullptr;
  if (op == nullptr) return nullptr;
  const Policy& policy = bench.policy();
  const bool switched_off = (op->has(Trait::Random) && policy.random == 0) ||
                            (op->has(Trait::HigherOrder) && policy.control_flow == 0) ||
                            (op->writes_argument() && policy.mutation == 0);
  return switched_off ? nullptr : op;
}

// Inference tells whether a call suits other sizes, but not whether PyTorch takes an empty tensor
// or keeps a size dynamic.
bool is_like(const TensorType& type, const TensorType& expected) {
  return type.rank() == expected.rank() &&
         (type.sizes == expected.sizes ||
          (type.is_static() && expected.is_static() && type.numel() != 0));
}

class Graft {
 public:
  Graft(Workbench& bench, const Program& donor, const GraftPlan& plan)
      : bench_(bench),
        donor_(donor),
        plan_(plan),
        index_(donor.graph),
        inputs_(bench, donor, plan) {}

  std::vector<SlotId> run() {
    const std::vector<Node>& nodes = donor_.graph.nodes;
    for (size_t at = plan_.first; at < std::min(plan_.last, nodes.size()); ++at) {
      if (nodes[at].calls(kGetItem)) {
        take_item(nodes[at]);
      } else if (const Operator* op = form_for(
                     bench_,
                     plan_.repertoire ? *plan_.repertoire : plain_repertoire(bench_.dialect()),
                     nodes[at])) {
        add_call(nodes[at], *op);
      }
    }
    if (plan_.keeps_unread_inputs) add_unread_inputs();
    for (const OutputSpec& spec : donor_.signature.outputs) {
      const std::optional<SlotId> value = tensor_for(spec.value);
      if (value && spec.kind == OutputKind::User) exposed_.push_back(*value);
      if (value && spec.is_mutation()) write_back(spec, *value);
    }
    return std::move(exposed_);
  }

 private:
  // As Workbench::attempt, but also forgets the stand-ins that it takes back.
  bool attempt(const std::function<void()>& step) {
    const size_t known = order_.size();
    if (bench_.attempt(step)) return true;
    for (; order_.size() > known; order_.pop_back()) mapped_.erase(order_.back());
    return false;
  }

  void map(const Node& node, Value value) {
    mapped_.insert_or_assign(node.name, std::move(value));
    order_.push_back(node.name);
  }

  std::optional<SlotId> tensor_for(const Value& use) const {
    const auto found = use.is<NodeRef>() ? mapped_.find(*use.node_name()) : mapped_.end();
    if (found == mapped_.end() || !found->second.is<NodeRef>()) return std::nullopt;
    const SlotId id = bench_.slot_of(found->second);
    return bench_[id].is_tensor() && bench_[id].offered ? std::optional(id) : std::nullopt;
  }

  Value operand_for(const Node& node) {
    Value recorded = operand_metadata(donor_.graph, node);
    if (const auto* graph = recorded.get_if<GraphRef>()) {
      require(!plan_.as_motif && donor_.symbols.empty(), "a subgraph's types cannot be changed");
      require(bench_.dialect() == Dialect::Aten || donor_.dialect == Dialect::Core,
              "a subgraph keeps its dialect");
      return bench_.ref(bench_.add_subgraph(node.name, *graph));
    }
    if (!mapped_.contains(node.name)) {
      if (recorded.is<int64_t>()) return recorded;
      map(node, bench_.ref(inputs_.stand_in(node)));
    }
    const Value& here = mapped_.at(node.name);
    if (!recorded.is_tensor()) return here;
    const Slot& slot = bench_[bench_.slot_of(here)];
    const TensorType expected = inputs_.translate(recorded.type());
    require(slot.offered && slot.is_tensor() && is_like(slot.type(), expected),
            "the operand has changed");
    return here;
  }

  void replay(const Node& call, const Operator& op, std::optional<NearMiss> miss) {
    Node here{.target = op.name, .args = call.args, .kwargs = without_dim_order(call.kwargs)};
    const bool gives_integers =
        call.tensor_type() != nullptr && is_integer(call.tensor_type()->dtype);
    std::vector<SlotId> retyped;
    const auto translate = [&](Value& leaf) {
      if (leaf.is<DType>()) leaf = inputs_.translate(leaf.as<DType>());
      if (!leaf.is<NodeRef>()) return;
      const Node& read = *index_.resolve(leaf);
      leaf = operand_for(read);
      if (read.tensor_type() == nullptr) return;
      const SlotId id = bench_.slot_of(leaf);
      const TensorType& type = bench_[id].type();
      if (type.dtype != read.tensor_type()->dtype) retyped.push_back(id);
      require(!op.has(Trait::ReadsLayout | Trait::HigherOrder) ||
                  (type.strides == read.tensor_type()->strides &&
                   type.offset == read.tensor_type()->offset),
              "the layout has changed");
      // It may be an index, a divisor, or a float that must fit an integer.
      const bool moved = op.has(Trait::View) || op.writes_argument() || op.has(Trait::Symbolic);
      if (!moved && (is_integer(type.dtype) || gives_integers)) bench_.rely_on(id);
    };
    for (Value& argument : here.args) for_each_leaf(argument, translate);
    for (NamedValue& keyword : here.kwargs) for_each_leaf(keyword.value, translate);
    for (const SlotId id : retyped) {
      require(op.has(Trait::Symbolic) || may_take(bench_, op, id),
              "PyTorch may have no kernel for the dtype");
    }
    if (op.has(Trait::Symbolic)) {
      const Value size = infer_node({}, here, [&](const std::string& name) {
        return &bench_[bench_.slot_of(NodeRef{name})].node;
      });
      require(size.is<int64_t>() || size.is<SymInt>(), "it is no size");
      return map(call, size_argument(bench_, size.size()));
    }
    Schema::Call made = miss == NearMiss::OneArgument
                            ? with_another_argument(bench_, op, here)
                            : Schema::Call{std::move(here.args), std::move(here.kwargs)};
    map(call, bench_.ref(bench_.add_call(op, std::move(made.args), std::move(made.kwargs))));
  }

  std::vector<SlotId> known_operands(const Node& call) const {
    std::vector<SlotId> operands;
    for_each_use(call, [&](const Value& use) {
      if (const std::optional<SlotId> id = tensor_for(use)) operands.push_back(*id);
    });
    return operands;
  }

  bool pick_anew(const Node& call, const Operator* op) {
    return op != nullptr && attempt([&] {
             const SlotId id = add_picked_call(bench_, *op, known_operands(call));
             map(call, bench_.ref(call.tensor_type() ? bench_.results_of(id).front() : id));
           });
  }

  bool fill_free_call(const Node& call) {
    if (!plan_.as_motif || !is_free_call(call) || call.tensor_type() == nullptr) return false;
    const auto fill = [&] {
      for_each_use(call, [&](const Value& use) { operand_for(*index_.resolve(use)); });
      const SlotId made = add_picked_call(bench_, *plan_.other_operator(), known_operands(call));
      const SlotId id = bench_.results_of(made).front();
      const TensorType expected = inputs_.translate(*call.tensor_type());
      require(bench_[id].offered && bench_[id].type().dtype == expected.dtype &&
                  is_like(bench_[id].type(), expected),
              "the motif cannot go on from it");
      map(call, bench_.ref(id));
    };
    return attempt(fill) || attempt(fill) || attempt(fill);
  }

  bool bypass(const Node& call) {
    const std::vector<SlotId> operands = known_operands(call);
    if (operands.empty() || call.tensor_type() == nullptr) return false;
    map(call, bench_.ref(operands.front()));
    return true;
  }

  void add_call(const Node& call, const Operator& op) {
    std::optional<NearMiss> miss;
    if (!op.has(Trait::Symbolic) && bench_.choices().chance(plan_.near_miss)) {
      miss = bench_.choices().one_of(bench_.policy().near_miss_kinds);
    }
    if (!call.meta.module_stack.empty()) bench_.module_path = call.meta.module_stack.back().path;
    if (miss == NearMiss::SecondUser)
      std::ranges::copy(known_operands(call), std::back_inserter(exposed_));
    const bool done =
        fill_free_call(call) || (miss == NearMiss::Arguments && pick_anew(call, &op)) ||
        (miss == NearMiss::Operator && pick_anew(call, plan_.other_operator())) ||
        (miss == NearMiss::Dropped && bypass(call)) ||
        (miss == NearMiss::OneArgument && attempt([&] { replay(call, op, miss); })) ||
        attempt([&] { replay(call, op, std::nullopt); }) || pick_anew(call, &op) || bypass(call);
    const std::optional<SlotId> result = tensor_for(call.ref());
    if (done && result && miss == NearMiss::Between) {
      bench_.attempt([&] {
        map(call, bench_.ref(add_type_preserving_call(bench_, *result, plan_.other_operator())));
      });
    }
  }

  void add_unread_inputs() {
    const Dataflow flow(donor_.graph);
    for (const InputSpec& spec : donor_.signature.inputs) {
      if (flow.has_users(index_.position(spec.name).value()) ||
          bench_.roll(&Policy::dropped_unused_input))
        continue;
      attempt([&] {
        if (spec.literal) {
          add_literal_input(bench_, *spec.literal);
        } else {
          operand_for(*index_.find(spec.name));
        }
      });
    }
  }

  void take_item(const Node& item) {
    const std::string* name = item.args.at(0).node_name();
    const auto call = name != nullptr ? mapped_.find(*name) : mapped_.end();
    if (call == mapped_.end() || !call->second.is<NodeRef>()) return;
    for (const SlotId id : bench_.results_of(bench_.slot_of(call->second))) {
      const Node& node = bench_[id].node;
      if (node.calls(kGetItem) && node.args.back() == item.args.back())
        return map(item, node.ref());
    }
  }

  void write_back(const OutputSpec& spec, SlotId value) {
    const std::vector<InputSpec>& inputs = donor_.signature.inputs;
    const auto input = std::ranges::find(
        inputs, spec.target,
        spec.kind == OutputKind::InputMutation ? &InputSpec::name : &InputSpec::target);
    if (input == inputs.end() || bench_.policy().mutation == 0) return;
    attempt([&] {
      const SlotId target = bench_.slot_of(operand_for(*index_.find(input->name)));
      require(bench_[target].spec.has_value(), "the target is no input here");
      add_assignment(bench_, target, value);
    });
  }

  Workbench& bench_;
  const Program& donor_;
  const GraftPlan& plan_;
  NodeIndex index_;
  GraftInputs inputs_;
  Replacements mapped_;  // From the donor's names to what is passed here.
  std::vector<std::string> order_;
  std::vector<SlotId> exposed_;
};

}  // namespace

std::vector<SlotId> graft(Workbench& bench, const Program& donor, const GraftPlan& plan) {
  return Graft(bench, donor, plan).run();
}

}  // namespace fxsmith
