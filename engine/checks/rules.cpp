#include <algorithm>
#include <array>

#include "engine/checks/check.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

constexpr bool kPromise = true;
constexpr bool kHygiene = true;

// clang-format off
constexpr std::string_view kRejectedCalls = R"py(
      after = run_pass(export())
      yield from rejected_calls(after)
      yield from fails_to_run(after, inputs_of(after)))py";
constexpr std::string_view kChangedInterface = "yield from changed_interface(export(), run_pass(export()))";
constexpr std::string_view kDoesNotSurvive = R"py(
      program = export()
      yield from does_not_survive(lambda: run_pass(program), {seconds:g}, {megabytes}))py";
constexpr std::string_view kOtherResults = R"py(
      {results}
      yield from {comparison})py";

constexpr auto kRules = std::to_array<Rule>({
  {"graph/duplicate-name", "no two nodes of a graph have the same name", "repeated_names"},
  {"graph/undefined", "every node that is read exists", "undefined_uses"},
  {"graph/use-before-definition", "a node comes before those that read it", "undefined_uses"},
  {"graph/placeholder-order", "placeholders come first in a lifted program", "late_placeholders"},
  {"graph/output", "a graph has one output node, which is its last", "misplaced_outputs"},
  {"op/missing-argument", "a call gives every argument that has no default", kRejectedCalls},
  {"op/unexpected-argument", "a call gives no argument that the operator lacks, and none twice", kRejectedCalls},
  {"op/argument-type", "each argument has the type that the schema declares", kRejectedCalls},
  {"op/invalid-arguments", "the operator accepts these shapes, dtypes and values", kRejectedCalls},
  {"attr/dangling", "every get_attr reads an attribute that exists", "dangling_attributes"},
  {"attr/not-lifted", "a lifted program's top-level graph reads only subgraphs and modules with get_attr", "unlifted_constants"},
  {"signature/input-count", "there is one input spec for each placeholder", "stale_input_specs"},
  {"signature/input-name", "the input specs name the placeholders, in order", "stale_input_specs"},
  {"signature/input-kind", "a placeholder holds what its spec's kind stands for", "wrong_input_kinds"},
  {"signature/input-order", "user inputs follow the lifted ones", "misordered_specs"},
  {"signature/output-count", "there is one output spec for each result", "stale_output_specs"},
  {"signature/output-name", "the output specs name the results, in order", "stale_output_specs"},
  {"signature/output-order", "user outputs follow the mutations", "misordered_specs"},
  {"signature/module-call", "a preserved module signature names nodes that exist", "rejected_by_verifier"},
  {"state/missing", "each lifted input is stored", "misplaced_state"},
  {"state/wrong-table", "parameters and persistent buffers are in the state dict, and the rest in the constants", "misplaced_state"},
  {"state/type", "a stored value has its placeholder's dtype and shape, or its class", "wrongly_stored_state"},
  {"state/fake", "a stored tensor has data", "wrongly_stored_state"},
  {"state/zero-stride", "the pass stores no tensor with a stride of 0, which ExecuTorch cannot emit (hygiene)", "yield from zero_strides(export(), run_pass(export()))", false, kHygiene},
  {"state/not-leaf", "a stored tensor is a leaf for autograd, so that the program can be copied (hygiene)", "yield from stored_non_leaves(export(), run_pass(export()))", false, kHygiene},
  {"mutation/unknown-target", "a mutation output names a buffer, parameter or user input that exists", "wrong_mutations"},
  {"mutation/shape", "a mutation's value is a tensor that broadcasts to its target", "wrong_mutations"},
  {"mutation/dtype", "a mutation's value casts to its target's dtype", "wrong_mutations"},
  {"meta/missing", "the inputs and calls of a lifted program record their tensors' types", "missing_metadata"},
  {"meta/kind", "a node records a tensor, a number or a list as the operator gives, with as many items", "stale_metadata"},
  {"meta/dtype", "the recorded dtype is what the operator gives", "stale_metadata"},
  {"meta/shape", "the recorded sizes are what the operator gives", "stale_metadata"},
  {"meta/dim-order", "the recorded dim order is what the operator gives, sizes of 1 and empty tensors aside", "stale_metadata"},
  {"meta/operand", "metadata that could not be checked suits the calls that read it", "rejected_calls"},
  {"meta/lost", "where calls are replaced one for one, each keeps its module stack, stack trace and debug handle (hygiene)", "yield from lost_metadata(export(), run_pass(export()))", false, kHygiene},
  {"meta/spec", "a node's `spec` has the dtype, sizes and dim order of its `val` (hygiene)", "yield from stale_specs(export(), run_pass(export()))", false, kHygiene},
  {"pytree/input-leaves", "the input tree has one leaf for each user input", "wrong_trees"},
  {"pytree/output-leaves", "the output tree has one leaf for each user output", "wrong_trees"},
  {"pytree/form", "the input tree is (args, kwargs), and each dict has a key for each entry", "wrong_trees"},
  {"symbol/no-source", "each symbol comes from an input or from a data-dependent call", "unexplained_symbols"},
  {"symbol/no-range", "each symbol has a range", "unexplained_symbols"},
  {"symbol/empty-range", "a symbol's range has a value in it", "unexplained_symbols"},
  {"dialect/not-core", "a core program calls no ATen operator that run_decompositions removes", "operators_not_core"},
  {"dialect/not-edge", "an edge program calls ATen operators in their edge form", "operators_not_edge"},
  {"dialect/edge-operator", "only an edge program calls edge operators", "edge_operators"},
  {"quant/scale", "a scale is positive and finite", "wrong_quantisation"},
  {"quant/range", "quant_min and quant_max are in order, and within the quantised dtype", "wrong_quantisation"},
  {"quant/zero-point", "a zero point lies between quant_min and quant_max", "wrong_quantisation"},
  {"quant/mismatch", "a dequantise call has the parameters of the quantise call that it reads", "wrong_quantisation"},
  {"alloc/invalid-spec", "an alloc's argument is a shape and a dtype, or a list of those", "wrong_allocs"},
  {"alloc/spec-mismatch", "an alloc's spec matches its metadata and the result that is stored in it", "wrong_allocs"},
  {"alloc/missing", "every out argument is an alloc, but in the aten dialect", "wrong_allocs"},
  {"alloc/symbolic-size", "an alloc's sizes are upper bounds, and not symbolic (hygiene)", "yield from symbolic_allocs(export(), run_pass(export()))", false, kHygiene},
  {"memory/overwritten", "every read finds its value, the caller's of an output and the next call's of the state too", "wrong_reads"},
  {"memory/unwritten", "on every path, a tensor is written before it is read", "wrong_reads"},
  {"memory/overlap", "a call's result shares no byte with its operands or its other results", "wrong_reads"},
  {"memory/unplanned", "every tensor that needs a place in an arena has one", "unplanned_results"},
  {"memory/arena-bounds", "a tensor lies within its arena", "misplaced_tensors"},
  {"memory/alignment", "a tensor's offset is a multiple of its element size", "misplaced_tensors"},
  {"memory/size", "a .pte file stores as many bytes as each constant and each first value needs", "short_data"},
  {"memory/dim-order", "a dim order in a .pte file is a permutation, and a view keeps the order of its base's elements", "shuffled_views"},
  {"memory/kernel-dim-order", "each call in a .pte file has dim orders that ExecuTorch's kernel accepts", R"py(
      program = export()
      inputs = inputs_of(program)
      yield from fails_to_run_on_runtime(run_pass(program), inputs))py"},
  {"memory/state-not-written", "a mutable buffer that a .pte file reads has a first value, a name, or an instruction that writes it", "unwritten_state"},
  {"interface/input-count", "the pass keeps the number of user inputs", kChangedInterface},
  {"interface/input-type", "the pass keeps each user input's dtype and sizes, and a dynamic size stays dynamic", kChangedInterface},
  {"interface/input-tree", "the pass keeps the nesting and the keywords of the inputs", kChangedInterface},
  {"interface/output-count", "the pass keeps the number of user outputs", kChangedInterface},
  {"interface/output-tree", "the pass keeps the nesting and the keys of the outputs", kChangedInterface},
  {"interface/persistence", "a buffer stays in the state dict, or stays out of it", kChangedInterface},
  {"interface/output-alias", "an output with memory of its own becomes no alias of an input or of another output (hygiene)", "yield from new_aliases(export(), run_pass(export()))", false, kHygiene},
  {"result/fails-to-run", "the program still runs after the pass", R"py(
      {inputs}
      yield from fails_to_run{on_runtime}(run_pass(program), inputs{calls}))py"},
  {"result/dtype", "each output keeps its dtype", R"py(
      {results}
      yield from other_dtype(expected, actual))py"},
  {"result/shape", "each output keeps its shape", R"py(
      {results}
      yield from other_shape(expected, actual))py"},
  {"result/values", "each output keeps its values, over a series of calls", kOtherResults},
  {"result/state", "buffers and parameters are mutated as before, over a series of calls", kOtherResults},
  {"result/input-mutation", "user inputs are mutated as before", kOtherResults},
  {"result/random", "what was random keeps its distribution, and separate draws stay separate", kOtherResults},
  {"layout/dim-order", "each output keeps its dim order", R"py(
      {results}
      yield from other_dim_order(expected, actual))py"},
  {"contract/modified-flag", "a pass that changes the program says so", R"py(
      program = export()
      untouched = describe(program)
      if describe(run_pass(program)) != untouched and said_modified(RESULTS[-1]) is False:
          yield "the pass changed the program, and said that it had not")py"},
  {"contract/needless-modified", "a pass that changes nothing does not say that it has (hygiene)", R"py(
      program = export()
      untouched = describe(program), metadata_keys(program)
      program = run_pass(program)
      if RESULTS and said_modified(RESULTS[-1]) and (describe(program), metadata_keys(program)) == untouched:
          yield "the pass changed nothing, and said that it had")py", false, kHygiene},
  {"contract/nondeterministic", "two runs of the pass give the same program", R"py(
      first = describe(run_pass(export()), with_targets=False)
      for run in range(2, 8 if RESULTS else 3):
          try:
              if describe(run_pass(export()), with_targets=False) != first:
                  yield f"run {{run}} gives another program than the first"
          except Exception as error:
              yield f"run {{run}} raises {{error!r}}, and the first did not")py"},
  {"contract/state-carried", "a pass object that has run before gives what a new one gives", R"py(
      first = describe(run_pass(export()), with_targets=False)
      for earlier in export(), with_other_weights(export()):
          PASS[0] = new_pass()
          run_pass(earlier)
          try:
              if describe(run_pass(export()), with_targets=False) != first:
                  yield "a pass object that has run before gives another program"
          except Exception as error:
              yield f"a pass object that has run before raises {{error!r}}")py"},
  {"contract/not-idempotent", "a pass that promises so leaves its own result as it is", R"py(
      program = run_pass(export())
      once = describe(program)
      if describe(run_pass(program)) != once:
          yield "the pass changes its own result")py"},
  {"contract/operator-left", "no operator is left that the pass promises to remove", "yield from operators_left(run_pass(export()), {operators})", kPromise},
  {"contract/not-lifted", "no get_attr of a constant is left, where the pass promises so", "unlifted_constants", kPromise},
  {"contract/view-left", "no view operator is left, where the pass promises so", "views_left", kPromise},
  {"contract/not-out-variant", "only out and in-place calls make tensors, where the pass promises so", "functional_calls_left", kPromise},
  {"contract/dead-code", "no dead node is left, where the pass promises so", "dead_nodes", kPromise},
  {"contract/user-check", "the user's own check functions pass", R"py(
      before, after = export(), run_pass(export())
      for check in CHECKS:
          try:
              outcome = check(before, after)
          except Exception as error:
              outcome = repr(error)
          if outcome is False or (outcome and isinstance(outcome, str)):
              yield f"{{check.__name__}}: {{outcome}}")py", kPromise},
  {"contract/writes-weights", "the pass writes into no stored tensor that its caller still holds (hygiene)", R"py(
      program = export()
      held = [*program.state_dict.values(), *program.constants.values()]
      untouched = describe_value(held, True)
      run_pass(program)
      if describe_value(held, True) != untouched:
          yield "the pass has written into a tensor that its caller holds")py", false, kHygiene},
  {"contract/verifier", "PyTorch's verifier accepts the result", "rejected_by_verifier"},
  {"crash/exception", "the pass raises no exception that it has not declared", R"py(
      program = export()
      try:
          run_pass(program)
      except BaseException as error:
          traceback.print_exc()
          while error.__cause__:
              error = error.__cause__
          if type(error).__name__ != {error!r}:
              raise
          yield repr(error))py"},
  {"crash/signal", "the pass does not end its process", kDoesNotSurvive},
  {"crash/timeout", "the pass ends in time", kDoesNotSurvive},
  {"crash/memory", "the pass stays within its memory", R"py(
      program = export()
      yield from does_not_survive(lambda: run_pass(program), {seconds:g}, {megabytes})
      try:
          run_pass(program)
      except MemoryError as error:
          yield repr(error))py"},
});
// clang-format on

}  // namespace

std::span<const Rule> rules() { return kRules; }

const Rule& rule_named(std::string_view id) {
  const auto* const found = std::ranges::find(kRules, id, &Rule::id);
  if (found == kRules.end()) throw InternalError("there is no rule " + std::string(id));
  return *found;
}

bool is_hygiene(std::string_view id) {
  return std::ranges::any_of(kRules,
                             [&](const Rule& rule) { return rule.is_hygiene && rule.id == id; });
}

}  // namespace fxsmith
