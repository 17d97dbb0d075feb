// Every subgraph is a chain of calls that keep their operand's type. So the branches of a cond
// agree, a loop can carry its value, and no result aliases an input, as PyTorch demands.
#include "generators/control_flow.h"

#include "generators/operand_picker.h"
#include "generators/sources.h"

namespace fxsmith {
namespace {

class SubgraphMaker {
 public:
  SubgraphMaker(Workbench& outer, const std::vector<Tensor>& inputs)
      : bench_(outer.choices(), outer.policy(), outer.dialect(), true) {
    for (const Tensor& input : inputs) {
      TensorType type = input.type();
      type.requires_grad = false;
      bench_.add_placeholder({.name = "arg"}, type, input);
    }
  }

  Workbench& bench() { return bench_; }

  Value chain_from(SlotId input, const OperatorSupply& supply) {
    SlotId last = add_type_preserving_call(bench_, input, supply());
    if (bench_.roll(&Policy::longer_subgraph))
      last = add_type_preserving_call(bench_, last, supply());
    return bench_.ref(last);
  }

  GraphRef finish(const std::vector<Value>& outputs, bool bare = false) const {
    Graph graph = bench_.assemble(outputs).graph;
    graph.returns_bare_value = bare;
    return std::make_shared<Graph>(std::move(graph));
  }

 private:
  Workbench bench_;
};

SlotId carried_operand(Workbench& bench, size_t min_rank) {
  const SlotId id = pick_operand(
      bench, {.dtypes = kNumbers, .min_rank = min_rank, .min_size = 1, .contiguous = true}, true);
  const TensorType& type = bench[id].type();
  require(
      type.offset == 0 && type.strides == TensorType::contiguous(type.dtype, type.sizes).strides,
      "a subgraph's operand is laid out plainly");
  return id;
}

// The operand, and now and then another of its type that shares no storage with it.
std::vector<SlotId> with_companion(Workbench& bench, SlotId operand, const Sizes& sizes) {
  if (!bench.roll(&Policy::second_operand)) return {operand};
  const Want want{.dtypes = {bench[operand].type().dtype}, .sizes = sizes, .contiguous = true};
  const SlotId other = pick_operand(bench, want, false);
  if (bench[other].tensor().storage() == bench[operand].tensor().storage()) return {operand};
  return {operand, other};
}

Value predicate(Workbench& bench, const std::vector<SlotId>& operands) {
  if (bench.calls_left() < 3 || bench.roll(&Policy::given_predicate)) {
    return bench.ref(pick_operand(bench, {.dtypes = kBool, .sizes = Sizes{}}, false));
  }
  const SlotId sum =
      bench.add_call("aten.sum.dim_IntList", {bench.ref(operands.front()), Value::list({})});
  return bench.ref(bench.add_call("aten.gt.Scalar", {bench.ref(sum), 0}));
}

void add_cond(Workbench& bench, const OperatorSupply& supply) {
  const SlotId main = carried_operand(bench, 0);
  const std::vector<SlotId> operands = with_companion(bench, main, bench[main].type().sizes);
  std::vector<Value> args{predicate(bench, operands)};
  std::vector<Value> refs;
  std::vector<Tensor> examples;
  for (const SlotId id : operands) {
    refs.push_back(bench.ref(id));
    examples.push_back(bench[id].tensor());
  }
  const bool two_results = bench.roll(&Policy::second_result);
  for (const char* name : {"true_graph", "false_graph"}) {
    SubgraphMaker branch(bench, examples);
    std::vector<Value> results{branch.chain_from(0, supply)};
    if (two_results) results.push_back(branch.chain_from(0, supply));
    args.push_back(bench.ref(bench.add_subgraph(name, branch.finish(results))));
  }
  args.push_back(Value::tuple(std::move(refs)));
  bench.add_call("higher_order.cond", std::move(args));
}

void add_map(Workbench& bench, const OperatorSupply& supply) {
  const SlotId rows = carried_operand(bench, 2);
  const TensorType type = bench[rows].type();
  const Sizes row_sizes(type.sizes.begin() + 1, type.sizes.end());
  std::vector<Tensor> examples{
      bench[rows].tensor().view(TensorType::contiguous(type.dtype, row_sizes))};
  std::vector<Value> shared;
  if (const SlotId other = with_companion(bench, rows, row_sizes).back(); other != rows) {
    examples.push_back(bench[other].tensor());
    shared.push_back(bench.ref(other));
  }
  SubgraphMaker body(bench, examples);
  const SlotId graph = bench.add_subgraph("body_graph", body.finish({body.chain_from(0, supply)}));
  bench.add_call("higher_order.map_impl",
                 {bench.ref(graph), Value::list({bench.ref(rows)}), Value::list(shared)});
}

void add_while_loop(Workbench& bench, const OperatorSupply& supply) {
  const SlotId carried = carried_operand(bench, 0);
  const SlotId counter = add_source(
      bench, {.dtype = DType::I64, .domain = {.low = 0, .high = 1}, .kind = InputKind::User});
  bench.rely_on(counter);
  const std::vector<Tensor> examples{bench[counter].tensor(), bench[carried].tensor()};

  SubgraphMaker test(bench, examples);
  const Value goes_on = test.bench().ref(test.bench().add_call(
      "aten.lt.Scalar", {test.bench().ref(0), bench.choices().between(2, 3)}));
  SubgraphMaker body(bench, examples);
  body.bench().withhold(0);
  const SlotId next = body.bench().add_call("aten.add.Tensor", {body.bench().ref(0), 1});
  body.bench().withhold(next);
  const GraphRef body_graph = body.finish({body.bench().ref(next), body.chain_from(1, supply)});
  bench.add_call(
      "higher_order.while_loop",
      {bench.ref(bench.add_subgraph("while_loop_cond_graph", test.finish({goes_on}, true))),
       bench.ref(bench.add_subgraph("while_loop_body_graph", body_graph)),
       Value::tuple({bench.ref(counter), bench.ref(carried)}), Value::tuple({})});
}

}  // namespace

void add_control_flow(Workbench& bench, const OperatorSupply& supply) {
  switch (bench.choices().one_of(bench.policy().control_flow_kinds)) {
    case ControlFlow::Cond: return add_cond(bench, supply);
    case ControlFlow::Map: return add_map(bench, supply);
    case ControlFlow::WhileLoop: return add_while_loop(bench, supply);
  }
}

}  // namespace fxsmith
